// Text on its way in and out: files, drops and the clipboard.

import { notify } from "./notice";
import type { Store } from "./store";

const MOST_BYTES = 10 << 20;
/** Safari asks before it downloads, and reads the address only then. */
const DOWNLOAD_MS = 10 * 60_000;

/** Whether a text of this size is taken. If not, the user is told. */
export function admits(bytes: number): boolean {
  if (bytes <= MOST_BYTES) return true;
  notify("That is over the playground's limit of 10 MB. The command-line programs take any size.");
  return false;
}

/** Gives `take` the text of all the files, one after another, or of none. */
export async function readFiles(files: File[], take: (text: string) => void): Promise<void> {
  if (files.length === 0 || !admits(files.reduce((sum, file) => sum + file.size, 0))) return;
  try {
    const texts = await Promise.all(files.map(readText));
    take(texts.reduce((all, text) => (/[^\r\n]$/.test(all) ? `${all}\n${text}` : all + text)));
    if (files.length > 1)
      notify(`Opened, in this order: ${files.map((it) => it.name).join(", ")}.`);
  } catch (name) {
    notify(`${name} could not be read, so nothing was opened.`);
  }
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
  // Dragging a selection within the page is left to the browser.
  let isFromPage = false;
  addEventListener("dragstart", () => {
    isFromPage = true;
  });
  addEventListener("dragend", () => {
    isFromPage = false;
  });
  addEventListener("dragover", (event) => {
    if (!isFromPage) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (isFromPage) return;
    event.preventDefault();
    const isOutput = event.target instanceof Element && event.target.closest("#checker");
    const take = (text: string): void =>
      isOutput ? store.replace({ output: text }) : store.load(text);
    const files = [...(event.dataTransfer?.files ?? [])];
    const text = event.dataTransfer?.getData("text/plain");
    if (files.length > 0) readFiles(files, take);
    else if (text && admits(text.length)) take(text);
  });
}

export async function copy(text: string, done: string, refused: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(done);
  } catch {
    notify(refused);
  }
}

export function save(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
