// Keeping the work across a reload, or a visit to another page, for as long as the tab is open.

import type { PuzzleName } from "./protocol";
import { isPuzzleName } from "./puzzles";
import {
  type Change,
  type History,
  type Part,
  type Sheet,
  type State,
  type Store,
  sampleSheet,
} from "./store";

const PREFIX = "grid-puzzles:";
/** For each puzzle, of steps to undo, and of steps to redo. */
const MOST_HISTORY_CHARACTERS = 700_000;
/** A longer output could take the room of an input, which is harder to get back. */
const MOST_OUTPUT_CHARACTERS = 500_000;

export function restoredState(): State {
  const chosen = read("chosen");
  return {
    puzzle: isPuzzleName(chosen) ? chosen : "gym-tour",
    sheets: forEachPuzzle((puzzle) => ({
      ...sampleSheet(puzzle),
      ...JSON.parse(read(puzzle) ?? "{}", upgrade),
    })),
    histories: forEachPuzzle(
      (puzzle) =>
        JSON.parse(read(`history:${puzzle}`) ?? "null", upgrade) ?? { past: [], future: [] },
    ),
  };
}

/** Earlier releases stored less about a cancelled search: that it was, or on which map, and no routes. */
function upgrade(_key: string, value: unknown): unknown {
  if (!(value instanceof Object && "text" in value)) return value;
  const { isCancelled, cancelledOn, ...sheet }: Record<string, unknown> = { ...value };
  const solvedAtCancel = isCancelled || typeof cancelledOn === "number" ? [] : null;
  return { solvedAtCancel, cancelledRoutes: [], ...sheet };
}

function forEachPuzzle<T>(make: (puzzle: PuzzleName) => T): Record<PuzzleName, T> {
  return {
    "gym-tour": make("gym-tour"),
    "digit-jump": make("digit-jump"),
    "sea-route": make("sea-route"),
  };
}

export function keepInSession(store: Store): void {
  store.listen(() => {
    dropHistories();
    write("chosen", store.state.puzzle);
    store.unkept[store.state.puzzle] = keepSheet(store.sheet);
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
    if (!keepHistories() || Object.values(store.unkept).some(Boolean)) event.preventDefault();
  });
}

/** Returns the part that does not fit, if any. */
function keepSheet(sheet: Sheet): Part | null {
  const isShort = sheet.output.length <= MOST_OUTPUT_CHARACTERS;
  if (isShort && write(sheet.puzzle, JSON.stringify(sheet))) return null;
  const withoutOutput = { ...sheet, output: "", isChecked: false };
  return write(sheet.puzzle, JSON.stringify(withoutOutput)) ? "output" : "input";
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
