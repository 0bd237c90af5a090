// The picture with a cursor and a traveller on top, and the pointer and the keys on it.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { shownRows } from "./edits";
import { Stroke } from "./painting";
import { CELL, cellAt, isDrawable, parsePicture, showLegend } from "./picture";
import type { Cell, Step, View } from "./protocol";
import type { Store } from "./store";

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Props {
  store: Store;
  picture: View | null;
  /** Whether the picture is of an earlier question. */
  isStale: boolean;
  brush: string;
  traveller: Step | undefined;
}

export function Board(props: Props): JSX.Element {
  const view = props.picture;
  if (view && isDrawable(view)) return <DrawnBoard {...props} view={view} />;
  const words =
    !view || props.isStale
      ? "There is no map to draw yet."
      : `This map is ${view.rows} by ${view.cols} cells, too large to draw here.` +
        (view.svg === null ? "" : " You can still save its picture.");
  return (
    <>
      <p id="board" class="empty">
        {words}
      </p>
      <div id="legend" />
    </>
  );
}

function DrawnBoard({
  store,
  view,
  isStale,
  brush,
  traveller,
}: Props & { view: View }): JSX.Element {
  const picture = useMemo(() => parsePicture(view), [view]);
  const holder = useRef<SVGGElement>(null);
  const legend = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    holder.current?.replaceChildren(picture.map);
    if (legend.current) showLegend(legend.current, picture.legend);
  }, [picture]);

  const [wanted, setCursor] = useState<Cell | null>(null);
  const clamp = ({ row, col }: Cell): Cell => ({
    row: Math.max(0, Math.min(row, view.rows - 1)),
    col: Math.max(0, Math.min(col, view.cols - 1)),
  });
  const cursor = clamp(wanted ?? { row: 0, col: 0 });
  const begin = (cell: Cell): Stroke | null => {
    setCursor(cell);
    return Stroke.begin(store, view, cell, brush);
  };

  const stroke = useRef<Stroke | null>(null);
  // A finger may be about to scroll or pinch, so it paints only if it turns out to have tapped.
  const touched = useRef<Cell | null>(null);
  const onPointerDown = (event: PointerEvent, frame: HTMLElement): void => {
    const cell = event.button === 0 ? cellAt(event, picture.map, view) : null;
    const isMouse = event.pointerType === "mouse";
    touched.current = !isMouse && event.isPrimary ? cell : null;
    if (!cell || !isMouse) return;
    frame.focus({ preventScroll: true });
    frame.setPointerCapture(event.pointerId);
    stroke.current = begin(cell);
  };
  const onClick = (): void => {
    if (touched.current) begin(touched.current)?.end();
    touched.current = null;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (arrow) setCursor(clamp({ row: cursor.row + arrow[0], col: cursor.col + arrow[1] }));
    else if (event.key === " " || event.key === "Enter") begin(cursor)?.end();
    else return;
    event.preventDefault();
  };
  const symbol = shownRows(store.sheet)?.[cursor.row]?.[cursor.col];

  return (
    <>
      <div
        id="board"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys
        tabIndex={0}
        role="application"
        aria-label="The map"
        aria-describedby="board-help"
        aria-busy={isStale}
        onPointerDown={(event) => onPointerDown(event, event.currentTarget)}
        onPointerMove={(event) => stroke.current?.moveTo(cellAt(event, picture.map, view))}
        onLostPointerCapture={() => {
          stroke.current?.end();
          stroke.current = null;
        }}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <svg viewBox={picture.viewBox} aria-hidden="true">
          <g ref={holder} />
          <rect
            id="cursor"
            x={cursor.col * CELL}
            y={cursor.row * CELL}
            width={CELL}
            height={CELL}
          />
          {traveller && traveller.by !== "start" && (
            <circle
              id="traveller"
              cx={(traveller.col + 0.5) * CELL}
              cy={(traveller.row + 0.5) * CELL}
              r={picture.travellerRadius}
            />
          )}
        </svg>
      </div>
      <div id="legend" class="row room" aria-hidden="true" ref={legend} />
      <span id="cursor-place" class="unseen" aria-live="polite">
        {wanted && symbol && `(${cursor.row}, ${cursor.col}): ${symbol}`}
      </span>
    </>
  );
}
