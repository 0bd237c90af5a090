// The shown map: its answer, how its search stands, its picture and its route.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Page } from "./app";
import { Board } from "./board";
import { counted } from "./dom";
import { Choices } from "./fields";
import { Player, usePlayback } from "./player";
import type { View } from "./protocol";
import { brushes, PUZZLES } from "./puzzles";
import { isCancelled } from "./search";
import { Standing } from "./standing";
import { Status } from "./status";

export function MapCard(page: Page): JSX.Element {
  const { store, sheet, index, explaining } = page;
  const choices = brushes(sheet);
  const [wanted, setBrush] = useState("");
  const brush = (choices.find(([symbol]) => symbol === wanted) ?? choices[0])?.[0] ?? "";
  const picture = usePicture(page);
  const solved = explaining.view?.isSolved ? explaining.view : null;
  const playback = usePlayback(solved);
  const { past, future } = store.history;
  const isStale = picture !== explaining.view;
  return (
    <section id="map-card" class="card" aria-label="Map">
      <div id="top">
        <h2 id="headline" aria-live="polite">
          Map {index + 1}: {outcome(page)}
        </h2>
        <Standing {...page} />
      </div>
      <div id="words">
        <Status {...page} />
        <p id="board-help" class="quiet">
          <span class="with-mouse">
            Click or drag to paint, and drag the ends to move them. By keyboard, arrows move, Space
            paints and Ctrl+Z undoes.
          </span>
          <span class="with-finger">
            Tap a cell to paint it. Each end has a brush that moves it.
          </span>
        </p>
      </div>
      <div class="row spread">
        <Choices id="brushes" label="Brush" choices={choices} chosen={brush} onChoose={setBrush} />
        <span class="row">
          <button id="undo" type="button" disabled={!past.length} onClick={() => store.undo()}>
            Undo
          </button>
          <button id="redo" type="button" disabled={!future.length} onClick={() => store.redo()}>
            Redo
          </button>
        </span>
      </div>
      <Board
        store={store}
        picture={picture}
        isStale={isStale}
        brush={brush}
        traveller={playback.step}
      />
      <Player {...playback} walk={PUZZLES[sheet.puzzle].walk} />
    </section>
  );
}

/** The present map's picture or, until that is worth showing, the last one. */
function usePicture({ explaining, isSlow }: Page): View | null {
  const last = useRef<View | null>(null);
  const { view, isRunning } = explaining;
  const hasRoute = view?.isSolved || view?.unproven;
  if (!isRunning || (view && (hasRoute || isSlow || !last.current))) last.current = view;
  return last.current;
}

function outcome({ sheet, index, table, explaining, isSlow }: Page): string {
  const { view, isRunning, failure } = explaining;
  const answer = table.answers[index];
  // A quick answer comes together with its picture.
  const isEarly = isRunning && !isSlow && !view?.isSolved;
  if (answer !== undefined && !isEarly)
    return answer === null ? "no route" : counted(answer, PUZZLES[sheet.puzzle].unit);
  if (isCancelled(sheet, table, index) && view) return "cancelled";
  if (isRunning || view?.isSolved) return "solving…";
  if (view && !failure && table.isRunning) return "solving…";
  return failure || view ? "not solved" : "not read";
}
