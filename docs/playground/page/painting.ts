// What a brush does, by one rule for mouse, finger and keyboard: only the touched cells change, an
// end is never painted over, and an end goes only onto floor. Each refusal says so.

import { Edit, isResizing, shownRows } from "./edits";
import { embedded } from "./embedded";
import type { Cell, View } from "./protocol";
import { shownEnds } from "./puzzles";
import type { Store } from "./store";

const NOT_OVER_ENDS =
  "The start and the goal cannot be painted over. Move them with their own brushes.";

/** From a press to its release. It is undone as one. */
export class Stroke {
  private last: Cell | null = null;
  private cellsTouched = 0;
  /** The text as the stroke left it. */
  private text: string;

  private constructor(
    private readonly store: Store,
    private readonly edit: Edit,
    private readonly symbol: string,
    private readonly brush: string,
  ) {
    this.text = store.sheet.text;
  }

  /** Paints a cell of `view`. A press on an end picks that up instead. */
  static begin(store: Store, view: View, cell: Cell, brush: string): Stroke | null {
    const rows = shownRows(store.sheet);
    if (!rows) {
      store.tell("To edit by hand, the input must be free of errors and under 200 kB.");
      return null;
    }
    // The picture may be out of date, and of another size it says nothing about the cells.
    const isOtherSize = rows.length !== view.rows || rows[0]?.length !== view.cols;
    if (!rows[cell.row]?.[cell.col] || (isOtherSize && !isResizing(store))) {
      store.tell("That came before the new map was drawn, so nothing was painted.");
      return null;
    }
    const ends = shownEnds(store.sheet);
    const { floor } = embedded.content[store.sheet.puzzle].symbols;
    const pressed = rows[cell.row]?.[cell.col] ?? floor;
    // A brush that begins on its own kind of cell rubs out that kind.
    const paint = brush === pressed ? floor : brush;
    const stroke = new Stroke(
      store,
      new Edit(store, rows),
      ends.includes(pressed) ? pressed : paint,
      brush,
    );
    stroke.moveTo(cell);
    return stroke;
  }

  /** `null` is outside the map, and leaves a gap. */
  moveTo(cell: Cell | null): void {
    const { last, store } = this;
    this.last = cell;
    const hasMoved = cell && (cell.row !== last?.row || cell.col !== last.col);
    // An undo in mid-stroke ends it.
    if (!hasMoved || store.sheet.text !== this.text) return;
    this.cellsTouched += 1;
    if (shownEnds(store.sheet).includes(this.symbol)) this.moveEndTo(cell);
    else this.paint(last ? line(last, cell) : [cell]);
    this.text = store.sheet.text;
  }

  /** An end that was picked up and never moved was meant to be painted. */
  end(): void {
    const isEnd = shownEnds(this.store.sheet).includes(this.symbol);
    if (isEnd && this.symbol !== this.brush && this.cellsTouched === 1)
      this.store.tell(NOT_OVER_ENDS);
  }

  /** A goal that this finish does not use looks like floor, and so counts as floor. */
  private canHoldEnd({ row, col }: Cell): boolean {
    const { floor, goal } = embedded.content[this.store.sheet.puzzle].symbols;
    const found = this.edit.before[row]?.[col];
    return (
      found === floor ||
      found === this.symbol ||
      (found === goal && this.store.sheet.finish !== "goal")
    );
  }

  /** From the map as it was before the stroke, so that what a drag passes over is unharmed. */
  private moveEndTo(cell: Cell): void {
    if (!this.canHoldEnd(cell)) {
      this.store.tell("The start and the goal go only onto floor.");
      return;
    }
    const { floor } = embedded.content[this.store.sheet.puzzle].symbols;
    const rows = this.edit.before.map((row) =>
      row.map((old) => (old === this.symbol ? floor : old)),
    );
    rows[cell.row]?.splice(cell.col, 1, this.symbol);
    this.edit.apply(rows);
  }

  private paint(cells: Cell[]): void {
    const rows = shownRows(this.store.sheet) ?? [];
    const ends = shownEnds(this.store.sheet);
    const { floor, goal } = embedded.content[this.store.sheet.puzzle].symbols;
    const isRubbingOut = this.symbol !== this.brush;
    let hasSparedEnd = false;
    for (const { row, col } of cells) {
      const old = rows[row]?.[col];
      if (isRubbingOut && old !== this.brush) continue;
      const looksPainted = old === undefined || (old === goal && this.symbol === floor);
      if (old && ends.includes(old)) hasSparedEnd = true;
      else if (!looksPainted) rows[row]?.splice(col, 1, this.symbol);
    }
    this.edit.apply(rows);
    if (hasSparedEnd) this.store.tell(NOT_OVER_ENDS);
  }
}

/** The cells that a quick pointer has skipped, and the one that it is on. */
function line(from: Cell, to: Cell): Cell[] {
  const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length }, (_, step) => ({
    row: from.row + Math.round(((to.row - from.row) * (step + 1)) / length),
    col: from.col + Math.round(((to.col - from.col) * (step + 1)) / length),
  }));
}
