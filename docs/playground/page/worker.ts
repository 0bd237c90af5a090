// Solves off the main thread. Its first message is the compiled solvers, and the rest are orders.

import { answers, contents, explain, initSync } from "../generated/solvers.js";
import type { Answer, Order, Reply, View } from "./protocol";

/** More messages than this would only keep the page busy. */
const REPORT_EVERY_MS = 100;

function reply(message: Reply): void {
  postMessage(message);
}

function work({ question, index, slowMaps }: Order): void {
  // The answers of some maps in a row, from `first` on.
  let unsent: Answer[] = [];
  let first = 0;
  let lastReport = performance.now();
  const sendAnswers = (): void => {
    if (unsent.length > 0) reply({ kind: "answers", first, answers: unsent });
    unsent = [];
  };
  const isDue = (): boolean => {
    const due = performance.now() - lastReport >= REPORT_EVERY_MS;
    if (due) lastReport = performance.now();
    return due;
  };
  const onProgress = (map: number): void => {
    if (!isDue()) return;
    sendAnswers();
    reply({ kind: "progress", map });
  };
  const onAnswer = (map: number, answer: Answer): void => {
    if (map !== first + unsent.length) sendAnswers();
    if (unsent.length === 0) first = map;
    unsent.push(answer);
    if (isDue()) sendAnswers();
  };

  if (index !== undefined) {
    const onlyEasy = slowMaps !== undefined;
    explain(question, index, onlyEasy, (view: View) => reply({ kind: "view", view }), onProgress);
    return;
  }
  reply({ kind: "contents", contents: contents(question) });
  answers(question, slowMaps && Uint32Array.from(slowMaps), onAnswer, onProgress);
  sendAnswers();
}

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Order>) => {
  try {
    if (!("question" in data)) {
      initSync({ module: data });
      return;
    }
    work(data);
    reply({ kind: "done" });
  } catch (error) {
    reply({ kind: "failed", message: String(error) });
  }
});
