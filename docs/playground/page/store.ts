// All that the user has entered, and its history. The page is drawn from this and from the searches.
//
// Every change to a question or an output is a step that can be undone. A step that takes away
// something of the user's own says so, for as long as it is the latest.

import { embedded } from "./embedded";
import type { PuzzleName, Question } from "./protocol";

/** One puzzle's work. */
export interface Sheet extends Question {
  /** The map that was picked. The text may since have lost it. */
  index: number;
  /** What the user's program printed. */
  output: string;
  /** Whether a verdict on this output, for this question, was asked for. */
  isChecked: boolean;
  /** If this question's search was cancelled, the map that was then shown. */
  cancelledOn: number | null;
}

/** Each side shows the map that was changed. */
export interface Change {
  before: Sheet;
  after: Sheet;
  /** What it took away, as a sentence. */
  loss: string | null;
}

export interface History {
  past: Change[];
  future: Change[];
}

export interface State {
  puzzle: PuzzleName;
  sheets: Record<PuzzleName, Sheet>;
  histories: Record<PuzzleName, History>;
}

interface Manner {
  /** Changes that follow each other with the same one are undone together. */
  gesture?: object | null;
  loss?: string | null;
}

/** Each step holds a whole input. */
const MOST_UNDO_STEPS = 100;

export function sampleSheet(puzzle: PuzzleName): Sheet {
  const text = embedded.content[puzzle].maps[0]?.text ?? "";
  return {
    puzzle,
    finish: "goal",
    otherReading: false,
    text,
    index: 0,
    output: "",
    isChecked: false,
    cancelledOn: null,
  };
}

export function isSameQuestion(a: Question, b: Question): boolean {
  return (["puzzle", "finish", "otherReading", "text"] as const).every((key) => a[key] === b[key]);
}

export class Store {
  private readonly listeners: (() => void)[] = [];
  private gesture: object | null = null;

  constructor(public state: State) {}

  /** The chosen puzzle's. */
  get sheet(): Sheet {
    return this.state.sheets[this.state.puzzle];
  }

  get history(): History {
    return this.state.histories[this.state.puzzle];
  }

  /** The latest step, if it took something away and nothing has been undone since. */
  get loss(): Change | null {
    const latest = this.history.past.at(-1);
    return latest?.loss && this.history.future.length === 0 ? latest : null;
  }

  listen(listener: () => void): void {
    this.listeners.push(listener);
  }

  choose(puzzle: PuzzleName): void {
    this.gesture = null;
    this.enter(this.state.sheets[puzzle]);
  }

  change(changes: Partial<Sheet>, { gesture = null, loss = null }: Manner = {}): void {
    const { sheet, history } = this;
    const after = { ...sheet, ...changes };
    const isNewQuestion = !isSameQuestion(after, sheet);
    if (isNewQuestion) after.cancelledOn = null;
    if (isNewQuestion || after.output !== sheet.output) {
      after.isChecked = false;
      const begun = gesture !== null && gesture === this.gesture ? history.past.pop() : undefined;
      history.past.push({ before: begun?.before ?? sheet, after, loss });
      if (history.past.length > MOST_UNDO_STEPS) history.past.shift();
      history.future = [];
      this.gesture = gesture;
    }
    this.enter(after);
  }

  /** Puts in another input, rather than editing this one, so the old one's output goes with it. */
  load(text: string, options: Partial<Sheet> = {}): void {
    const output = text === this.sheet.text ? this.sheet.output : "";
    this.replace({ text, output, index: 0, ...options });
  }

  /** Changes the input or the output as a whole. */
  replace(changes: Partial<Sheet>): void {
    const { puzzle, text, output } = this.sheet;
    const after = { ...this.sheet, ...changes };
    const { maps, tests } = embedded.content[puzzle];
    const isOwnText = text.trim() !== "" && ![...maps, ...tests].some((map) => map.text === text);
    const lost = [];
    if (isOwnText && after.text !== text) lost.push("input");
    if (output.trim() !== "" && after.output !== output) lost.push("output");
    const loss = lost.length > 0 ? `That replaced your earlier ${lost.join(" and ")}.` : null;
    this.change(changes, { loss });
  }

  undo(): void {
    this.travel(this.history.past, this.history.future, "before");
  }

  redo(): void {
    this.travel(this.history.future, this.history.past, "after");
  }

  private travel(from: Change[], to: Change[], side: "before" | "after"): void {
    const change = from.pop();
    if (!change) return;
    to.push(change);
    this.gesture = null;
    this.enter(change[side]);
  }

  private enter(sheet: Sheet): void {
    const sheets = { ...this.state.sheets, [sheet.puzzle]: sheet };
    this.state = { ...this.state, puzzle: sheet.puzzle, sheets };
    for (const listener of this.listeners) listener();
  }
}
