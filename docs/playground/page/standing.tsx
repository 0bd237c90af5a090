// How the searches stand, and the button that cancels them or takes them up again.

import type { JSX } from "preact";
import type { Page } from "./app";
import { counted } from "./dom";
import { isCancelled, isComplete } from "./search";
import { NOT_CANCELLED } from "./store";

/** It keeps its room when it is empty, so that the map holds still. */
export function Standing(page: Page): JSX.Element {
  const unproven = page.explaining.view?.unproven;
  const canCancel = page.isSlow && (isFindingRoute(page) || isAnswering(page));
  // One button does both, so the second half of a double click must not undo the first.
  const toggle = ({ detail }: MouseEvent): void => {
    if (detail > 1) return;
    if (canCancel) cancel(page);
    else page.store.change(NOT_CANCELLED);
  };
  return (
    <div id="standing">
      <span class="quiet">
        <span id="progress">{progress(page)}</span>{" "}
        {unproven && (
          <span id="unproven">
            Not yet proven: {counted(unproven.length, "step")}, bound{" "}
            {unproven.lowerBound.toLocaleString("en")}
          </span>
        )}
      </span>
      {(canCancel || canResume(page)) && (
        <button id={canCancel ? "cancel" : "retry"} type="button" onClick={toggle}>
          {canCancel ? "Cancel" : "Solve again"}
        </button>
      )}
    </div>
  );
}

function progress(page: Page): string {
  const { sheet, index, table, explaining, isSlow } = page;
  const failure = explaining.failure ?? table.failure;
  if (failure) return `The solver stopped: ${failure}`;
  if (isSlow && isFindingRoute(page)) return `Finding the route of map ${index + 1}.`;
  const isUnsolved = (map: number): boolean =>
    table.answers[map] === undefined && !isCancelled(sheet, table, map);
  const map = explaining.isRunning && table.answers[index] === undefined ? index : table.mapInHand;
  if (isSlow && map !== null && isUnsolved(map)) return `Solving map ${map + 1}.`;
  if (canResume(page)) return "Cancelled.";
  return isSlow ? "Solving." : "";
}

function isAnswering({ sheet, table }: Page): boolean {
  return sheet.solvedAtCancel === null && !isComplete(table);
}

/** That of the shown map, whose answer is known. */
function isFindingRoute({ sheet, index, table, explaining }: Page): boolean {
  if (table.answers[index] === undefined || sheet.cancelledRoutes.includes(index)) return false;
  return explaining.isRunning && !explaining.view?.isSolved;
}

function canResume({ sheet, index, table, explaining }: Page): boolean {
  const lacksAnswers = sheet.solvedAtCancel !== null && !isComplete(table);
  const lacksRoute = sheet.cancelledRoutes.includes(index) && !explaining.view?.isSolved;
  return lacksAnswers || lacksRoute;
}

function cancel(page: Page): void {
  const { store, sheet, index, table } = page;
  if (isAnswering(page)) store.change({ solvedAtCancel: Object.keys(table.answers).map(Number) });
  if (isFindingRoute(page)) store.change({ cancelledRoutes: [...sheet.cancelledRoutes, index] });
}
