// Links, which hold a question after their `#`. The address has one only while that is what is shown.

import { shownIndex, shownRows, toRectangle } from "./edits";
import { copy } from "./files";
import { isPuzzleName, PUZZLES, toFinish } from "./puzzles";
import { isSameQuestion, type Sheet, type Store, sampleSheet } from "./store";

/** Chats and mail programs cut longer links. */
const LONGEST_LINK = 32_000;

export function followLinks(store: Store): void {
  let isOpening = false;
  const open = (): void => {
    const linked = linkedSheet();
    if (!linked) return;
    const { puzzle, text, finish, otherReading, index } = linked;
    isOpening = true;
    store.choose(puzzle);
    store.load(text, { finish, otherReading, index });
    isOpening = false;
  };
  open();
  addEventListener("hashchange", open);
  store.listen(() => {
    const linked = isOpening ? null : linkedSheet();
    if (linked && !(isSameQuestion(linked, store.sheet) && linked.index === store.sheet.index))
      history.replaceState(null, "", location.href.split("#")[0]);
  });
}

/** What the address asks for, if anything. */
function linkedSheet(): Sheet | null {
  const fields = new URLSearchParams(location.hash.slice(1));
  const puzzle = fields.get("puzzle");
  if (!isPuzzleName(puzzle)) return null;
  const sample = sampleSheet(puzzle);
  const finish = toFinish(puzzle === "gym-tour" ? fields.get("finish") : null);
  const hasReadings = PUZZLES[puzzle].otherReading !== null;
  return {
    ...sample,
    finish,
    otherReading: hasReadings && fields.get("reading") === "other",
    text: fields.get("input") ?? sample.text,
    index: Number(fields.get("map")) >>> 0,
  };
}

export async function copyLink(store: Store): Promise<void> {
  const { sheet } = store;
  const whole = toLink({ ...sheet, index: shownIndex(sheet) });
  const rows = shownRows(sheet);
  const link = whole ?? (rows && toLink({ ...sheet, text: toRectangle(rows), index: 0 }));
  if (!link) {
    store.tell("This input is too large for a link. Save it instead.");
  } else if (whole) {
    history.replaceState(null, "", link);
    await copy(store, link, "Link copied.", "The link is in the address bar; copy it from there.");
  } else {
    // In the address, this link would replace the whole input at the next reload.
    await copy(store, link, "Link copied. It has room only for the map that is shown.");
  }
}

/** `null` if it would be too long. */
function toLink({ puzzle, finish, otherReading, text, index }: Sheet): string | null {
  if (text.length > LONGEST_LINK) return null;
  const link = new URL(location.href);
  const reading = otherReading ? "other" : "usual";
  link.hash = String(
    new URLSearchParams({ puzzle, finish, reading, map: String(index), input: text }),
  );
  return link.href.length <= LONGEST_LINK ? link.href : null;
}
