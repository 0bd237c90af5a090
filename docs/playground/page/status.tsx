// The status line. It is drawn from the state, so each part goes when it is no longer true.

import type { JSX } from "preact";
import type { Page } from "./app";
import { element } from "./dom";
import type { Refusal } from "./protocol";
import { verdict } from "./verdict";

export function Status(page: Page): JSX.Element {
  const { store, sheet, table } = page;
  const refusal = table.contents?.refusal;
  const error = sheet.fileError ?? refusal?.message;
  const found = verdict(page);
  const unkept = store.unkept[sheet.puzzle];
  return (
    <div id="status" role="status">
      {store.remark && <p id="remark">{store.remark}</p>}
      {error && (
        <p id="error" class="wrong">
          The input has an error at {error}.{" "}
          {refusal && (
            <button id="show-error" type="button" onClick={() => showPlace(refusal)}>
              Show it
            </button>
          )}
        </p>
      )}
      {found && (
        <p id="verdict" class={found.kind}>
          {found.words}
        </p>
      )}
      {store.loss && !found && (
        <p id="loss">
          <span>{store.loss}</span>{" "}
          <button id="undo-loss" type="button" onClick={() => store.undo()}>
            Undo
          </button>
        </p>
      )}
      {unkept && <p id="unkept">The browser cannot keep this {unkept} across a reload.</p>}
    </div>
  );
}

/** Selects the error's character in the box. Under the box, it is quoted even if the box is cut. */
function showPlace({ line, column }: Refusal): void {
  const box = element("input", HTMLTextAreaElement);
  const lines = box.value.split("\n");
  const before = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  const at = before + [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length;
  box.setSelectionRange(at, at + 1);
  box.focus({ preventScroll: true });
  box.scrollTop = (box.scrollHeight * line) / lines.length - box.clientHeight / 2;
  element("results", HTMLElement).scrollIntoView({ block: "center" });
}
