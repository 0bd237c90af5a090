// What is known of a job so far. A search carries its job, so it cannot be shown for another.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Answer, Contents, Job, Reply, View } from "./protocol";
import { Runner } from "./runner";
import type { Sheet } from "./store";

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
  /** The first of those. */
  bare: View | null;
}

/** Runs a new `job`, and again on Cancel or resume, keeping what it found or was told since. */
export function useSearch(
  solvers: WebAssembly.Module,
  job: Job,
  solvedAtCancel: number[] | null,
): [Search, (reply: Reply) => void] {
  const runner = useMemo(() => new Runner(solvers), [solvers]);
  const fresh = useMemo(() => begun(job), [job]);
  const [latest, setLatest] = useState(fresh);
  const search = latest.job === job ? latest : fresh;
  const hear = (reply: Reply): void => setLatest((now) => after(now, reply));
  useLayoutEffect(() => {
    if (search.view?.isSolved || isComplete(search)) return;
    setLatest({ ...search, isRunning: true, failure: null, mapInHand: null });
    const slowMaps = solvedAtCancel?.filter((map) => search.answers[map] === undefined);
    runner.run({ ...job, slowMaps }, hear);
  }, [job, solvedAtCancel === null]);
  return [search, hear];
}

export function isComplete({ answered, contents }: Search): boolean {
  return answered === contents?.maps;
}

export function isCancelled({ solvedAtCancel }: Sheet, table: Search, map: number): boolean {
  return table.answers[map] === undefined && solvedAtCancel?.includes(map) === false;
}

function begun(job: Job): Search {
  const nothing = { failure: null, contents: null, mapInHand: null, view: null, bare: null };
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
      return { ...search, answers, answered };
    }
    case "view":
      if (isBehind(reply.view, search.view)) return search;
      return { ...search, view: reply.view, bare: search.bare ?? reply.view };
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
