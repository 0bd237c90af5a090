// What `bundle/` puts into the page.

import { element } from "./dom";
import type { PuzzleName } from "./protocol";

export interface NamedInput {
  name: string;
  text: string;
}

interface Content {
  /** HTML, made from the crate's own statement: for the usual reading, and any other. */
  statements: string[];
  symbols: { floor: string; wall: string; start: string; goal: string; marks: string[] };
  noRoute: string;
  /** The sample comes first. */
  maps: NamedInput[];
  tests: NamedInput[];
}

interface Embedded {
  /** In Base64. */
  wasm: string;
  worker: string;
  /** The page's own, and those of the code in it. */
  licences: string;
  content: Record<PuzzleName, Content>;
}

export const embedded: Embedded = JSON.parse(element("data", HTMLScriptElement).text);
