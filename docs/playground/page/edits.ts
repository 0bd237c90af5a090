// Changing the map that is shown. The text is parsed once, the map is edited, and all are written out.
//
// No edit takes an end off a map. One that is covered or cut off moves to the nearest floor, even
// a goal that the finish hides.

import { parse, write } from "../generated/solvers.js";
import { counted } from "./dom";
import { embedded } from "./embedded";
import type { Cell, Parsed, Question } from "./protocol";
import { PUZZLES } from "./puzzles";
import { isSameQuestion, type Sheet, type Store } from "./store";

/** Each edit writes the whole input on the main thread, so a larger one is not painted on. */
export const MOST_EDITABLE_CHARACTERS = 200_000;

export type Rows = string[][];

/** `parsed` is `null` if the text has an error. */
let lastRead: { question: Question; parsed: Parsed | null } | null = null;

export function read(question: Question): Parsed | null {
  if (lastRead && isSameQuestion(lastRead.question, question)) return lastRead.parsed;
  try {
    lastRead = { question, parsed: parse(question) };
  } catch {
    lastRead = { question, parsed: null };
  }
  return lastRead.parsed;
}

function isSmall({ text }: Question): boolean {
  return text.length <= MOST_EDITABLE_CHARACTERS;
}

/** The picked map, or the first if the text has none such. A slip in typing does not unpick it. */
export function shownIndex(sheet: Sheet): number {
  const maps = isSmall(sheet) ? read(sheet)?.maps : null;
  return maps && sheet.index >= maps.length ? 0 : sheet.index;
}

/** The shown map's symbols, if it can be painted on. */
export function shownRows(sheet: Sheet): Rows | null {
  return isSmall(sheet) ? rowsOfAnySize(sheet) : null;
}

export function rowsOfAnySize(sheet: Sheet): Rows | null {
  return read(sheet)?.maps[shownIndex(sheet)]?.map((row) => [...row]) ?? null;
}

export function toRectangle(rows: Rows): string {
  return `${rows.length} ${rows[0]?.length}\n${rows.map((row) => `${row.join("")}\n`).join("")}`;
}

const LOST_PROSE =
  "That removed the lines between the maps, such as headings and expected answers.";

/** A stroke, or a run of sizes. Each try starts again from `base`, and all are undone as one. */
export class Edit {
  constructor(
    private readonly store: Store,
    readonly before: Rows,
    readonly base: Sheet = store.sheet,
    private readonly parsed: Parsed | null = read(base),
  ) {}

  /** Puts `rows` in the shown map's place, unless they are no valid map. */
  apply(rows: Rows): void {
    const { store, base, before, parsed } = this;
    const index = shownIndex(base);
    try {
      const moves = keepEnds(base, before, rows);
      const lines = rows.map((row) => row.join(""));
      const isAsBefore = toRectangle(rows) === toRectangle(before);
      const text = isAsBefore ? base.text : write(base, parsed?.maps.with(index, lines));
      const losses = [cropped(base, before, rows), parsed?.hasProse && !isAsBefore && LOST_PROSE];
      const loss = losses.filter(Boolean).join(" ") || null;
      const isEdited = !isAsBefore || base.isEdited === true;
      store.change({ text, index, isEdited }, { gesture: this, loss });
      store.tell(moves.join(" "));
    } catch (error) {
      store.tell(`Not changed: ${error instanceof Error ? error.message : error}.`);
    }
  }
}

let resizing: Edit | null = null;

/** Whether the latest step resized the shown map. Its cells then kept their places. */
export function isResizing({ gesture, sheet }: Store): boolean {
  return resizing !== null && gesture === resizing && shownIndex(resizing.base) === sheet.index;
}

/** Crops the map, or extends it below and to the right: with what was just cropped, or floor. */
export function resize(store: Store, size: { height?: number; width?: number }): void {
  const old = rowsOfAnySize(store.sheet);
  if (!old) {
    store.tell("Not changed: the input has an error; mend that first.");
    return;
  }
  if (!resizing || !isResizing(store)) resizing = new Edit(store, old);
  const { before } = resizing;
  const { floor } = embedded.content[store.sheet.puzzle].symbols;
  const { height = old.length, width = old[0]?.length ?? 0 } = size;
  const line = (row: number): string[] =>
    Array.from({ length: width }, (_, col) => before[row]?.[col] ?? floor);
  resizing.apply(Array.from({ length: height }, (_, row) => line(row)));
}

/** Puts back into `rows` each end that they have lost, and says where. Throws if there is no room. */
function keepEnds({ puzzle, finish }: Question, old: Rows, rows: Rows): string[] {
  const { floor, start, goal } = embedded.content[puzzle].symbols;
  const goalName = finish === "goal" ? "goal" : "hidden goal";
  const moves = [];
  for (const [end, name] of [
    [start, "start"],
    [goal, goalName],
  ] as const) {
    const [was] = cellsWith(old, end);
    if (!was || cellsWith(rows, end).length > 0) continue;
    const distance = ({ row, col }: Cell): number =>
      Math.abs(row - was.row) + Math.abs(col - was.col);
    const [nearest] = cellsWith(rows, floor).sort((a, b) => distance(a) - distance(b));
    if (!nearest) throw new Error(`no floor would be left for the ${name}`);
    rows[nearest.row]?.splice(nearest.col, 1, end);
    moves.push(`The ${name} moved to (${nearest.row}, ${nearest.col}).`);
  }
  return moves;
}

/** What lay beyond the new edges, as a sentence. */
function cropped({ puzzle }: Question, old: Rows, rows: Rows): string | null {
  const { wall, marks } = embedded.content[puzzle].symbols;
  const words = PUZZLES[puzzle];
  const beyond = old.flatMap((line, row) => line.slice(rows[row]?.length ?? 0));
  const count = (symbols: string[]): number => beyond.filter((it) => symbols.includes(it)).length;
  const lost = [
    [count(marks), words.mark ?? "digit"],
    [count([wall]), `${words.wall} cell`],
  ] as const;
  const parts = lost.filter(([some]) => some > 0).map(([some, noun]) => counted(some, noun));
  return parts.length > 0 ? `That cropped ${parts.join(" and ").toLowerCase()}.` : null;
}

function cellsWith(rows: Rows, symbol: string): Cell[] {
  return rows.flatMap((line, row) =>
    line.flatMap((found, col) => (found === symbol ? [{ row, col }] : [])),
  );
}
