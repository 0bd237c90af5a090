// Where the question comes from: its text and its options. Also the ways to take it away.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Answers, MapPicker } from "./answers";
import type { Page } from "./app";
import { isResizing, resize, rowsOfAnySize, shownRows } from "./edits";
import { embedded } from "./embedded";
import { FileButton, Menu, NumberField, TextBox } from "./fields";
import { save } from "./files";
import { copyLink } from "./links";
import { LARGEST_SHOWN } from "./picture";
import type { Job } from "./protocol";
import { PUZZLES, toFinish } from "./puzzles";

export function Input(page: Page): JSX.Element {
  const { store, sheet } = page;
  const saveInput = (): void => save(`${sheet.puzzle}.in`, sheet.text, "text/plain");
  return (
    <section class="card">
      <div class="row spread">
        <h2>Input</h2>
        <span class="row">
          <Menu
            id="ready-made"
            title="Ready-made"
            inputs={embedded.content[sheet.puzzle].maps}
            text={sheet.text}
            onLoad={(text) => store.load(text)}
          />
          <FileButton store={store} part="input" />
        </span>
      </div>
      <TextBox store={store} part="input" placeholder="Type, paste or drop maps here" />
      <Answers {...page} />
      <MapPicker {...page} />
      <Options {...page} />
      <div class="row">
        <button id="copy-link" type="button" onClick={() => copyLink(store)}>
          Copy link
        </button>
        <button id="save-input" type="button" onClick={saveInput}>
          Save input
        </button>
        <SavePicture {...page} />
      </div>
    </section>
  );
}

/** A tap that comes before the picture waits for it. */
function SavePicture({ store, sheet, index, explaining }: Page): JSX.Element {
  const { job, view, isRunning } = explaining;
  const [wanted, setWanted] = useState<Job | null>(null);
  const svg = view?.isSolved ? view.svg : null;
  useLayoutEffect(() => {
    if (!wanted) return;
    if (wanted === job && isRunning)
      return store.tell("The picture will be saved once it is solved.");
    setWanted(null);
    if (wanted !== job) return store.tell("No picture was saved, as the map changed first.");
    if (svg) save(`${sheet.puzzle}-map-${index + 1}.svg`, svg, "image/svg+xml");
    store.tell(svg ? null : "No picture was saved, as this map is unsolved or too large.");
  }, [wanted, job, isRunning]);
  const want = (): void => setWanted(job);
  return (
    <button id="save-picture" type="button" disabled={!svg && !isRunning} onClick={want}>
      Save picture
    </button>
  );
}

function Options({ store, sheet, explaining }: Page): JSX.Element {
  const rows = isResizing(store) ? rowsOfAnySize(sheet) : shownRows(sheet);
  const size = rows ? { rows: rows.length, cols: rows[0]?.length } : explaining.view;
  const { otherReading } = PUZZLES[sheet.puzzle];
  return (
    <div class="row">
      <NumberField
        store={store}
        id="rows"
        label="Rows"
        value={size?.rows}
        most={LARGEST_SHOWN}
        onChange={(height) => resize(store, { height })}
      />
      <NumberField
        store={store}
        id="cols"
        label="Columns"
        value={size?.cols}
        most={LARGEST_SHOWN}
        onChange={(width) => resize(store, { width })}
      />
      {sheet.puzzle === "gym-tour" && (
        <label>
          Finish{" "}
          <select
            id="finish"
            value={sheet.finish}
            onChange={(event) => store.change({ finish: toFinish(event.currentTarget.value) })}
          >
            <option value="goal">on the plateau</option>
            <option value="start">back at the start</option>
            <option value="anywhere">anywhere</option>
          </select>
        </label>
      )}
      {otherReading !== null && (
        <label id="reading-field" class="row">
          <input
            id="reading"
            type="checkbox"
            disabled={sheet.finish !== "goal"}
            checked={sheet.otherReading}
            onChange={(event) => store.change({ otherReading: event.currentTarget.checked })}
          />
          {otherReading}
        </label>
      )}
    </div>
  );
}
