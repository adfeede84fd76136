// A maker's first minute. `tools/flakehouse/tests/editor.rs` then boots the ROM.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { command, inEditor } from "./support/cases";

inEditor("from an empty grid to a saved ROM", async (maker) => {
  const { page } = maker;
  await page.locator("#new").click();
  await page.getByLabel("Width of the new maze").fill("5");
  await page.getByLabel("Height of the new maze").fill("3");
  await maker.press("Empty grid");

  await maker.drag([1, 3], [1, 1], [3, 1]);
  await maker.drag([4, 0], [4, 3]);
  assert.equal(await maker.verdict(), "1 fault");
  await maker.click([4, 2.5]);
  await maker.press("Mirror wall");
  await maker.drag([2, 2], [4, 2]);
  await maker.press("Corn flake");
  await maker.click([2.5, 0.5]);
  await maker.keys("f", "ArrowDown", "Space");
  assert.deepEqual(await maker.drawing(), [
    "o---o---o---o---o---o",
    "|         F     | G |",
    "o   o---o---o   o   o",
    "|   |     F     |   |",
    "o   o   o===o===o   o",
    "| S |               |",
    "o---o---o---o---o---o",
  ]);

  await page.getByLabel("Name", { exact: true }).click();
  await page.keyboard.type("First Try\n");
  await page.getByLabel("Goal", { exact: true }).and(page.locator("select")).selectOption("flakes");
  assert.equal(await maker.verdict(), "Ready to play");

  await page.locator("#watch").click();
  await maker.press("Skip to the end");
  await page.locator("#ending").waitFor();
  const account = (await page.locator("#account").textContent()) ?? "";
  await maker.press("Take this time as par");

  assert.equal(await maker.save("#save"), "First Try.txt");
  assert.equal(readFileSync("First Try.txt", "utf8"), await maker.text());
  const [, seconds] = /^Cleared in 0:(\d\d)\.\d/.exec(account) ?? assert.fail(account);
  const played = command("play", "--bot", "First Try.txt").stdout;
  const [, par] = / \(par 0:(\d\d)\)/.exec(played) ?? assert.fail(played);
  assert.equal(played.replace(/ \(par .*?\)/, ""), `First Try.txt: c${account.slice(1)}\n`);
  assert([0, 1].includes(Number(par) - Number(seconds)));

  assert.equal(await maker.save("#make-rom"), "First Try.z64");
  assert.match(command("list", "First Try.z64").stdout, /First Try/);
});
