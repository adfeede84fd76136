// Each way of drawing, and of trying a maze.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { fairnessOf } from "../src/model/fairness";
import { PROJECT, type Place } from "./support/browser";
import { ROOM, inEditor } from "./support/cases";

inEditor("every mark of the palette explains itself, and is drawn by a click", async (maker) => {
  await maker.write(ROOM);
  const marks = await maker.page.locator("#marks button").all();
  const [edge, cell] = [await maker.pixels([2, 1.5]), await maker.pixels([1.5, 1.5])];
  const drawn = new Set<string>();
  for (const mark of marks) {
    const { isEdge, about, name } = await mark.evaluate((button: HTMLElement) => {
      button.click();
      const about = document.getElementById("explained-about")?.textContent;
      return { isEdge: button.closest("section")?.firstChild?.textContent === "Walls", about, name: button.title };
    });
    assert(about, name);
    await maker.page.mouse.click(...(isEdge ? edge : cell));
    drawn.add((await maker.drawing())[3]);
    await maker.keys("Control+z");
  }
  const rows = readFileSync(join(PROJECT, "crates/maze/src/kinds.rs"), "utf8").match(/= Row \{/g) ?? [];
  assert.equal(marks.length, rows.length - 2, "every row but the opening and the plain floor");
  assert(!drawn.has(ROOM.split("\n")[3]));
  assert.equal(drawn.size, marks.length);
  assert.equal(await maker.text(), ROOM);
});

inEditor("a board that is mended after a stroke looks as it does when painted whole", async (maker) => {
  const board = async (): Promise<string> => {
    await maker.verdict();
    await maker.page.mouse.move(0, 0);
    await maker.pixels([0, 0]);
    return maker.page.locator("#board").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  };
  await maker.write(ROOM);
  // None of these moves the route or has a range, either of which would have all painted again.
  const strokes: [string, Place][] = [["Wall", [1, 2.5]], ["Corn flake", [0.5, 2.5]], ["Hedge", [0.5, 2]], ["Wall", [1, 2.5]]];
  let before = await board();
  for (const [name, place] of strokes) {
    await maker.press(name);
    await maker.click(place);
    const mended = await board();
    await maker.press("Lines");
    assert(mended !== before && mended === (await board()), name);
    before = mended;
  }
});

inEditor("dragging gives facings, links, rooms and symmetry, each one step to undo", async (maker) => {
  await maker.write(ROOM);
  await maker.press("Popper");
  await maker.drag([3.5, 0.5], [3.5, 1.4]);
  await maker.press("Conveyor");
  await maker.drag([0.5, 1.5], [0.5, 2.5], [1.5, 2.5]);
  await maker.press("Held switch");
  await maker.drag([1.5, 0.5], [3, 2.5]);
  await maker.press("Looking glass");
  await maker.drag([2.5, 0.5], [1.5, 1.5]);
  const toys = await maker.drawing();
  assert.deepEqual([toys[1], toys[3], toys[5]], ["| S  H1  P1  Uv |", "| v  P1         |", "| >   >     1 G |"]);
  await maker.keys("Control+z", "Control+z", "Control+z", "Control+z");
  assert.equal(await maker.text(), ROOM);
  await maker.keys("Control+y");
  assert.equal((await maker.drawing())[1], "| S          Uv |");
  await maker.click([3.5, 0.5], "right");
  assert.equal(await maker.text(), ROOM);

  await maker.press("Wall");
  await maker.page.keyboard.down("Shift");
  await maker.drag([1, 1], [3, 2]);
  await maker.page.keyboard.up("Shift");
  await maker.page.getByLabel("Symmetry").selectOption("fourWay");
  await maker.press("Rub out");
  await maker.drag([1, 1], [1, 2]);
  await maker.press("Shielded turret");
  await maker.click([1.5, 0.5]);
  assert.deepEqual((await maker.drawing()).slice(1, 6), [
    "| S  D>  D<     |",
    "o   o---o---o   o",
    "|               |",
    "o   o---o---o   o",
    "|    D>  D<   G |",
  ]);
});

inEditor("a selection is moved, copied and mirrored, and harms nothing that it passes over", async (maker) => {
  const start = ROOM.replace("| S             |", "| S   F   T     |");
  await maker.write(start);
  await maker.press("Select");
  await maker.drag([0.5, 0.5], [1.5, 0.5], [2.5, 0.5], [3.5, 0.5]);
  assert.equal((await maker.drawing())[1], "|     F   T   S |");
  await maker.drag([1.5, 1.5], [2.5, 0.5]);
  await maker.keys("Control+c");
  await maker.keys("Control+m");
  assert.equal((await maker.drawing())[1], "|     T   F   S |");
  await maker.click([0.5, 1.5]);
  await maker.keys("Control+v");
  assert.equal((await maker.drawing())[3], "| F   T         |");
  await maker.keys("Alt+ArrowRight", "Alt+ArrowRight", "Alt+ArrowLeft");
  assert.deepEqual((await maker.drawing()).filter((_, row) => row % 2), ["|     T   F   S |", "|     F   T     |", "|             G |"]);
});

inEditor("the keys alone draw and resize", async (maker) => {
  await maker.write(ROOM);
  await maker.page.locator("#board").focus();
  await maker.keys("|", "Shift+ArrowRight", "ArrowDown", "!", "Shift+ArrowDown", "u", "Shift+ArrowUp");
  await maker.keys("ArrowRight", "4", "Space", "f", "Shift+Space", "ArrowRight", "Space", "Delete");
  await maker.keys("Control+ArrowRight", "Control+Shift+ArrowUp");
  assert.deepEqual((await maker.drawing()).slice(3, 8), [
    "| S |               |",
    "o   o   o   o   o   o",
    "|U^  4F             |",
    "o===o   o   o   o   o",
    "|             G     |",
  ]);
});

inEditor("a setting and its line follow each other, and a wrong value is explained", async (maker) => {
  const field = maker.page.getByLabel("Time", { exact: true });
  await maker.write(`time limit = 90\n${ROOM}`);
  await maker.page.getByRole("tab", { name: "Settings" }).click();
  assert.equal(await field.inputValue(), "1:30");
  await field.fill("soon");
  await field.press("Enter");
  assert.match((await maker.page.locator("#about-time").textContent()) ?? "", /^Write whole seconds/);
  await maker.drag([1, 0], [1, 2]);
  assert.equal(await field.inputValue(), "soon");
  await maker.press("Undo");
  await field.fill("2 min");
  await field.press("Enter");
  assert.equal(await maker.text(), `time: 2 min\n${ROOM}`);
  assert(!(await maker.page.locator(".setting .about").allTextContents()).includes(""));
});

inEditor("the arrows run by the map, whichever way the game's camera looks", async (maker) => {
  const { page } = maker;
  await maker.write("o---o---o---o\n| S       F |\no---o---o   o\n| G       F |\no---o---o---o\n");
  await page.locator("#try").click();
  for (const [key, sign] of [["ArrowRight", "#flakes:text('1/2')"], ["ArrowDown", "#flakes:text('2/2')"], ["ArrowLeft", "#ending"]]) {
    await page.locator("#hud").waitFor();
    await page.keyboard.down(key);
    await page.locator(sign).waitFor();
    // Into the corner, however late the page saw the flake go.
    await page.waitForTimeout(key === "ArrowLeft" ? 0 : 300);
    await page.keyboard.up(key);
  }
  assert.equal(await page.locator("#ending-title").textContent(), "Cleared!");
  await maker.keys("Escape");
  await maker.write(ROOM.replace("G", " "));
  await page.locator("#try").click();
  assert.match(await maker.refusal(), /no goal/);
});

inEditor("an arena's starts get their distances and their shares of wins", async (maker) => {
  await maker.write("time: 20\no---o---o---o---o---o---o\n| S   F   G           S |\no---o---o---o---o---o---o\n|                       |\no---o---o---o---o---o---o\n");
  await maker.verdict();
  assert.deepEqual(await maker.page.locator("#starts li").allTextContents(), ["2 moves", "3 moves"]);
  await maker.page.locator("#contest").click();
  await maker.page.locator("#games", { hasText: / [1-9]\d games/ }).waitFor();
  const [near, far] = (await maker.page.locator("#starts b").allTextContents()).map((share) => parseInt(share));
  assert(near > 70 && Math.abs(near + far - 100) <= 1, `${near} and ${far}`);
  await maker.page.locator("#fairness", { hasText: "Favours the first start" }).waitFor();
  await maker.page.locator("#watch").click();
  await maker.page.getByText("It plays alone").waitFor();
});

test("shares of wins are unfair only beyond what luck gives", () => {
  const judged = (...shares: number[]): unknown => fairnessOf({ games: 96, shares });
  assert.deepEqual(judged(17, 27, 26, 31), { least: 15, most: 36 });
  assert.deepEqual(judged(20, 40, 20, 20), { least: 15, most: 36, outlier: { start: 1, isFavoured: true } });
  assert.deepEqual(judged(32, 32, 5, 31), { least: 15, most: 36, outlier: { start: 2, isFavoured: false } });
  assert.deepEqual(judged(40, 60), { least: 40, most: 60 });
  assert.deepEqual(judged(0, 0), { least: 0, most: 0 });
});

inEditor("a new sign asks for its words, and shows them to a hero who stands on it", async (maker) => {
  const { page } = maker;
  await maker.write("o---o---o---o\n| S       G |\no---o---o---o\n|           |\no---o---o---o\n");
  await maker.press("Sign");
  await maker.click([1.5, 0.5]);
  assert.equal(await page.locator("#setting-sign-1:focus").count(), 1);
  await maker.keys("Escape");
  await page.locator("#remarks button", { hasText: "sign is blank" }).click();
  await page.keyboard.type("<b>Go");
  await maker.keys("Control+Shift+Enter");
  await page.locator("#sign-words", { hasText: "<b>Go" }).waitFor();
  assert(await page.locator("#alone").evaluate((words: HTMLElement) => words.hidden));
  await maker.keys("Escape");
  assert(await page.locator("#sign-words").isHidden());
});

inEditor("what a resize or a stroke takes away is told, and can be undone", async (maker) => {
  const { page } = maker;
  const start = ROOM.replace("| S             |", "| S       T   T |");
  const [width, notices] = [page.locator("#width"), page.locator(".notice")];
  await maker.write(start);
  await width.press("ArrowDown");
  await width.press("ArrowDown");
  assert.deepEqual(await notices.locator("p").allTextContents(), ["The new size cut off the goal and 2 turrets."]);
  await notices.getByText("Undo").click();
  assert.equal(await maker.text(), start);

  await page.getByLabel("Symmetry").selectOption("fourWay");
  await maker.press("Start");
  await maker.click([0.5, 2.5]);
  assert.deepEqual(await notices.allTextContents(), ["That took away the goal.Undo×"]);
  await page.getByRole("tab", { name: "Settings" }).click();
  await page.locator("#remarks button", { hasText: "write a G" }).click();
  assert.equal(await page.locator("#marks [aria-pressed=true]").textContent(), "Goal");
  await maker.click([1.5, 1.5]);
  assert.equal(await notices.getByText("Undo").count(), 0, "it would undo the later stroke too");

  await width.fill("33");
  await width.press("Enter");
  await page.locator("#board").focus();
  await maker.keys("|", "Space");
  assert.equal(await notices.count(), 2);
  assert.match((await notices.first().textContent()) ?? "", /to 32 cells/);
  await notices.first().getByLabel("Close").click();
  assert.match(await maker.refusal(), /Hold Shift/);
});

inEditor("the picture shows the maze", async (maker) => {
  await maker.open("maze.txt", readFileSync(join(PROJECT, "assets/mazes/house/43-periscope.txt")));
  await maker.titled("Periscope");
  const { width, data } = PNG.sync.read(readFileSync(await maker.save("#picture")));
  assert.equal(width, 23 * 48 + 80);
  assert(new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size > 1000);
});
