// The whole page, drawn from the store and from the two searches for its present question.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Checker } from "./checker";
import { shownIndex } from "./edits";
import { embedded } from "./embedded";
import { Choices } from "./fields";
import { Input } from "./input";
import { MapCard } from "./map-card";
import type { PuzzleName } from "./protocol";
import { PUZZLES, task } from "./puzzles";
import { isCancelled, isComplete, type Search, useSearch } from "./search";
import type { Sheet, Store } from "./store";

/** A quicker search shows no progress and no bare map, so that nothing flickers. */
const SLOW_MS = 200;

/** What every part of the page is drawn from. */
export interface Page {
  store: Store;
  sheet: Sheet;
  /** The map that is shown. */
  index: number;
  /** Every map's answer so far, from either search. All that shows an answer reads it here. */
  table: Search;
  explaining: Search;
  isSlow: boolean;
}

export function App({
  store,
  solvers,
}: {
  store: Store;
  solvers: WebAssembly.Module;
}): JSX.Element {
  const page = usePage(store, solvers);
  const { view } = page.explaining;
  const names = Object.entries(PUZZLES).map(
    ([name, { title }]) => [name as PuzzleName, title] as const,
  );
  return (
    <>
      <header>
        <h1>Grid puzzles</h1>
        <Choices
          id="puzzles"
          label="Puzzle"
          choices={names}
          chosen={page.sheet.puzzle}
          onChoose={(puzzle) => store.choose(puzzle)}
        />
        <p id="task" class="quiet">
          {task(page.sheet)}
        </p>
      </header>
      {/* With its own keys, another puzzle inherits no brush, picture or half-typed number. */}
      <main>
        <MapCard key={page.sheet.puzzle} {...page} />
        <div class="column">
          <Statement {...page.sheet} />
          <Input key={page.sheet.puzzle} {...page} />
          <Checker key={`check ${page.sheet.puzzle}`} {...page} />
          <section class="card">
            <h2>Route</h2>
            <pre id="itinerary" class="room">
              {view?.isSolved && view.itinerary.replace(/^ {2}/gm, "")}
            </pre>
          </section>
          <details id="licences" class="quiet">
            <summary>Licences</summary>
            <pre>{embedded.licences}</pre>
          </details>
        </div>
      </main>
    </>
  );
}

function usePage(store: Store, solvers: WebAssembly.Module): Page {
  const [, redraw] = useState({});
  useLayoutEffect(() => store.listen(() => redraw({})), [store]);
  const { sheet } = store;
  const { puzzle, finish, otherReading, text } = sheet;
  const index = shownIndex(sheet);

  const question = { puzzle, finish, otherReading, text };
  const everyMap = useMemo(() => ({ question }), [puzzle, finish, otherReading, text]);
  const oneMap = useMemo(() => ({ ...everyMap, index }), [everyMap, index]);
  const [table, fill] = useSearch(solvers, everyMap, sheet.solvedAtCancel);
  const isGivenUp = isCancelled(sheet, table, index) || sheet.cancelledRoutes.includes(index);
  const [search] = useSearch(solvers, oneMap, isGivenUp ? [] : null);
  const { view } = search;
  // Beside a known answer, an unproven route would only cast doubt on it.
  const isOutdone = view?.unproven && table.answers[index] !== undefined;
  const explaining = isOutdone ? { ...search, view: search.bare } : search;
  useLayoutEffect(() => {
    if (view?.isSolved) fill({ kind: "answers", first: index, answers: [view.answer] });
  }, [view]);

  const isBusy = (table.isRunning && !isComplete(table)) || explaining.isRunning;
  const [hasWaited, setHasWaited] = useState(false);
  useEffect(() => {
    setHasWaited(false);
    const timer = isBusy ? setTimeout(() => setHasWaited(true), SLOW_MS) : 0;
    return () => clearTimeout(timer);
  }, [isBusy]);

  return { store, sheet, index, table, explaining, isSlow: isBusy && hasWaited };
}

function Statement({ puzzle, finish, otherReading }: Sheet): JSX.Element {
  const { statements } = embedded.content[puzzle];
  const html = { __html: statements[Number(otherReading)] ?? "" };
  return (
    <details class="card">
      <summary>Read the statement</summary>
      {finish !== "goal" && (
        <p class="quiet">
          This statement is for the finish on the plateau, and you have chosen another.
        </p>
      )}
      <article id="statement" dangerouslySetInnerHTML={html} />
    </details>
  );
}
