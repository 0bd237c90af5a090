// A passing message. It appears where the user is, stays in view at any zoom, and takes no tap.

import { element } from "./dom";

const NOTICE_MS = 6000;
/** From the place that it speaks of, and from the edges of the screen. */
const GAP_PIXELS = 24;
const MARGIN_PIXELS = 8;

let timer = 0;
/** Where the user last pointed, unless a key was pressed since. */
let pointer: DOMPoint | null = null;
let anchor = new DOMPoint();

export function followUser(): void {
  for (const type of ["pointerdown", "pointermove", "drop"] as const) {
    const note = ({ clientX, clientY }: MouseEvent): void => {
      pointer = new DOMPoint(clientX, clientY);
    };
    addEventListener(type, note, true);
  }
  const forget = (): void => {
    pointer = null;
  };
  addEventListener("keydown", forget, true);
  for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, place);
}

/** Screen readers announce it too. */
export function notify(message: string, near?: Element): void {
  const notice = element("notice", HTMLElement);
  const box = (near ?? document.activeElement ?? document.body).getBoundingClientRect();
  anchor = (near ? null : pointer) ?? new DOMPoint(box.left + box.width / 2, box.top);
  notice.textContent = message;
  place();
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
}

function place(): void {
  if (!visualViewport) return;
  const { offsetLeft, offsetTop, width, height, scale } = visualViewport;
  const notice = element("notice", HTMLElement);
  const margin = MARGIN_PIXELS / scale;
  notice.style.maxWidth = `min(30rem, ${width * scale - 2 * MARGIN_PIXELS}px)`;
  notice.style.scale = String(1 / scale);
  const size = notice.getBoundingClientRect();
  const within = (wanted: number, least: number, most: number): string =>
    `${Math.max(least + margin, Math.min(wanted, most - margin))}px`;
  const above = anchor.y - GAP_PIXELS / scale - size.height;
  notice.style.left = within(
    anchor.x - size.width / 2,
    offsetLeft,
    offsetLeft + width - size.width,
  );
  notice.style.top = within(above, offsetTop, offsetTop + height - size.height);
}
