// The library's SVG, cut into the map and the entries of its legend.

import type { Cell, View } from "./protocol";

/** Units to a cell in the picture's group of class `map`. */
export const CELL = 10;
const RULER_PIXELS = 32;
const LEGEND_PIXELS = 24;
/** On a map of small cells, the traveller keeps this radius. */
const TRAVELLER_PIXELS = 9;
/** A larger picture would make the whole page slow. */
export const LARGEST_SHOWN = 400;
const SVG = "http://www.w3.org/2000/svg";

export interface Picture {
  map: SVGGElement;
  legend: SVGGElement[];
  viewBox: string;
  travellerRadius: number;
}

export function isDrawable(view: View): boolean {
  return view.svg !== null && Math.max(view.rows, view.cols) <= LARGEST_SHOWN;
}

export function parsePicture(view: View): Picture {
  const whole = new DOMParser().parseFromString(view.svg ?? "", "image/svg+xml");
  const [map, ...legend] = whole.querySelectorAll<SVGGElement>(".map, .map ~ g");
  if (!map) throw new Error("the picture has no map");
  // Cropped by the map's size alone, so that it holds still while it is painted.
  const pixel = 1 / (map.transform.baseVal.consolidate()?.matrix.a ?? 1);
  const margin = RULER_PIXELS * pixel;
  const width = CELL * view.cols + 2 * margin;
  const height = CELL * view.rows + margin + pixel;
  for (const group of [map, ...legend]) group.removeAttribute("transform");
  const travellerRadius = Math.max(0.42 * CELL, TRAVELLER_PIXELS * pixel);
  const viewBox = `${-margin} ${-margin} ${width} ${height}`;
  return { map, legend, viewBox, travellerRadius };
}

/** Each entry is a picture of its own, so that it keeps a readable size and wraps on a phone. */
export function showLegend(row: HTMLElement, entries: SVGGElement[]): void {
  row.replaceChildren();
  for (const entry of entries) {
    const svg = document.createElementNS(SVG, "svg");
    svg.append(entry);
    row.append(svg);
    const width = entry.getBBox().width + LEGEND_PIXELS / 2;
    svg.setAttribute("viewBox", `0 ${-LEGEND_PIXELS / 2} ${width} ${LEGEND_PIXELS}`);
    svg.setAttribute("height", String(LEGEND_PIXELS));
  }
}

/** The cell under a pointer, if there is one. */
export function cellAt(
  { clientX, clientY }: PointerEvent,
  map: SVGGElement,
  view: View,
): Cell | null {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM()?.inverse());
  const row = Math.floor(y / CELL);
  const col = Math.floor(x / CELL);
  return row >= 0 && row < view.rows && col >= 0 && col < view.cols ? { row, col } : null;
}
