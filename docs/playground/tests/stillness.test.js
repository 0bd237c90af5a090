// Nothing moves by itself, and what the page says is seen.

import assert from "node:assert/strict";
import {
  answers,
  centre,
  click,
  drag,
  enter,
  holdBack,
  PHONE,
  pageTest,
  paste,
  release,
  setNumber,
  shows,
} from "./browser.js";

const LAPTOP = { viewport: { width: 1280, height: 800 } };
const CONTROLS =
  "#undo, #board, #play, #next, #rows, #reading, #copy-link, #tests, #output, #check";

/** Where each control lies on the page. */
function places(page) {
  return page.locator(CONTROLS).evaluateAll((controls) =>
    controls.map((control) => {
      const { left, top } = control.getBoundingClientRect();
      return [control.id, Math.round(left + scrollX), Math.round(top + scrollY)];
    }),
  );
}

/** Whether the notice lies within what is on the screen. */
function isNoticeInView(page) {
  return page.evaluate(() => {
    const { left, right, top, bottom } = document.querySelector("#notice").getBoundingClientRect();
    const { offsetLeft, offsetTop, width, height } = visualViewport;
    return (
      left >= offsetLeft &&
      right <= offsetLeft + width &&
      top >= offsetTop &&
      bottom <= offsetTop + height
    );
  });
}

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  pageTest(
    `on a ${name}, no control moves for any input, search or verdict`,
    async (page) => {
      for (const puzzle of ["gym-tour", "digit-jump"]) {
        await page.check(`input[value="${puzzle}"]`);
        await answers(page, "\\d.*");
        const before = await places(page);
        for (const act of [
          () => page.selectOption("#tests", { index: 1 }),
          () =>
            page.selectOption("#tests", {
              label: puzzle === "gym-tour" ? "longest answer" : "one digit everywhere",
            }),
          () => page.click("#check"),
          () => page.selectOption("#ready-made", { index: 2 }),
          () => setNumber(page, "#rows", 3),
          () => paste(page, "#input", "2\nPG\nIO\n"),
          () => paste(page, "#input", "S* | *F\n"),
        ]) {
          await holdBack(page);
          await act();
          assert.deepEqual(await places(page), before, String(act));
          await release(page);
          await answers(page, "(?!solving).*");
          assert.deepEqual(await places(page), before, String(act));
        }
      }
    },
    device,
  );
}

pageTest(
  "the first tap after typing a size lands",
  async (page) => {
    await page.fill("#rows", "9");
    await page.tap("#copy-link");
    await shows(page, "#notice", "Link copied.");
    assert.match(page.url(), /input=9\+4/);
  },
  PHONE,
);

pageTest(
  "a notice is in view when zoomed, and takes no tap",
  async (page) => {
    const screen = await page.context().newCDPSession(page);
    await screen.send("Emulation.setPageScaleFactor", { pageScaleFactor: 3 });
    await page.locator("#copy-link").dispatchEvent("click");
    await shows(page, "#notice", /link/i);
    assert.ok(await isNoticeInView(page));
    const hit = await page.evaluate(() => {
      const { left, top, width, height } = document
        .querySelector("#notice")
        .getBoundingClientRect();
      return document.elementFromPoint(left + width / 2, top + height / 2).id;
    });
    assert.notEqual(hit, "notice");
  },
  PHONE,
);

pageTest("each refusal is told beside what was refused", async (page) => {
  const assertTold = async (words, y) => {
    await shows(page, "#notice", words);
    const box = await page.locator("#notice").boundingBox();
    assert.ok(Math.abs(box.y + box.height - y) < 120, `${words} at ${box.y}, not ${y}`);
  };
  await enter(page, "gym-tour", "3\nPFI\n000\n000\n", "4 steps");
  const [, y] = await centre(page, 0, 0);
  await drag(page, [0, 0], [0, 1]);
  await assertTold(/only onto floor/, y);
  await click(page, 0, 2);
  await assertTold(/cannot be painted over/, y);
  await setNumber(page, "#map-number", 2);
  await assertTold(/^Show map: .*1/, (await page.locator("#map-number").boundingBox()).y);
  await answers(page, "4 steps", 1);

  await paste(page, "#input", "2\nPG\nIO\n");
  await shows(page, "#refusal", /unknown symbol/);
  const [box, reason] = await Promise.all(
    ["#input", "#refusal"].map((id) => page.locator(id).boundingBox()),
  );
  assert.ok(reason.y - (box.y + box.height) < 30);
});

pageTest(
  "the help on a touch screen does not speak of dragging",
  async (page) => assert.match(await page.innerText("#board-help"), /^Tap(?!.*drag)/),
  PHONE,
);

/** Runs in the page. Gives the texts whose contrast is under `least`. */
function faintTexts(least) {
  const brush = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (colour, filter) => {
    Object.assign(brush, { fillStyle: colour, filter });
    brush.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...brush.getImageData(0, 0, 1, 1).data].map((level) =>
      level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const ground = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)"
      ? ground(element.parentElement)
      : luminance(colour, "none");
  };
  const filter = getComputedStyle(document.querySelector("#legend")).filter;
  const pairs = [];
  for (const element of document.querySelectorAll("#app *")) {
    const style = getComputedStyle(element, element.matches("textarea") ? "::placeholder" : null);
    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE);
    if (element.matches("svg text")) {
      const badge = element.previousElementSibling;
      const box = element.getBoundingClientRect();
      const edge = badge?.getBoundingClientRect();
      const isUnder = badge?.matches("circle, rect, path") && edge.top < box.top + box.height / 2;
      const under = isUnder ? luminance(getComputedStyle(badge).fill, filter) : ground(element);
      pairs.push([element.textContent, luminance(style.fill, filter), under]);
    } else if (hasText || element.matches("textarea")) {
      pairs.push([element.textContent, luminance(style.color, "none"), ground(element)]);
    }
  }
  const contrasts = pairs.map(([text, a, b]) => [text.slice(0, 20), Math.max(a / b, b / a)]);
  return contrasts.filter(([, contrast]) => contrast < least);
}

for (const colorScheme of ["light", "dark"]) {
  pageTest(
    `all text has a contrast of 4.5 in ${colorScheme} mode`,
    async (page) => {
      for (const puzzle of ["gym-tour", "digit-jump", "sea-route"]) {
        await page.check(`input[value="${puzzle}"]`);
        await answers(page, "\\d.*");
        assert.deepEqual(await page.evaluate(faintTexts, 4.5), []);
      }
    },
    { colorScheme },
  );
}
