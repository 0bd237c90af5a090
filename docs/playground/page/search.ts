// What is known of a job so far. A search carries its job, so it cannot be shown for another.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Answer, Contents, Job, Progress, Reply, View } from "./protocol";
import { Runner } from "./runner";

export interface Search {
  job: Job;
  status: "running" | "done" | "cancelled" | "failed";
  /** Why it failed. */
  failure: string;
  /** How the map in hand stands. */
  progress: Progress | null;
  /** These three are for a job that answers every map. The answers come in any order. */
  contents: Contents | null;
  answers: (Answer | undefined)[];
  answered: number;
  /** This is for a job that explains a map: bare, then with unproven routes, then solved. */
  view: View | null;
}

/** Runs `job` whenever it is a new one. One that begins cancelled only reads the text. */
export function useSearch(solvers: WebAssembly.Module, job: Job, isCancelled: boolean): Search {
  const runner = useMemo(() => new Runner(solvers), [solvers]);
  const fresh = useMemo(() => begun(job, isCancelled), [job]);
  const [latest, setLatest] = useState(fresh);
  const update = (change: (search: Search) => Search): void =>
    setLatest((search) => change(search.job === job ? search : fresh));
  useLayoutEffect(() => {
    const onReply = (reply: Reply): void => update((search) => after(search, reply));
    runner.run({ ...job, solves: !isCancelled }, onReply);
  }, [job]);

  const search = latest.job === job ? latest : fresh;
  useLayoutEffect(() => {
    if (!isCancelled || search.status !== "running") return;
    runner.cancel();
    update((search) => ({ ...search, status: "cancelled" }));
  }, [isCancelled]);
  return search;
}

function begun(job: Job, isCancelled: boolean): Search {
  return {
    job,
    status: isCancelled ? "cancelled" : "running",
    failure: "",
    progress: null,
    contents: null,
    answers: [],
    answered: 0,
    view: null,
  };
}

function after(search: Search, reply: Reply): Search {
  switch (reply.kind) {
    case "contents":
      return { ...search, contents: reply.contents };
    case "answers": {
      const answers = search.answers.slice();
      for (const [offset, answer] of reply.answers.entries())
        answers[reply.first + offset] = answer;
      return {
        ...search,
        answers,
        answered: search.answered + reply.answers.length,
        progress: null,
      };
    }
    case "view":
      return { ...search, view: reply.view };
    case "progress":
      return { ...search, progress: reply.progress };
    case "done":
      return search.status === "running" ? { ...search, status: "done" } : search;
    case "failed":
      return { ...search, status: "failed", failure: reply.message };
  }
}
