// Where the question comes from: its text and its options. Also the ways to take it away.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Answers, MapPicker } from "./answers";
import type { Page } from "./app";
import { resize, shownRows } from "./edits";
import { embedded } from "./embedded";
import { Menu, NumberField, TextBox } from "./fields";
import { readFiles, save } from "./files";
import { copyLink } from "./links";
import { Loss } from "./loss";
import { notify } from "./notice";
import { LARGEST_SHOWN } from "./picture";
import { PUZZLES, toFinish } from "./puzzles";

export function Input(page: Page): JSX.Element {
  const { store, sheet, index, explaining } = page;
  const chooser = useRef<HTMLInputElement>(null);
  const load = (text: string): void => store.load(text);
  const open = (field: HTMLInputElement): void => {
    readFiles([...(field.files ?? [])], load);
    field.value = "";
  };
  const savePicture = (): void => {
    const { view } = explaining;
    if (!view?.isSolved) notify("There is no solved map to save.");
    else if (view.svg === null) notify("A picture shows at most side 2,000.");
    else save(`${sheet.puzzle}-map-${index + 1}.svg`, view.svg, "image/svg+xml");
  };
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
            onLoad={load}
          />
          <button id="open" type="button" onClick={() => chooser.current?.click()}>
            Open a file
          </button>
          <input
            id="file"
            type="file"
            multiple
            hidden
            ref={chooser}
            onChange={(event) => open(event.currentTarget)}
          />
        </span>
      </div>
      <TextBox
        id="input"
        label="Input"
        placeholder="Type, paste or drop maps here"
        text={sheet.text}
        onEdit={(text, gesture) => store.change({ text }, { gesture })}
        onReplace={load}
      />
      <Answers {...page} />
      <MapPicker {...page} />
      <Options {...page} />
      <Loss {...page} />
      <div class="row">
        <button id="copy-link" type="button" onClick={() => copyLink(sheet)}>
          Copy link
        </button>
        <button
          id="save-input"
          type="button"
          onClick={() => save(`${sheet.puzzle}.in`, sheet.text, "text/plain")}
        >
          Save input
        </button>
        <button id="save-picture" type="button" onClick={savePicture}>
          Save picture
        </button>
      </div>
    </section>
  );
}

function Options({ store, sheet, explaining }: Page): JSX.Element {
  const rows = shownRows(sheet);
  const size = rows ? { rows: rows.length, cols: rows[0]?.length } : explaining.view;
  const { otherReading } = PUZZLES[sheet.puzzle];
  return (
    <div class="row">
      <NumberField
        id="rows"
        label="Rows"
        value={size?.rows}
        most={Math.max(LARGEST_SHOWN, size?.rows ?? 0)}
        onEnter={(height) => resize(store, { height })}
      />
      <NumberField
        id="cols"
        label="Columns"
        value={size?.cols}
        most={Math.max(LARGEST_SHOWN, size?.cols ?? 0)}
        onEnter={(width) => resize(store, { width })}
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
