// The status line. It is drawn from the state, so each part goes when it is no longer true.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Page } from "./app";
import { element } from "./dom";
import type { Refusal } from "./protocol";
import { verdict } from "./verdict";

const CHARACTERS_AFTER_ERROR = 8;

export function Status(page: Page): JSX.Element {
  const { store, sheet, table } = page;
  const refusal = table.contents?.refusal;
  const error = sheet.fileError ?? refusal?.message;
  const found = verdict(page);
  const wrongMap = found?.map;
  const unkept = store.unkept[sheet.puzzle];
  const showMap = (index: number): void => {
    store.change({ index });
    element("board", HTMLElement).scrollIntoView({ block: "nearest" });
  };
  useLayoutEffect(uncoverButtons, [store.remark, error, found?.words, store.loss]);
  return (
    <div id="status" role="status">
      {store.remark && <p id="remark">{store.remark}</p>}
      {error && (
        <p id="error" class="wrong">
          The input has an error at {error}.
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
          {wrongMap !== undefined && (
            <button id="show-map" type="button" onClick={() => showMap(wrongMap)}>
              Show map
            </button>
          )}
        </p>
      )}
      {store.loss && !found && (
        <p id="loss">
          <span>{store.loss}</span>
          <button id="undo-loss" type="button" onClick={() => store.undo()}>
            Undo
          </button>
        </p>
      )}
      {unkept && <p id="unkept">The browser cannot keep this {unkept} across a reload.</p>}
    </div>
  );
}

/** Pinned to the bottom of the screen, the line may come up over the buttons that it answers. */
function uncoverButtons(): void {
  const line = element("status", HTMLElement).getBoundingClientRect();
  for (const button of document.querySelectorAll("#check, #save-input, #save-picture")) {
    const { left, top, bottom } = button.getBoundingClientRect();
    if (left < line.right && top < line.bottom && bottom > line.top) scrollBy(0, bottom - line.top);
  }
}

/** Selects the error's character in the box. Under the box, it is quoted even if the box is cut. */
function showPlace({ line, column }: Refusal): void {
  const box = element("input", HTMLTextAreaElement);
  const { value } = box;
  const lines = value.split("\n");
  const before = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  const at = before + [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length;
  // The box itself measures the line as far as the error, whatever its tabs and wide letters.
  box.value = value.slice(before, at + CHARACTERS_AFTER_ERROR);
  const left = box.scrollWidth - box.clientWidth;
  box.value = value;
  box.setSelectionRange(at, at + 1);
  box.focus({ preventScroll: true });
  box.scrollTo(left, (box.scrollHeight * line) / lines.length - box.clientHeight / 2);
  element("results", HTMLElement).scrollIntoView({ block: "center" });
}
