// Controls that several parts of the page use.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { MOST_EDITABLE_CHARACTERS } from "./edits";
import type { NamedInput } from "./embedded";
import { admits, openFiles, take } from "./files";
import type { Part, Sheet, Store } from "./store";

const MOST_EDITABLE_LINES = 2000;
const PREVIEW_CHARACTERS = 2000;
/** Typing is undone back to the last pause of this length. */
const TYPING_PAUSE_MS = 1000;

/** Radio buttons that look like one row of keys. */
export function Choices<Value extends string>(props: {
  id: string;
  label: string;
  choices: (readonly [Value, string])[];
  chosen: Value;
  onChoose: (value: Value) => void;
}): JSX.Element {
  return (
    <fieldset id={props.id} class="choices" aria-label={props.label}>
      {props.choices.map(([value, name]) => (
        <label key={value}>
          <input
            type="radio"
            name={props.id}
            value={value}
            checked={value === props.chosen}
            onChange={() => props.onChoose(value)}
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

/** It shows its title unless `text` is one of its inputs. */
export function Menu(props: {
  id: string;
  title: string;
  inputs: NamedInput[];
  text: string;
  onLoad: (text: string) => void;
}): JSX.Element {
  const onChange = (menu: HTMLSelectElement): void => {
    const chosen = props.inputs[Number(menu.value)];
    if (chosen) props.onLoad(chosen.text);
  };
  const shown = props.inputs.findIndex(({ text }) => text === props.text);
  return (
    <select
      id={props.id}
      aria-label={props.title}
      value={shown}
      onChange={(event) => onChange(event.currentTarget)}
    >
      <option value={-1} disabled>
        {props.title}…
      </option>
      {props.inputs.map(({ name }, number) => (
        <option key={name} value={number}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** Each keystroke takes effect. It is a text field, since the wheel would turn a number's. */
export function NumberField(props: {
  store: Store;
  id: string;
  label: string;
  /** `undefined` disables it. */
  value: number | undefined;
  most: number;
  onChange: (value: number) => void;
}): JSX.Element {
  const { store, value } = props;
  // What was typed stays until the field is left, or something else changes the sheet.
  const [latest, setDraft] = useState({ text: "", original: 0, sheet: null as Sheet | null });
  const draft = latest.sheet === store.sheet ? latest : null;
  const onInput = (text: string): void => {
    const original = draft?.original ?? value ?? 1;
    const most = Math.max(props.most, original);
    const isValid = /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most;
    props.onChange(isValid ? Number(text) : original);
    if (!isValid && text) store.tell(`${props.label} takes a number from 1 to ${most}.`);
    setDraft({ text, original, sheet: store.sheet });
  };
  return (
    <label>
      {props.label}{" "}
      <input
        id={props.id}
        inputMode="numeric"
        autocomplete="off"
        disabled={value === undefined}
        value={draft?.text ?? value ?? ""}
        onInput={(event) => onInput(event.currentTarget.value)}
        onBlur={() => setDraft({ ...latest, sheet: null })}
      />
    </label>
  );
}

export function FileButton({ store, part }: { store: Store; part: Part }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    openFiles(store, [...(field.files ?? [])], part);
    field.value = "";
  };
  return (
    <>
      <button id={`open-${part}`} type="button" onClick={() => chooser.current?.click()}>
        Open {part}
      </button>
      <input id={`${part}-file`} type="file" multiple hidden ref={chooser} onChange={open} />
    </>
  );
}

/** It shows only the beginning of a large text, which a browser would take minutes over. */
export function TextBox(props: { store: Store; part: Part; placeholder: string }): JSX.Element {
  const { store, part } = props;
  const whole = part === "input" ? store.sheet.text : store.sheet.output;
  const isLocked = isLarge(whole);
  const typing = useRef({ lastKey: 0 });
  const isAllSelected = useRef(false);
  const onBeforeInput = ({ selectionStart, selectionEnd, value }: HTMLTextAreaElement): void => {
    isAllSelected.current = selectionEnd - selectionStart === value.length;
  };
  const onInput = (text: string): void => {
    if (performance.now() - typing.current.lastKey > TYPING_PAUSE_MS)
      typing.current = { lastKey: 0 };
    typing.current.lastKey = performance.now();
    store.type(part, text, isAllSelected.current, { gesture: typing.current });
    // One insertion of several lines can come as several events.
    isAllSelected.current = false;
  };
  const onPaste = (event: ClipboardEvent, box: HTMLTextAreaElement): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    const before = box.value.slice(0, box.selectionStart);
    const after = box.value.slice(box.selectionEnd);
    const isWhole = isLocked || before + after === "";
    const text = isWhole ? pasted : before + pasted + after;
    typing.current = { lastKey: 0 };
    // The browser does a small insertion itself, and so keeps the caret.
    if (!isWhole && !isLarge(text)) return;
    event.preventDefault();
    if (pasted === "" || !admits(store, text.length, part)) return;
    if (isWhole) take(store, text, part);
    else store.type(part, text, false);
  };
  // A box turns every line end into LF, and setting another value would move its caret.
  const lineEnd = part === "output" ? /\r\r\n|\r\n?/g : /\r\n?/g;
  const shown = (isLocked ? whole.slice(0, PREVIEW_CHARACTERS) : whole).replace(lineEnd, "\n");
  return (
    <div class="text-box">
      <textarea
        id={part}
        aria-label={part === "input" ? "Input" : "Your program's output"}
        placeholder={props.placeholder}
        wrap="off"
        spellcheck={false}
        autocomplete="off"
        readOnly={isLocked}
        value={shown}
        onBeforeInput={(event) => onBeforeInput(event.currentTarget)}
        onInput={(event) => onInput(event.currentTarget.value)}
        onPaste={(event) => onPaste(event, event.currentTarget)}
      />
      {isLocked && (
        <p class="quiet">
          Only the beginning of this large text is shown. A paste replaces it.{" "}
          <button type="button" onClick={() => take(store, "", part)}>
            Clear
          </button>
        </p>
      )}
    </div>
  );
}

function isLarge(text: string): boolean {
  return (
    text.length > MOST_EDITABLE_CHARACTERS || text.split(/\r\n?|\n/).length > MOST_EDITABLE_LINES
  );
}
