// Stepping and playing through a route.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isDrawable } from "./picture";
import type { Step, View } from "./protocol";

/** A route plays at the slowest pace unless it would then outlast `LONGEST_PLAY_MS`. */
const SLOWEST_STEP_MS = 300;
const LONGEST_PLAY_MS = 15_000;
const FRAME_MS = 30;

interface Playback {
  step: Step | undefined;
  number: number;
  last: number;
  isPlaying: boolean;
  goTo: (number: number, isPlaying: boolean) => void;
}

/** A place on one view's route. Another view begins at its start. */
export function usePlayback(view: View | null): Playback {
  const start = { view, number: 0, isPlaying: false };
  const [latest, setLatest] = useState(start);
  const { number, isPlaying } = latest.view === view ? latest : start;
  const steps = view && isDrawable(view) ? view.steps : [];
  const last = Math.max(0, steps.length - 1);
  const goTo = (wanted: number, plays: boolean): void =>
    setLatest({
      view,
      number: Math.max(0, Math.min(wanted, last)),
      isPlaying: plays && wanted < last,
    });

  useEffect(() => {
    if (!isPlaying) return;
    const pace = Math.min(SLOWEST_STEP_MS, LONGEST_PLAY_MS / last);
    const began = performance.now();
    const timer = setInterval(
      () => goTo(number + Math.floor((performance.now() - began) / pace), true),
      FRAME_MS,
    );
    return () => clearInterval(timer);
  }, [view, isPlaying]);
  return { step: steps[number], number, last, isPlaying, goTo };
}

export function Player({
  step,
  number,
  last,
  isPlaying,
  goTo,
  walk,
}: Playback & { walk: string }): JSX.Element {
  const words = step
    ? `${step.by === "walk" ? walk : step.by} (${step.row}, ${step.col}), time ${step.time}`
    : "";
  const toggle = (): void => goTo(number === last ? 0 : number, !isPlaying);
  const stepBy = (steps: number): void => goTo(number + steps, false);
  return (
    <fieldset id="player" class="row" aria-label="Route" disabled={!step}>
      <button id="play" type="button" onClick={toggle}>
        {isPlaying ? "Pause" : "Play"}
      </button>
      <button id="step-back" type="button" aria-label="Step back" onClick={() => stepBy(-1)}>
        ‹
      </button>
      <button id="step-on" type="button" aria-label="Step on" onClick={() => stepBy(1)}>
        ›
      </button>
      <input
        id="step"
        type="range"
        min={0}
        max={last}
        value={number}
        aria-label="Step"
        aria-valuetext={words}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber, false)}
      />
      <span id="step-words" class="quiet">
        {words}
      </span>
    </fieldset>
  );
}
