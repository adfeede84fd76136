// Nothing is lost, and nothing that comes from outside does harm.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EDITOR, Maker, PROJECT } from "./support/browser";
import { ROOM, command, inEditor } from "./support/cases";

const GAME = join(PROJECT, "build/flakehouse.z64");
const named = (name: string): string => `name: ${name}\n${ROOM}`;

inEditor("a draft outlasts a reload, another file, another tab and a slip of the hand", async (maker) => {
  await maker.drag([1, 1], [4, 1]);
  const draft = await maker.text();
  await maker.reload();
  assert.equal(await maker.text(), draft);

  await maker.open("other.txt", named("Other"));
  await maker.titled("Other");
  await maker.reload();
  await maker.titled("Other");
  await maker.page.locator("#drafts").click();
  await maker.page.locator("#draft-list li", { hasText: "My maze" }).getByLabel("Throw away").click();
  await maker.page.locator("#notices").getByText("Undo").click();
  await maker.page.locator("#drafts").click();
  await maker.press("My maze");
  assert.equal(await maker.text(), draft);

  const second = await Maker.in(maker.page.context());
  await second.write(named("From the second tab"));
  await second.page.close();
  await maker.page.locator("#drafts").click();
  await maker.press("From the second tab");
  await maker.page.getByLabel("Author", { exact: true }).first().fill("Half typed");
  await maker.reload();
  assert.match(await maker.text(), /author: Half typed/);
});

inEditor("typing that was never entered outlasts a stroke, a shortcut and closing the tab", async (maker) => {
  const { page } = maker;
  const [corner, buttons] = [await maker.pixels([10, 8]), await page.locator("#corner").boundingBox()];
  assert(buttons && corner[0] < buttons.x, "the maze is clear of the zoom buttons");
  await page.locator("#new").click();
  await maker.press("Empty grid");
  await maker.titled("My maze 2");
  await page.locator("#setting-name").fill("First go");
  await maker.click([1, 0.5]);
  await page.locator("#width").fill("14");
  await maker.drag([2, 0], [2, 1]);
  assert.match(await maker.text(), /name: First go/);
  assert.equal((await maker.drawing())[1], `|   |   |${" ".repeat(29)}G${" ".repeat(17)}|`);

  await page.locator("#setting-hint").fill("Saved");
  const [download] = await Promise.all([page.waitForEvent("download"), maker.keys("Control+s")]);
  assert.match(readFileSync(await download.path(), "utf8"), /hint: Saved/);

  await page.getByLabel("Symmetry").selectOption("leftRight");
  await page.getByRole("tab", { name: "ROM" }).click();
  await page.locator("#pack-author").fill("Half an author");
  await maker.reload();
  assert.equal(await page.getByLabel("Symmetry").inputValue(), "leftRight");
  await page.locator("#height").fill("9");
  await page.close();
  const next = await Maker.in(page.context());
  assert.equal(await next.page.locator("#height").inputValue(), "9");
  await next.page.waitForFunction(() => document.querySelector<HTMLInputElement>("#pack-author")?.value === "Half an author");
});

inEditor("a browser whose storage is full says so, and keeps the drafts while it is open", async (maker) => {
  await maker.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; ) {
      try {
        localStorage.setItem(String(key++), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await maker.write(named("Homeless"));
  await maker.page.locator("#unsafe").waitFor();
  await maker.open("other.txt", named("Other"));
  await maker.titled("Other");
  await maker.page.locator("#drafts").click();
  await maker.press("Homeless");
  assert.equal(await maker.text(), named("Homeless"));
});

inEditor("comments outlast drawing, settings and resizing, in a file saved by Notepad", async (maker) => {
  const text = `# café\nname: Notes\n\n${ROOM.replace("\n|    ", "\n# between the rows\n|    ")}# below\n`;
  await maker.open("notes.txt", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  await maker.titled("Notes");
  await maker.click([1, 0.5]);
  await maker.page.getByLabel("Theme").selectOption("garden");
  await maker.page.getByLabel("Width", { exact: true }).press("ArrowUp");
  await maker.page.getByLabel("Width", { exact: true }).press("ArrowDown");
  const expected = text.replace("Notes\n", "Notes\ntheme: garden\n").replace("| S  ", "| S |");
  assert.equal(readFileSync(await maker.save("#save"), "utf8"), expected);
});

inEditor("a ROM's mazes are edited, moved, added and removed, and the others stay as they were", async (maker) => {
  const { page } = maker;
  const house = readFileSync(join(PROJECT, "assets/mazes/house/43-periscope.txt"), "utf8");
  const pack = (rom: string, ...mazes: string[]): Buffer => {
    const names = mazes.map((text, index) => (writeFileSync(`${index}.txt`, text), `${index}.txt`));
    command("pack", GAME, ...names, "--force", "-o", rom);
    return readFileSync(rom);
  };
  const row = (name: string): ReturnType<typeof page.locator> => page.locator("#entries li", { hasText: name });
  await maker.write(named("Added"));
  await maker.open("mine.v64", pack("mine.v64", named("One"), house, named("Three"), named("Four")));
  await row("Four").waitFor();
  await maker.press("Add this maze");
  await row("Three").getByLabel("Remove").click();
  await row("Periscope").getByLabel("Move up").click();
  await maker.press("One");
  await maker.click([1, 0.5]);
  await page.locator("#pack-title").fill("Breakfast");
  await page.locator("#pack-title").press("Enter");
  await maker.reload();
  await page.getByRole("tab", { name: "ROM" }).click();
  await row("Added").waitFor();
  assert.equal(await maker.save("#save-rom"), "mine.z64");

  pack("expected.z64", house, named("One").replace("| S  ", "| S |"), named("Four"), named("Added"));
  for (const rom of ["mine", "expected"]) command("unpack", `${rom}.z64`, "-o", rom);
  const mazesOf = (folder: string): string[] => {
    const texts = readdirSync(folder).sort().map((name) => readFileSync(join(folder, name), "utf8"));
    return texts.filter((text) => text.includes("o---o"));
  };
  assert.equal(mazesOf("mine").length, 4);
  assert.deepEqual(mazesOf("mine"), mazesOf("expected"));
  assert.match(command("list", "mine.z64").stdout, /Breakfast/);
  await maker.save("#make-rom");
  await page.locator(".news", { hasText: /only the open maze.*Save this ROM/ }).waitFor();

  await maker.write(named("One").replace("G", " "));
  await page.getByRole("tab", { name: "ROM" }).click();
  await page.locator("#save-rom").click();
  assert.match(await maker.refusal(), /"One" has a fault.*no goal/);
});

inEditor("a wrong file is named for what it is, and the work stays as it was", async (maker) => {
  await maker.write(named("Precious"));
  const game = readFileSync(GAME);
  const changed = (change: (rom: Buffer) => void): Buffer => {
    const rom = Buffer.from(game);
    change(rom);
    return rom;
  };
  const files: [string, string | Buffer, RegExp][] = [
    ["other.z64", changed((rom) => rom.write("Another Game", 0x20)), /another game/],
    ["short.z64", game.subarray(0, 500_000), /cut short/],
    ["holed.z64", changed((rom) => rom.fill(0, 0x40000, 0x40100)), /damaged/],
    ["letter.z64", "Dear Sir", /not a Nintendo 64 ROM/],
    ["game.eeprom", readFileSync(join(PROJECT, "tests/fixtures/save-v1.eeprom")), /a save/],
    ["empty.txt", "", /empty/],
    ["letter.txt", "Dear Sir,\nI write to say.\n", /no maze/],
    ["maze.rtf", "{\\rtf1\\ansi o---o---o}", /RTF|rich text/i],
    ["mazes.zip", Buffer.from("PK\x03\x04\x14\0\0\0\x08\0", "latin1"), /zip/i],
    ["photo.png", readFileSync(join(PROJECT, "docs/play.png")), /picture/],
    ["huge.txt", ROOM.repeat(10_000), /1 MiB/],
  ];
  for (const [name, contents, cause] of files) {
    await maker.open(name, contents);
    const words = await maker.refusal();
    assert(words.startsWith(`${name}: `) && cause.test(words.slice(name.length)), words);
  }
  assert.equal(await maker.text(), named("Precious"));
  assert.equal(await maker.page.locator("#rom-name").textContent(), "A new ROM");
});

inEditor("another notation is converted, whether opened or typed", async (maker) => {
  const blocks = "#####\n#S# #\n# # #\n#  G#\n#####\n";
  const drawing = ["o---o---o", "| S |   |", "o   o   o", "|     G |", "o---o---o"];
  await maker.open("blocks.txt", blocks);
  await maker.page.locator(".news", { hasText: "blocks" }).waitFor();
  assert.deepEqual(await maker.drawing(), drawing);
  await maker.write(blocks);
  await maker.press("Convert it to this notation");
  await maker.page.locator("#convert").waitFor({ state: "hidden" });
  assert.deepEqual(await maker.drawing(), drawing);
});

inEditor("a link holds the whole file, and what it says is only ever text", async (maker) => {
  const markup = "<img src=x onerror=alert(1)>";
  const text = `# </textarea></script>${markup} é\nname: ${markup}\nhint: ${markup}\n<b>: 1\n${ROOM}`;
  await maker.write(text);
  await maker.page.locator("#share").click();
  await maker.page.locator("#sharing").waitFor();
  const link = await maker.page.locator("#link").inputValue();
  const browser = maker.page.context().browser() ?? assert.fail();

  const friend = await Maker.in(await Maker.profile(browser), link);
  await friend.titled(markup);
  await friend.page.getByRole("tab", { name: "ROM" }).click();
  await friend.press("Add this maze");
  await friend.page.locator("#drafts").click();
  assert.equal(await friend.text(), text);
  assert.equal(await friend.page.locator("img[src=x], img:not(.marks > button > img, #explained-icon), #remarks b").count(), 0);
  await friend.keys("Escape");

  // A reload must not bring the link's maze back over what was done since.
  await friend.write(named("Since"));
  await friend.reload();
  await friend.titled("Since");
  assert.equal(friend.page.url(), EDITOR);
  await friend.page.goto(link.slice(0, -20));
  assert.match(await friend.refusal(), /cut short/);
  await friend.titled("Since");
  assert.deepEqual(friend.trespasses, []);
  await friend.page.context().close();
});
