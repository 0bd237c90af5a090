// Controls that several parts of the page use.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { MOST_EDITABLE_CHARACTERS } from "./edits";
import type { NamedInput } from "./embedded";
import { admits } from "./files";
import { notify } from "./notice";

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

/** What is typed stays until it is entered, and is then applied or refused. */
export function NumberField(props: {
  id: string;
  label: string;
  /** `undefined` disables it. */
  value: number | undefined;
  most: number;
  onEnter: (value: number) => void;
}): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const enter = (field: HTMLInputElement): void => {
    setDraft(null);
    if (field.checkValidity()) props.onEnter(field.valueAsNumber);
    else notify(`${props.label}: ${field.validationMessage}`, field);
  };
  return (
    <label>
      {props.label}{" "}
      <input
        id={props.id}
        type="number"
        min={1}
        max={props.most}
        required
        data-draft={draft === null ? undefined : ""}
        disabled={props.value === undefined}
        value={draft ?? props.value ?? ""}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => enter(event.currentTarget)}
        onBlur={() => setDraft(null)}
      />
    </label>
  );
}

/** It shows only the beginning of a large text, which a browser would take minutes over. */
export function TextBox(props: {
  id: string;
  label: string;
  placeholder: string;
  text: string;
  onEdit: (text: string, gesture: object | null) => void;
  onReplace: (text: string) => void;
}): JSX.Element {
  const isLocked = isLarge(props.text);
  const typing = useRef({ lastKey: 0 });
  const onInput = (text: string): void => {
    if (performance.now() - typing.current.lastKey > TYPING_PAUSE_MS)
      typing.current = { lastKey: 0 };
    typing.current.lastKey = performance.now();
    props.onEdit(text, typing.current);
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
    if (pasted === "" || !admits(text.length)) return;
    if (isWhole) props.onReplace(text);
    else props.onEdit(text, null);
  };
  // A box turns every line end into LF, and setting another value would move its caret.
  const shown = (isLocked ? props.text.slice(0, PREVIEW_CHARACTERS) : props.text).replace(
    /\r\n?/g,
    "\n",
  );
  return (
    <div class="text-box">
      <textarea
        id={props.id}
        aria-label={props.label}
        placeholder={props.placeholder}
        wrap="off"
        spellcheck={false}
        autocomplete="off"
        readOnly={isLocked}
        value={shown}
        onInput={(event) => onInput(event.currentTarget.value)}
        onPaste={(event) => onPaste(event, event.currentTarget)}
      />
      {isLocked && (
        <p class="quiet">
          Only the beginning of this large text is shown. A paste replaces it.{" "}
          <button type="button" onClick={() => props.onReplace("")}>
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
