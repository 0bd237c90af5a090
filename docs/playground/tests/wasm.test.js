// The libraries give the same answers in WebAssembly, where sizes have 32 bits.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { answers, contents, explain, initSync } from "../generated/solvers.js";
import { generate, lines, MIDDLING, PUZZLES, run } from "./native.js";

const OTHER_READING = { "gym-tour": "--plateau-last", "sea-route": "--sail-around-ends" };
const ignore = () => {};

initSync({ module: readFileSync("generated/solvers_bg.wasm") });

function assertAgrees(puzzle, text, options = []) {
  const finish = options.includes("--finish") ? options[options.indexOf("--finish") + 1] : "goal";
  const question = { puzzle, text, finish, otherReading: options.includes(OTHER_READING[puzzle]) };
  const found = [];
  const { refusal } = contents(question);
  const note = (map, answer) => {
    found[map] = answer;
  };
  answers(question, undefined, note, ignore);
  const native = run(puzzle, [...options, "--format", "json"], text);
  const cases = lines(native.stdout).map((line) => JSON.parse(line));
  assert.deepEqual(
    found,
    cases.map(({ answer }) => answer),
  );
  assert.equal(native.status, refusal ? 1 : 0, native.stderr);
  if (refusal) assert.match(native.stderr, new RegExp(`:${refusal.line}:${refusal.column}:`));
  if (cases.length === 0) return;

  let view;
  const show = (latest) => {
    view = latest;
  };
  explain(question, 0, false, show, ignore);
  assert.equal(view.answer, cases[0].answer);
  assert.equal(view.steps.at(-1)?.time ?? null, cases[0].answer);
}

for (const puzzle of PUZZLES) {
  test(`${puzzle}: the samples`, () => {
    const folder = `../../tests/samples/${puzzle}`;
    const samples = readdirSync(folder).filter((name) => name.endsWith(".in"));
    assert.ok(samples.length > 0);
    for (const name of samples) {
      const argsFile = `${folder}/${name.replace(/in$/, "args")}`;
      const options = existsSync(argsFile) ? readFileSync(argsFile, "utf8").match(/\S+/g) : [];
      const encoding = name.includes("utf16") ? "utf16le" : "utf8";
      assertAgrees(puzzle, readFileSync(`${folder}/${name}`, encoding), options);
    }
  });

  test(`${puzzle}: seeded maps of every family, under each reading`, () => {
    const help = run(puzzle, ["gen", "--help"]).stdout;
    const families = [...help.matchAll(/^ +- ([a-z-]+):/gm)].map((match) => match[1]);
    assert.ok(families.includes("maze"));
    const text = families.map((name) => generate(puzzle, `--seed 5 --cases 20 --family ${name}`));
    assertAgrees(puzzle, text.join(""));
    if (OTHER_READING[puzzle]) assertAgrees(puzzle, text.join(""), [OTHER_READING[puzzle]]);
  });

  test(`${puzzle}: large maps, with few marks and with many`, () => {
    const many = puzzle === "gym-tour" ? 40 : 20_000;
    for (const marks of [2, many]) {
      assertAgrees(puzzle, generate(puzzle, `--seed 6 --cases 8 --size 500 --marks ${marks}`));
    }
  });
}

test("gym-tour: proofs for 100 gyms, with every finish", () => {
  const text = generate("gym-tour", "--seed 7 --cases 4 --size 60 --marks 100");
  for (const finish of ["goal", "start", "anywhere"])
    assertAgrees("gym-tour", text, ["--finish", finish]);
});

test("explaining a map calls back far more often than it has a view", () => {
  const text = generate("gym-tour", MIDDLING);
  const question = { puzzle: "gym-tour", text, finish: "goal", otherReading: false };
  const views = [];
  const reports = [];
  explain(question, 0, false, views.push.bind(views), reports.push.bind(reports));
  assert.ok(reports.length > 10 * views.length, `${reports.length} for ${views.length} views`);
});

test("a time limit and the widest map do not panic", async () => {
  const program = readFileSync("target/wasm32-unknown-unknown/release/examples/no_clock.wasm");
  const { instance } = await WebAssembly.instantiate(program);
  assert.equal(instance.exports.main(0, 0), 0);
});
