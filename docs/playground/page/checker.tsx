// Where a program's output is pasted, to be compared with the right answers.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Page } from "./app";
import { embedded } from "./embedded";
import { Menu, TextBox } from "./fields";
import { copy } from "./files";
import { verdict } from "./verdict";

export function Checker(page: Page): JSX.Element {
  const { store, sheet } = page;
  const found = verdict(page);

  // A click is followed through once its verdict is known, which may be at the end of a search.
  const [isAwaited, setIsAwaited] = useState(false);
  useLayoutEffect(() => {
    if (!isAwaited || found?.kind === "waiting") return;
    if (found?.map !== undefined && found.map !== page.index) {
      store.change({ index: found.map });
      return;
    }
    setIsAwaited(false);
    const id = found?.map === undefined ? "verdict" : "map-and-verdict";
    if (found) document.getElementById(id)?.scrollIntoView({ block: "nearest" });
  });
  const check = (): void => {
    store.change({ isChecked: true });
    setIsAwaited(true);
  };
  const copyInput = (): Promise<void> =>
    copy(
      sheet.text,
      "Input copied.",
      "This browser does not allow copying. Save the input instead.",
    );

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
      <TextBox
        id="output"
        label="Your program's output"
        placeholder="Paste or drop what your program printed"
        text={sheet.output}
        onEdit={(output, gesture) => store.change({ output }, { gesture })}
        onReplace={(output) => store.replace({ output })}
      />
      <div class="row">
        <button id="check" type="button" class="primary" onClick={check}>
          Check
        </button>
      </div>
      <p id="verdict" role="status" class={found?.kind}>
        {found?.words}
      </p>
    </section>
  );
}
