// Chromium, and the editor in it as a person uses it: by mouse and keys, from disk, with no network.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContext, type Page, chromium } from "playwright-core";

export const PROJECT = resolve(import.meta.dirname, "../../../../..");
export const EDITOR = pathToFileURL(join(PROJECT, "build/flakehouse-editor.html")).href;

/** In cells from the north-west post. */
export type Place = [number, number];

export function launch(): Promise<Browser> {
  const places = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = places.find(existsSync);
  assert(executablePath, "there is no chromium on PATH; `make test` sets it up");
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

export class Maker {
  /** What the page tried to fetch, and what its policy refused. */
  readonly trespasses: string[] = [];
  /** What the page threw and did not catch. */
  readonly errors: string[] = [];

  private constructor(readonly page: Page) {
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("request", (request) => {
      if (!/^(data|blob):/.test(request.url()) && !request.url().startsWith(EDITOR)) this.trespasses.push(request.url());
    });
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.trespasses.push(message.text());
    });
  }

  /** A browser that has never seen the editor. */
  static profile(browser: Browser, viewport = { width: 1366, height: 768 }): Promise<BrowserContext> {
    return browser.newContext({ viewport, offline: true });
  }

  static async in(profile: BrowserContext, address = EDITOR): Promise<Maker> {
    const maker = new Maker(await profile.newPage());
    maker.page.setDefaultTimeout(30_000);
    await maker.page.goto(address);
    await maker.usable();
    return maker;
  }

  async usable(): Promise<void> {
    await this.page.locator("body[aria-busy=false]").waitFor();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.usable();
  }

  press(name: string): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).first().click();
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async pixels([x, y]: Place): Promise<Place> {
    const [left, top, cell] = await this.page.locator("#board").evaluate(async (board) => {
      await new Promise(requestAnimationFrame);
      const [x, y, cell] = (board.dataset.grid ?? "").split(" ").map(Number);
      return [board.getBoundingClientRect().x + x, board.getBoundingClientRect().y + y, cell];
    });
    return [left + x * cell, top + y * cell];
  }

  async click(place: Place, button: "left" | "right" = "left"): Promise<void> {
    await this.page.mouse.click(...(await this.pixels(place)), { button });
  }

  async drag(from: Place, ...through: Place[]): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(...(await this.pixels(from)));
    await mouse.down();
    for (const place of through) await mouse.move(...(await this.pixels(place)), { steps: 3 });
    await mouse.up();
  }

  text(): Promise<string> {
    return this.page.locator("#text").inputValue();
  }

  async drawing(): Promise<string[]> {
    return (await this.text()).split("\n").filter((line) => /^[o|!]/.test(line));
  }

  /** Types over the whole text. */
  async write(text: string): Promise<void> {
    await this.page.getByRole("tab", { name: "Text" }).click();
    await this.page.locator("#text").fill(text);
  }

  /** Waits for the whole check, and gives its heading. */
  async verdict(): Promise<string> {
    return (await this.page.locator("#check[aria-busy=false] #verdict").textContent()) ?? "";
  }

  async open(name: string, contents: string | Buffer): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.page.locator("#open").click();
    await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
  }

  async titled(title: string): Promise<void> {
    await this.page.locator("#title").getByText(title, { exact: true }).waitFor();
  }

  /** Presses the button, and gives the name under which its download is in the working folder. */
  async save(id: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.locator(id).click()]);
    await download.saveAs(download.suggestedFilename());
    return download.suggestedFilename();
  }

  /** Waits for a refusal, and dismisses it. */
  async refusal(): Promise<string> {
    const words = await this.page.locator(".refusal p").textContent();
    await this.page.locator(".refusal button").click();
    return words ?? "";
  }
}
