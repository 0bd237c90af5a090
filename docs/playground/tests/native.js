// The command-line programs, which the playground must agree with.

import { spawnSync } from "node:child_process";

export const PUZZLES = ["gym-tour", "digit-jump", "sea-route"];
/** For gym-tour's `gen`: a map that takes minutes, and one that takes too long to count as quick. */
export const SLOW = "--seed 1 --family looped-maze --size 201 --marks 900";
export const MIDDLING = "--seed 1 --family rooms --size 100 --marks 100";

/** Runs a puzzle's program, and returns its `stdout`, `stderr` and `status`. */
export function run(puzzle, options, input = "") {
  const cargo = ["run", "--quiet", "--manifest-path", "../../Cargo.toml", "--package", puzzle];
  const settings = { input, encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY };
  return spawnSync("cargo", [...cargo, "--", ...options], settings);
}

export function generate(puzzle, options) {
  const { stdout, stderr, status } = run(puzzle, ["gen", ...options.split(" ")]);
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

export function lines(text) {
  return text.split("\n").slice(0, -1);
}
