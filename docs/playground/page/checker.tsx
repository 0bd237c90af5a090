// Where a program's output is pasted, to be compared with the right answers.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Page } from "./app";
import { embedded } from "./embedded";
import { FileButton, Menu, TextBox } from "./fields";
import { copy } from "./files";
import { verdict } from "./verdict";

export function Checker(page: Page): JSX.Element {
  const { store, sheet } = page;
  // The first map that differs is shown once, even if a slow search finds it late.
  const wrongMap = verdict(page)?.map;
  useLayoutEffect(() => {
    if (wrongMap !== undefined && wrongMap !== sheet.blamed)
      store.change({ index: wrongMap, blamed: wrongMap });
  }, [wrongMap, sheet.blamed]);
  const check = (): void => store.change({ isChecked: true, blamed: null });
  const copyInput = (): Promise<void> => copy(store, sheet.text, "Input copied.");

  return (
    <section id="checker" class="card">
      <h2>Check your program</h2>
      <p class="quiet">
        Run your program on the input above, or on a test made to catch a common mistake.
      </p>
      <div class="row">
        <Menu
          id="tests"
          title="Take a test"
          inputs={embedded.content[sheet.puzzle].tests}
          text={sheet.text}
          onLoad={(text) => store.load(text)}
        />
        <button id="copy-input" type="button" onClick={copyInput}>
          Copy input
        </button>
      </div>
      <TextBox store={store} part="output" placeholder="Paste or drop what your program printed" />
      <div class="row spread">
        <button id="check" type="button" class="primary" onClick={check}>
          Check
        </button>
        <FileButton store={store} part="output" />
      </div>
    </section>
  );
}
