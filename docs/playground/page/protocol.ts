// What the page, its workers and `solvers/` say to each other.

export type PuzzleName = "gym-tour" | "digit-jump" | "sea-route";
export type Finish = "goal" | "start" | "anywhere";

export interface Question {
  puzzle: PuzzleName;
  finish: Finish;
  otherReading: boolean;
  text: string;
}

/** `null` if there is no route. */
export type Answer = number | null;

export interface Cell {
  row: number;
  col: number;
}

export interface Step extends Cell {
  by: string;
  time: number;
}

export interface View {
  rows: number;
  cols: number;
  isSolved: boolean;
  answer: Answer;
  /** If the picture has a route that is not proven best. That is never an answer. */
  unproven: { length: number; lowerBound: number } | null;
  itinerary: string;
  svg: string | null;
  steps: Step[];
}

export interface Refusal {
  message: string;
  hint: string | null;
  line: number;
  column: number;
  /** Whether that is all that is wrong. */
  hasNoMap: boolean;
  /** Another puzzle, if the text seems to be that one's. */
  fits: PuzzleName | null;
}

export interface Parsed {
  /** Each as its rows. */
  maps: string[][];
  /** Whether the text has other lines too, such as headings. */
  hasProse: boolean;
}

export interface Contents {
  /** Those before the refusal, if there is one. */
  maps: number;
  refusal: Refusal | null;
}

/** With an index, that map is explained. Without one, every map is answered. */
export interface Job {
  question: Question;
  index?: number;
}

export interface Order extends Job {
  /** If given, any other map is given up after a moment. */
  slowMaps: number[] | undefined;
}

export type Reply =
  | { kind: "contents"; contents: Contents }
  | { kind: "answers"; first: number; answers: Answer[] }
  | { kind: "view"; view: View }
  | { kind: "progress"; map: number }
  | { kind: "done" }
  | { kind: "failed"; message: string };
