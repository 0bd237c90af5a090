// All that the user has entered, and its history. The page is drawn from this and from the searches.
//
// Every change to a question or an output is a step that can be undone. A step that takes away
// something of the user's own says so.

import { embedded } from "./embedded";
import type { PuzzleName, Question } from "./protocol";

export type Part = "input" | "output";
type Side = "before" | "after";

/** One puzzle's work. */
export interface Sheet extends Question {
  /** The map that was picked. The text may since have lost it. */
  index: number;
  /** Whether the input was changed since it was put in. */
  isEdited?: boolean;
  /** Whether it was typed from its beginning, so that more typing is no such change. */
  isTyped?: boolean;
  /** If the input is several files as they were opened, an error by its file's name and own line. */
  fileError?: string | null;
  /** What the user's program printed. */
  output: string;
  /** Whether a verdict on this output, for this question, was asked for. */
  isChecked: boolean;
  /** The map that this verdict has turned the page to. */
  blamed?: number | null;
  /** If this question's search was cancelled, the maps solved by then. Other slow ones stay unsolved. */
  solvedAtCancel: number[] | null;
  /** The answered maps whose routes were still being found at a cancel. */
  cancelledRoutes: number[];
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

export const NOT_CANCELLED = { solvedAtCancel: null, cancelledRoutes: [] };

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
    ...NOT_CANCELLED,
  };
}

export function isSameQuestion(a: Question, b: Question): boolean {
  return (["puzzle", "finish", "otherReading", "text"] as const).every((key) => a[key] === b[key]);
}

function isSameWork(a: Sheet, b: Sheet): boolean {
  return isSameQuestion(a, b) && a.output === b.output;
}

/** As opposed to nothing, a ready-made map or a test. */
export function hasOwnText(question: Question): boolean {
  const { puzzle, text } = question;
  const isReadyMade = embedded.content[puzzle].maps.some((map) => map.text === text);
  return text.trim() !== "" && !isReadyMade && !isTest(question);
}

function isTest({ puzzle, text }: Question): boolean {
  return embedded.content[puzzle].tests.some((test) => test.text === text);
}

export class Store {
  private readonly listeners: (() => void)[] = [];
  /** The latest step's, while more may be added to it. */
  gesture: object | null = null;
  /** How things stood before the latest step. */
  private outset: (History & { before: Sheet }) | null = null;
  /** What the user's latest action came to, or why it was refused. The next change ends it. */
  remark: string | null = null;
  /** The part of each puzzle's work that the browser could not store. */
  unkept: Partial<Record<PuzzleName, Part | null>> = {};
  /** The latest step before this puzzle was chosen. What it took is no longer news. */
  private lastOld: Change | undefined;

  constructor(public state: State) {}

  /** The chosen puzzle's. */
  get sheet(): Sheet {
    return this.state.sheets[this.state.puzzle];
  }

  get history(): History {
    return this.state.histories[this.state.puzzle];
  }

  /** What the latest step took away. Nothing after an undo. */
  get loss(): string | null {
    const latest = this.history.past.at(-1);
    const isNews = latest && latest !== this.lastOld && this.history.future.length === 0;
    return isNews ? latest.loss : null;
  }

  listen(listener: () => void): void {
    this.listeners.push(listener);
  }

  choose(puzzle: PuzzleName): void {
    this.gesture = null;
    if (puzzle !== this.state.puzzle) this.lastOld = this.state.histories[puzzle].past.at(-1);
    this.enter(this.state.sheets[puzzle]);
  }

  tell(remark: string | null): void {
    this.remark = remark;
    for (const listener of this.listeners) listener();
  }

  change(changes: Partial<Sheet>, { gesture = null, loss = null }: Manner = {}): void {
    const { sheet, history } = this;
    const isNewQuestion = !isSameQuestion({ ...sheet, ...changes }, sheet);
    const outdated = isNewQuestion ? { ...NOT_CANCELLED, fileError: null } : {};
    const after = { ...sheet, ...outdated, ...changes };
    if (isSameWork(after, sheet)) {
      this.enter(after);
      return;
    }
    const goesOn = gesture !== null && gesture === this.gesture;
    if (!goesOn || !this.outset) this.outset = { before: sheet, ...history };
    this.gesture = gesture;
    const { before, past, future } = this.outset;
    // A gesture that comes back to where it began, as a refused size does, is no step.
    if (isSameWork(after, before)) {
      Object.assign(history, { past, future });
      this.enter({ ...before, index: after.index });
      return;
    }
    after.isChecked = false;
    history.past = [...past, { before, after, loss }].slice(-MOST_UNDO_STEPS);
    history.future = [];
    this.enter(after);
  }

  /** Puts in another input, rather than editing this one, so the old one's output goes with it. */
  load(text: string, options: Partial<Sheet> = {}): void {
    const afresh = text === this.sheet.text ? {} : { output: "", isEdited: false, isTyped: false };
    this.replace({ text, index: 0, fileError: null, ...afresh, ...options });
  }

  /** Changes a text in its box. `isAfresh` if nothing of the old text was left standing. */
  type(part: Part, text: string, isAfresh: boolean, manner: Manner = {}): void {
    const { sheet } = this;
    if (part === "output") this.change({ output: text }, manner);
    else if (isAfresh && !isTest(sheet))
      this.change({ text, isEdited: false, isTyped: true }, manner);
    else if (sheet.isTyped) this.change({ text }, manner);
    else this.change({ text, isEdited: true }, manner);
  }

  /** Changes the input or the output as a whole. */
  replace(changes: Partial<Sheet>): void {
    const { text, output } = this.sheet;
    const after = { ...this.sheet, ...changes };
    const lost = [];
    if (hasOwnText(this.sheet) && after.text !== text) lost.push("input");
    if (output.trim() !== "" && after.output !== output) lost.push("output");
    const loss = lost.length > 0 ? `That replaced your earlier ${lost.join(" and ")}.` : null;
    this.change(changes, { loss });
  }

  undo(): void {
    this.travel(this.history.past, this.history.future, "after", "before");
  }

  redo(): void {
    this.travel(this.history.future, this.history.past, "before", "after");
  }

  private travel(from: Change[], to: Change[], here: Side, there: Side): void {
    const change = from.pop();
    if (!change) return;
    to.push(change);
    // Cancelling is no step, so it stays with its question.
    const { solvedAtCancel, cancelledRoutes } = this.sheet;
    for (const side of isSameQuestion(change.before, change.after) ? [here, there] : [here])
      change[side] = { ...change[side], solvedAtCancel, cancelledRoutes };
    this.gesture = null;
    this.enter(change[there]);
  }

  private enter(sheet: Sheet): void {
    const sheets = { ...this.state.sheets, [sheet.puzzle]: sheet };
    this.state = { ...this.state, puzzle: sheet.puzzle, sheets };
    this.tell(null);
  }
}
