// What to say of a program's output.

import type { Page } from "./app";
import { counted, cut } from "./dom";
import { answerLine, PUZZLES } from "./puzzles";
import { isCancelled, isComplete } from "./search";
import { hasOwnText, type Sheet } from "./store";

/** A line of output is quoted up to this length. */
const LONGEST_QUOTE = 60;

const UNSEEN_NAMES: Record<string, string> = {
  "\t": "a tab",
  "\u00a0": "a no-break space",
  "\ufeff": "a byte-order mark",
};

export interface Verdict {
  kind: "right" | "wrong" | "unknown";
  words: string;
  /** The first map that differs. */
  map?: number;
}

/** `null` unless one was asked for. */
export function verdict({ sheet, table }: Page): Verdict | null {
  if (!sheet.isChecked) return null;
  if (table.contents?.refusal) return { kind: "unknown", words: "Mend it before you check." };
  const expected = Array.from({ length: table.contents?.maps ?? 0 }, (_, map) => {
    const answer = table.answers[map];
    return answer === undefined ? undefined : answerLine(sheet.puzzle, answer);
  });
  const fault = table.contents && faultIn(toLines(sheet.output), expected);
  if (fault) return { ...fault, words: fault.words + caveats(sheet) };
  const maps = expected.length === 1 ? "this map" : `all ${counted(expected.length, "map")}`;
  if (isComplete(table)) return { kind: "right", words: `Right on ${maps}.${caveats(sheet)}` };
  const map = expected.findIndex((_, map) => isCancelled(sheet, table, map));
  const cancelled = `The search for map ${map + 1} was cancelled. Solve again to check its line.`;
  const words = map < 0 ? "The right answers are not all known yet." : cancelled;
  return { kind: "unknown", words };
}

/** As in `stress`, only LF ends a line, and blank ASCII at the end of one or of all does not count. */
function toLines(output: string): string[] {
  const lines = output.split("\n").map(withoutTrailingSpace);
  while (lines.at(-1) === "") lines.pop();
  return lines;
}

function withoutTrailingSpace(line: string): string {
  let end = line.length;
  while (end > 0 && " \t\r\v\f".includes(line.charAt(end - 1))) end -= 1;
  return line.slice(0, end);
}

/** One wrong line settles it, or the number of lines, whatever is still unknown. */
function faultIn(got: string[], expected: (string | undefined)[]): Verdict | null {
  const map = expected.findIndex((line, number) => line !== undefined && got[number] !== line);
  const answer = expected[map];
  const surplus = got.length - expected.length;
  const lines = `${counted(Math.abs(surplus), "line")} too ${surplus > 0 ? "many" : "few"}`;
  if (answer === undefined) {
    const lead = expected.includes(undefined) ? "Your" : "The answers are right, but your";
    return surplus === 0 ? null : { kind: "wrong", words: `${lead} output has ${lines}.` };
  }
  const count = surplus === 0 ? "" : ` It has ${lines}.`;
  const words = `Map ${map + 1} differs: the answer is “${answer}”, but your output has ${describe(got[map], answer)}.${count}`;
  return { kind: "wrong", words, map };
}

function describe(line: string | undefined, answer: string): string {
  if (line === undefined) return "nothing there";
  if (line === "") return "an empty line";
  const quote = `“${cut(line, LONGEST_QUOTE)}”`;
  const unseen = unseenDifference(line, answer);
  return unseen ? `${quote}, with ${unseen}` : quote;
}

/** Names what is wrong with a line that looks like the answer. */
function unseenDifference(line: string, answer: string): string | null {
  const looks = (text: string): string => text.normalize("NFKC").replace(/[\s\p{C}]/gu, "");
  if (looks(line) !== looks(answer)) return null;
  const odd = line.match(/[^ -~]/u)?.[0];
  if (odd !== undefined) {
    const code = (odd.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
    return UNSEEN_NAMES[odd] ?? `the character U+${code}`;
  }
  if (line.startsWith(" ")) return "a space at its start";
  return line.includes("  ") ? "two spaces in a row" : "other spacing";
}

/** The program may have been run on another question than the one that stands here. */
function caveats(sheet: Sheet): string {
  const isChanged = sheet.isEdited && hasOwnText(sheet);
  return (isChanged ? " The input was changed after you took it." : "") + forgottenOption(sheet);
}

function forgottenOption({ puzzle, finish, otherReading }: Sheet): string {
  if (finish !== "goal") return " Finish is not the judge's, which is on the plateau.";
  if (!otherReading) return "";
  return ` The reading is not the judge's usual one, as “${PUZZLES[puzzle].otherReading}” is ticked.`;
}
