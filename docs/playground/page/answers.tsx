// The error if there is one, and the list of answers, in which a map is picked.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Page } from "./app";
import { counted, cut } from "./dom";
import { NumberField } from "./fields";
import type { PuzzleName, Refusal } from "./protocol";
import { answerLine, PUZZLES } from "./puzzles";
import { isCancelled, type Search } from "./search";
import type { Sheet } from "./store";

/** The list shows the block of so many that holds the picked map. */
const BLOCK = 20;
/** Characters shown on each side of an error's place. */
const EXCERPT = 24;

export function Answers({ store, sheet, index, table }: Page): JSX.Element {
  const { answers, contents } = table;
  const refusal = contents?.refusal;
  const fits = refusal?.fits;
  const first = index - (index % BLOCK);
  const length = Math.min(BLOCK, (contents?.maps ?? 0) - first);
  const block = Array.from({ length }, (_, offset) => first + offset);
  const moveTo = (puzzle: PuzzleName): void => {
    store.choose(puzzle);
    store.load(sheet.text);
  };

  // Only the frame scrolls, never the page.
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const picked = frame.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (!frame.current) return;
    const { scrollTop, clientHeight } = frame.current;
    const top = picked?.offsetTop ?? 0;
    const least = top + (picked?.offsetHeight ?? 0) - clientHeight;
    frame.current.scrollTop = Math.max(least, Math.min(scrollTop, top));
  }, [index, contents]);
  // A new error comes into view, until a map is picked.
  useLayoutEffect(() => {
    if (refusal) frame.current?.scrollTo(0, 0);
  }, [refusal]);

  return (
    <div id="results" class="room" ref={frame}>
      {fits && (
        <button id="move" type="button" onClick={() => moveTo(fits)}>
          This reads as {PUZZLES[fits].title}. Take it there
        </button>
      )}
      <pre id="refusal" class="wrong">
        {refusal && refusalText(refusal, sheet)}
      </pre>
      <fieldset id="answers" aria-label="Answers">
        {block.map((map) => {
          const answer = answers[map];
          const unknown = isCancelled(sheet, table, map) ? "cancelled" : "…";
          return (
            <button
              key={map}
              type="button"
              aria-pressed={map === index}
              onClick={() => store.change({ index: map })}
            >
              Map {map + 1}:{" "}
              <strong>{answer === undefined ? unknown : answerLine(sheet.puzzle, answer)}</strong>
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}

export function MapPicker({ store, index, table }: Page): JSX.Element {
  const maps = table.contents?.maps ?? 0;
  const previous = Math.min(index, maps) - 1;
  const show = (wanted: number): void => store.change({ index: wanted });
  return (
    <div id="picker" class="row">
      <NumberField
        store={store}
        id="map-number"
        label="Show map"
        value={maps > 0 ? index + 1 : undefined}
        most={maps}
        onChange={(number) => show(number - 1)}
      />
      <button id="previous" type="button" disabled={previous < 0} onClick={() => show(previous)}>
        Previous
      </button>
      <button id="next" type="button" disabled={index + 1 >= maps} onClick={() => show(index + 1)}>
        Next
      </button>
      <span id="map-count" class="quiet">
        {extent(table)}
      </span>
    </div>
  );
}

/** How many maps there are, and how many are answered unless that is all. */
function extent({ contents, answered }: Search): string {
  if (!contents) return "";
  const maps = counted(contents.maps, "map") + (contents.refusal ? " before the error" : "");
  return answered < contents.maps ? `${maps}, ${answered.toLocaleString("en")} answered` : maps;
}

function refusalText({ message, line, column, hint }: Refusal, sheet: Sheet): string {
  const lines = [sheet.fileError ?? message];
  const characters = sheet.text.split(/\r\n|\r|\n/, line).at(-1) ?? "";
  const first = Math.max(0, column - 1 - EXCERPT);
  const excerpt = cut(characters.slice(first), column + EXCERPT - first).replace(/\s/g, " ");
  if (excerpt) lines.push(excerpt, `${" ".repeat(column - 1 - first)}^`);
  if (hint) lines.push(`Hint: ${hint}`);
  return lines.join("\n");
}
