// Prints the editor's figures for `make bench`, one `NAME VALUE` to a line. docs/performance.md has the method.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Maker, PROJECT, launch } from "./support/browser";

const OPENINGS = 5;
const STROKES = 40;
const TOY_STROKES = 10;

const share = (times: number[], part: number): number => times.toSorted((a, b) => a - b)[Math.ceil(part * times.length) - 1];

/** Runs in the page. Times the next release of the button: until the faults are listed, and until all is. */
function timeStroke(): Promise<[number, number]> {
  const check = document.querySelector("#check") as HTMLElement;
  return new Promise((done) => {
    let released = 0;
    const times: number[] = [];
    addEventListener("pointerup", (event) => (released = event.timeStamp), { capture: true, once: true });
    const observer = new MutationObserver(() => {
      times.push(performance.now() - released);
      if (check.ariaBusy === "true") return;
      observer.disconnect();
      done([times[0], times[times.length - 1]]);
    });
    observer.observe(check, { attributeFilter: ["aria-busy"] });
  });
}

async function strokes(maker: Maker, count: number): Promise<[number, number][]> {
  const times = [];
  const [width, height] = await Promise.all(["#width", "#height"].map(async (id) => Number(await maker.page.inputValue(id))));
  await maker.verdict();
  for (let stroke = 0; stroke < count; stroke++) {
    // Each edge is clicked twice, so that the maze stays the one that was chosen.
    const edge = Math.floor(stroke / 2);
    await maker.page.mouse.move(...(await maker.pixels([1 + ((edge * 7) % (width - 1)), 0.5 + ((edge * 11) % height)])));
    await maker.page.mouse.down();
    const timing = maker.page.evaluate(timeStroke);
    await maker.page.waitForTimeout(100);
    await maker.page.mouse.up();
    times.push(await timing);
  }
  return times;
}

const browser = await launch();
const openings = [];
for (let opening = 0; opening < OPENINGS; opening++) {
  const { page } = await Maker.in(await Maker.profile(browser));
  openings.push(await page.evaluate(() => performance.getEntriesByName("usable")[0].startTime));
  await page.context().close();
}
console.log(`editor_usable_ms ${share(openings, 0.5)}`);

const maker = await Maker.in(await Maker.profile(browser));
await maker.open("largest.txt", readFileSync(join(PROJECT, "tools/editor/page/tests/largest.txt")));
await maker.titled("Largest");
const times = await strokes(maker, STROKES);
console.log(`editor_faults_ms ${share(times.map(([faults]) => faults), 0.9)}`);
console.log(`editor_checked_ms ${share(times.map(([, all]) => all), 0.9)}`);

// The solver's time follows a maze's toys, not its size. This stage has many.
await maker.open("toys.txt", readFileSync(join(PROJECT, "assets/mazes/house/41-first-light.txt")));
await maker.titled("First Light");
console.log(`editor_checked_toys_ms ${share((await strokes(maker, TOY_STROKES)).map(([, all]) => all), 0.9)}`);
await browser.close();
