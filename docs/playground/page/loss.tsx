// What the latest step took away, and the way back.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Page } from "./app";
import { notify } from "./notice";

export function Loss({ store }: Page): JSX.Element {
  const change = store.loss;
  const line = useRef<HTMLDivElement>(null);
  // A test is picked, or a file dropped, far from this line.
  useEffect(() => {
    const box = line.current?.getBoundingClientRect();
    const isInView = box && box.top >= 0 && box.bottom <= innerHeight;
    if (change && !isInView) notify(`${change.loss} Undo brings it back.`);
  }, [change]);
  return (
    <div id="loss" role="status" ref={line}>
      {change && (
        <>
          <span>{change.loss}</span>
          <button id="undo-loss" type="button" onClick={() => store.undo()}>
            Undo
          </button>
        </>
      )}
    </div>
  );
}
