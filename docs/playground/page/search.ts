// What is known of a job so far. A search carries its job, so it cannot be shown for another.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Answer, Contents, Job, Reply, View } from "./protocol";
import { Runner } from "./runner";

export interface Search {
  job: Job;
  isRunning: boolean;
  /** Why it failed, if it did. */
  failure: string | null;
  /** These four are for a job that answers every map. The answers come in any order. */
  contents: Contents | null;
  answers: (Answer | undefined)[];
  answered: number;
  mapInHand: number | null;
  /** This is for a job that explains a map: bare, then with unproven routes, then solved. */
  view: View | null;
}

/** Runs `job` whenever it is a new one. Cancelling and resuming run it again, and keep what it found. */
export function useSearch(solvers: WebAssembly.Module, job: Job, isCancelled: boolean): Search {
  const runner = useMemo(() => new Runner(solvers), [solvers]);
  const fresh = useMemo(() => begun(job), [job]);
  const [latest, setLatest] = useState(fresh);
  const search = latest.job === job ? latest : fresh;
  useLayoutEffect(() => {
    const isOver = search.view?.isSolved || search.answered === search.contents?.maps;
    if (isOver) return;
    setLatest({ ...search, isRunning: true, failure: null });
    runner.run({ ...job, onlyEasy: isCancelled }, (reply) => setLatest((now) => after(now, reply)));
  }, [job, isCancelled]);
  return search;
}

function begun(job: Job): Search {
  const nothing = { failure: null, contents: null, mapInHand: null, view: null };
  return { job, isRunning: true, answers: [], answered: 0, ...nothing };
}

function after(search: Search, reply: Reply): Search {
  switch (reply.kind) {
    case "contents":
      return { ...search, contents: reply.contents };
    case "answers": {
      const answers = search.answers.slice();
      let { answered } = search;
      for (const [offset, answer] of reply.answers.entries()) {
        if (answers[reply.first + offset] === undefined) answered += 1;
        answers[reply.first + offset] = answer;
      }
      return { ...search, answers, answered, mapInHand: null };
    }
    case "view":
      return isBehind(reply.view, search.view) ? search : { ...search, view: reply.view };
    case "progress":
      return { ...search, mapInHand: reply.map };
    case "done":
      return { ...search, isRunning: false };
    case "failed":
      return { ...search, isRunning: false, failure: reply.message };
  }
}

/** A search that is run again goes through the same routes and bounds as before. */
function isBehind({ isSolved, unproven }: View, known: View | null): boolean {
  if (isSolved || !known?.unproven) return false;
  const { length, lowerBound } = known.unproven;
  return !unproven || unproven.length > length || unproven.lowerBound < lowerBound;
}
