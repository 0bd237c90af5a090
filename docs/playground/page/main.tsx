// Starts the page.

import { render } from "preact";
import init from "../generated/solvers.js";
import { App } from "./app";
import { element } from "./dom";
import { embedded } from "./embedded";
import { takeDrops } from "./files";
import { followLinks } from "./links";
import { keepInSession, restoredState } from "./session";
import { Store } from "./store";

async function start(): Promise<void> {
  const bytes = Uint8Array.from(atob(embedded.wasm), (character) => character.charCodeAt(0));
  const solvers = await WebAssembly.compile(bytes);
  // This thread's own copy only reads and writes maps, for editing.
  await init({ module_or_path: solvers });

  const store = new Store(restoredState());
  keepInSession(store);
  followLinks(store);
  takeDrops(store);
  takeOverUndo(store);
  render(<App store={store} solvers={solvers} />, element("app", HTMLElement));
}

/** A box's own undo knows nothing of painting, and of a large text only the part that is shown. */
function takeOverUndo(store: Store): void {
  const travel = (event: Event, isRedo: boolean): void => {
    event.preventDefault();
    if (isRedo) store.redo();
    else store.undo();
  };
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    // In a layout with no Latin letters, the key's place counts.
    const letter = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
    const key = letter.toLowerCase();
    if (key === "z") travel(event, event.shiftKey);
    if (key === "y" && event.ctrlKey) travel(event, true);
  });
  addEventListener("beforeinput", (event) => {
    if (event.inputType.startsWith("history")) travel(event, event.inputType === "historyRedo");
  });
}

start().catch((error: unknown) => {
  element("app", HTMLElement).textContent = `The playground could not start: ${error}`;
});
