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
import { verdict } from "./verdict";

export function MapCard(page: Page): JSX.Element {
  const { store, sheet, index, explaining } = page;
  const choices = brushes(sheet);
  const [wanted, setBrush] = useState("");
  const brush = (choices.find(([symbol]) => symbol === wanted) ?? choices[0])?.[0] ?? "";
  const picture = usePicture(page);
  const solved = explaining.view?.isSolved ? explaining.view : null;
  const playback = usePlayback(solved);
  const found = verdict(page);
  const isStale = picture !== explaining.view;
  return (
    <section class="card" aria-label="Map">
      <div id="top">
        <h2 id="headline" aria-live="polite">
          Map {index + 1}: {outcome(page)}
        </h2>
        <Status {...page} />
      </div>
      <div class="row spread">
        <Choices id="brushes" label="Brush" choices={choices} chosen={brush} onChoose={setBrush} />
        <span class="row">
          <button
            id="undo"
            type="button"
            disabled={store.history.past.length === 0}
            onClick={() => store.undo()}
          >
            Undo
          </button>
          <button
            id="redo"
            type="button"
            disabled={store.history.future.length === 0}
            onClick={() => store.redo()}
          >
            Redo
          </button>
        </span>
      </div>
      <div id="map-and-verdict">
        <Board
          store={store}
          picture={picture}
          isStale={isStale}
          brush={brush}
          traveller={playback.step}
        >
          {found?.map === index && (
            <p id="map-verdict" class="wrong">
              {found.words}
            </p>
          )}
        </Board>
      </div>
      <Player {...playback} walk={PUZZLES[sheet.puzzle].walk} />
      <p id="board-help" class="quiet">
        <span class="with-mouse">
          Click or drag to paint, and drag the ends to move them. By keyboard, arrows move, Space
          paints and Ctrl+Z undoes.
        </span>
        <span class="with-finger">Tap a cell to paint it. Each end has a brush that moves it.</span>
      </p>
      <pre id="itinerary" class="room">
        {solved?.itinerary.replace(/^ {2}/gm, "")}
      </pre>
    </section>
  );
}

/** The present map's picture or, until that is worth showing, the last one. */
function usePicture({ explaining, isSlow }: Page): View | null {
  const last = useRef<View | null>(null);
  const { view, status } = explaining;
  const hasRoute = view?.isSolved || view?.unproven;
  if (status !== "running" || (view && (hasRoute || isSlow || !last.current))) last.current = view;
  return last.current;
}

function outcome({ sheet, explaining }: Page): string {
  const { view, status } = explaining;
  if (view?.isSolved)
    return view.answer === null ? "no route" : counted(view.answer, PUZZLES[sheet.puzzle].unit);
  return { running: "solving…", done: "not read", cancelled: "cancelled", failed: "not solved" }[
    status
  ];
}

/** It keeps its room when it is empty, so that the map below holds still. */
function Status({ index, answering, explaining, isSlow, cancel, retry }: Page): JSX.Element {
  const stopped = [explaining, answering].find(({ status }) =>
    ["cancelled", "failed"].includes(status),
  );
  if (isSlow) {
    const isOnShownMap = explaining.status === "running";
    const { progress } = isOnShownMap ? explaining : answering;
    const map = isOnShownMap ? index : progress?.map;
    const bounds =
      progress && `: best ${progress.best ?? "none yet"}, lower bound ${progress.lowerBound}`;
    return (
      <div id="status">
        <span id="progress" class="quiet">
          Solving{map !== undefined && ` map ${map + 1}`}
          {bounds}
        </span>
        <button key="cancel" id="cancel" type="button" onClick={cancel}>
          Cancel
        </button>
      </div>
    );
  }
  if (!stopped) return <div id="status" />;
  // This button takes Cancel's place, so the second half of a double click lands on it.
  const onClick = ({ detail }: MouseEvent): void => {
    if (detail <= 1) retry();
  };
  return (
    <div id="status">
      <span id="stopped" class="quiet">
        {stopped.failure ? `The solver stopped: ${stopped.failure}` : "Cancelled"}
      </span>
      <button key="retry" id="retry" type="button" onClick={onClick}>
        Solve again
      </button>
    </div>
  );
}
