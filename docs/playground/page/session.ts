// Keeping the work across a reload, or a visit to another page, for as long as the tab is open.

import { notify } from "./notice";
import type { PuzzleName } from "./protocol";
import { isPuzzleName } from "./puzzles";
import { type Change, type History, type State, type Store, sampleSheet } from "./store";

const PREFIX = "grid-puzzles:";
/** For each puzzle, of steps to undo, and of steps to redo. */
const MOST_HISTORY_CHARACTERS = 700_000;

export function restoredState(): State {
  const chosen = read("chosen");
  return {
    puzzle: isPuzzleName(chosen) ? chosen : "gym-tour",
    sheets: forEachPuzzle((puzzle) => ({
      ...sampleSheet(puzzle),
      ...JSON.parse(read(puzzle) ?? "{}"),
    })),
    histories: forEachPuzzle(
      (puzzle) => JSON.parse(read(`history:${puzzle}`) ?? "null") ?? { past: [], future: [] },
    ),
  };
}

function forEachPuzzle<T>(make: (puzzle: PuzzleName) => T): Record<PuzzleName, T> {
  return {
    "gym-tour": make("gym-tour"),
    "digit-jump": make("digit-jump"),
    "sea-route": make("sea-route"),
  };
}

export function keepInSession(store: Store): void {
  const unkept = new Set<PuzzleName>();
  store.listen(() => {
    const { puzzle } = store.state;
    dropHistories();
    write("chosen", puzzle);
    if (write(puzzle, JSON.stringify(store.sheet))) {
      unkept.delete(puzzle);
    } else if (!unkept.has(puzzle)) {
      unkept.add(puzzle);
      notify("The browser cannot keep this input across a reload. Save it to keep it.");
    }
  });
  // Histories are large, so they take room only while the page is away.
  const keepHistories = (): boolean =>
    Object.entries(store.state.histories).map(keepHistory).every(Boolean);
  const dropHistories = (): void => {
    for (const puzzle of Object.keys(store.state.histories)) write(`history:${puzzle}`, "null");
  };
  dropHistories();
  document.addEventListener("visibilitychange", keepHistories);
  addEventListener("pagehide", keepHistories);
  addEventListener("beforeunload", (event) => {
    // The browser then asks before it leaves.
    if (!keepHistories() || unkept.size > 0) event.preventDefault();
  });
}

/** Keeps as many of the nearest steps as fit. Returns false if a loss could then not be undone. */
function keepHistory([puzzle, { past, future }]: [string, History]): boolean {
  const nearest = (changes: Change[]): Change[] => {
    let characters = 0;
    const tooFar = changes.findLastIndex(({ before, after }) => {
      characters += [before, after].reduce((sum, it) => sum + it.text.length + it.output.length, 0);
      return characters > MOST_HISTORY_CHARACTERS;
    });
    return changes.slice(tooFar + 1);
  };
  const kept = { past: nearest(past), future: nearest(future) };
  const isKept = write(`history:${puzzle}`, JSON.stringify(kept)) && kept.past.length > 0;
  return isKept || !past.at(-1)?.loss;
}

// A browser may forbid storage, and allows only about 5 MB.

function read(key: string): string | null {
  try {
    return sessionStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function write(key: string, value: string): boolean {
  try {
    // If the new value does not fit, an older one must not stand in for it.
    sessionStorage.removeItem(PREFIX + key);
    sessionStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}
