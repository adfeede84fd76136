// One browser for a file of tests, and a fresh profile for each.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, test } from "node:test";
import { Maker, launch } from "./browser";

const browser = await launch();
after(() => browser.close());

/** Every case also holds the page to reaching for nothing, to throwing nothing, and to refusing nothing that the case did not expect. */
export function inEditor(name: string, steps: (maker: Maker) => Promise<void>): void {
  test(name, { timeout: 300_000 }, async () => {
    const profile = await Maker.profile(browser);
    try {
      const maker = await Maker.in(profile);
      await steps(maker);
      const refusals = maker.page.isClosed() ? [] : await maker.page.locator(".refusal").allTextContents();
      assert.deepEqual([maker.trespasses, maker.errors, refusals], [[], [], []]);
    } finally {
      await profile.close();
    }
  });
}

/** Runs the `flakehouse` command in the working folder. */
export function command(...words: string[]): { stdout: string; stderr: string } {
  const run = spawnSync(process.env.FLAKEHOUSE_COMMAND ?? "flakehouse", words, { encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ifError(run.error);
  return run;
}

export const ROOM = `o---o---o---o---o
| S             |
o   o   o   o   o
|               |
o   o   o   o   o
|             G |
o---o---o---o---o
`;
