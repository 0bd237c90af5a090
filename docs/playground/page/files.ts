// Text on its way in and out: files, drops and the clipboard.

import { contents, write } from "../generated/solvers.js";
import { cut } from "./dom";
import { read } from "./edits";
import type { Question, Refusal } from "./protocol";
import type { Part, Store } from "./store";

const MOST_BYTES = 10 << 20;
/** Characters in a list of files, which must not fill the status line. */
const LONGEST_NAMES = 40;
/** Safari asks before it downloads, and reads the address only then. */
const DOWNLOAD_MS = 10 * 60_000;

/** Whether a text of this size is taken. If not, the user is told. */
export function admits(store: Store, bytes: number, part: Part): boolean {
  if (bytes <= MOST_BYTES) return true;
  refuse(store, part, "That is over the playground's limit of 10 MB. The programs take any size.");
  return false;
}

/** A verdict must not seem to be about an output that was refused. */
function refuse(store: Store, part: Part, reason: string): void {
  if (part === "output") store.change({ isChecked: false });
  store.tell(reason);
}

/** Makes some files the input or the output. */
export async function openFiles(store: Store, files: File[], part: Part): Promise<void> {
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  if (files.length === 0 || !admits(store, bytes, part)) return;
  try {
    const texts = await Promise.all(files.map(readText));
    const names = files.map(({ name }) => name);
    if (part === "input" && files.length > 1) loadOneByOne(store, texts, names);
    else take(store, texts.reduce(joinLines), part);
  } catch (name) {
    refuse(store, part, `${name} could not be read, so nothing was opened.`);
  }
}

/** Each file is read by itself. One with an error is put in as it is, so that it can be mended. */
function loadOneByOne(store: Store, texts: string[], names: string[]): void {
  const { sheet } = store;
  const refusals = texts.map((text): Refusal | null => contents({ ...sheet, text }).refusal);
  // Another puzzle's files are put together as its own, so that they can be taken there.
  const fits = refusals.find((refusal) => !refusal?.hasNoMap)?.fits;
  const question: Question = fits ? { ...sheet, puzzle: fits, finish: "goal" } : sheet;
  const rewritten = texts.map((text) => {
    const parsed = read({ ...question, text });
    return parsed ? write(question, parsed.maps) : text;
  });
  // A file with no map does not stop the reading, so the place shown is that of any other error.
  const slipped = refusals.findIndex((refusal) => refusal && !refusal.hasNoMap);
  const bad = slipped >= 0 ? slipped : refusals.findIndex(Boolean);
  const fileError = bad < 0 ? null : `${names[bad]}, ${refusals[bad]?.message}`;
  store.load(rewritten.reduce(joinLines), { fileError });
  store.tell(`Opened ${texts.length} files: ${cut(names.join(", "), LONGEST_NAMES)}`);
}

function joinLines(first: string, second: string): string {
  return /[^\r\n]$/.test(first) ? `${first}\n${second}` : first + second;
}

export function take(store: Store, text: string, part: Part): void {
  if (part === "output") store.replace({ output: text });
  else store.load(text);
}

/** Unlike `file.text()`, this also reads the UTF-16 that PowerShell writes. It fails with the name. */
function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(file.name);
    reader.readAsText(file);
  });
}

/** A file or a text that is dropped on the checker is the output, and anywhere else the input. */
export function takeDrops(store: Store): void {
  // Dragging a selection within the page is left to the browser. The drag itself bears the mark.
  const ownType = `application/x-playground-${Math.random()}`;
  const isOwn = ({ dataTransfer }: DragEvent): boolean => !!dataTransfer?.types.includes(ownType);
  addEventListener("dragstart", (event) => event.dataTransfer?.setData(ownType, "own"));
  addEventListener("dragover", (event) => isOwn(event) || event.preventDefault());
  addEventListener("drop", (event) => {
    if (isOwn(event)) return;
    event.preventDefault();
    const isOutput = event.target instanceof Element && event.target.closest("#checker");
    const part = isOutput ? "output" : "input";
    const files = [...(event.dataTransfer?.files ?? [])];
    const text = event.dataTransfer?.getData("text/plain");
    if (files.length > 0) openFiles(store, files, part);
    else if (text && admits(store, text.length, part)) take(store, text, part);
  });
}

export async function copy(
  store: Store,
  text: string,
  done: string,
  refused = "This browser does not allow copying. Save the input instead.",
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    store.tell(done);
  } catch {
    store.tell(refused);
  }
}

export function save(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
