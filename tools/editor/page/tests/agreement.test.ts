// The page shows what `flakehouse check` prints, for every maze that the project has.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT } from "./support/browser";
import { command, inEditor } from "./support/cases";

const UNTRACKED = ["target", "build", "node_modules", "out"];

function filesUnder(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith(".") && !UNTRACKED.includes(name));
  return entries.flatMap((entry) => {
    if (entry.isDirectory()) return filesUnder(join(folder, entry.name));
    return entry.isFile() ? [join(folder, entry.name)] : [];
  });
}

/** The strings of a Rust file, raw ones too. */
function stringsOf(code: string): string[] {
  const escapes: Record<string, string> = { n: "\n", t: "\t", r: "\r" };
  const unescaped = (text: string): string => text.replace(/\\(\n\s*|.)/g, (_, next: string) => (next.startsWith("\n") ? "" : (escapes[next] ?? next)));
  const tokens = code.matchAll(/\/\/.*|'\\?.'|\br(#*)"([^]*?)"\1|"((?:[^"\\]|\\[^])*)"/g);
  return [...tokens].map(([, , raw, plain]) => raw ?? unescaped(plain ?? ""));
}

/** Maze files, the manual's examples, and the drawings in tests, most of which are faulty on purpose. */
function everyMaze(): string[] {
  const contest = process.env.CONTEST_MAZES;
  const texts = [...filesUnder(PROJECT), ...(contest ? filesUnder(contest) : [])].flatMap((path) => {
    const read = (): string => readFileSync(path, "utf8");
    if (path.endsWith(".txt")) return [read()];
    if (path.endsWith(".md")) return read().split(/^```.*\n/m).filter((_, index) => index % 2 === 1);
    return path.endsWith(".rs") ? stringsOf(read()) : [];
  });
  return [...new Set(texts.filter((text) => /[o+][-=]{3}[o+].*\r?\n/.test(text)))];
}

/** By file: each remark as `LINE:COLUMN: cause`, and then the summary of a good one. */
function saidByCommand(names: string[]): Map<string, string[]> {
  const { stdout, stderr } = command("check", ...names);
  const said = new Map(names.map((name) => [name, [] as string[]]));
  for (const [, name, remark] of stderr.matchAll(/^(\d+\.txt):(\d+:\d+: .*)/gm)) said.get(name)?.push(remark);
  for (const [, name, summary] of stdout.matchAll(/^(\d+\.txt): (.*)/gm)) said.get(name)?.push(summary);
  return said;
}

/** Drops each file on the page, and reads its list: none for a file that it refuses or converts. This runs in the page, since there are hundreds. */
async function saidByEditor(files: [string, string][]): Promise<(string[] | null)[]> {
  const text = (selector: string, within: ParentNode = document): string => within.querySelector(selector)?.textContent ?? "";
  const check = document.querySelector("#check") as HTMLElement;
  const notices = document.querySelector("#notices") as HTMLElement;
  const said = [];
  for (const [name, contents] of files) {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([contents], name));
    notices.replaceChildren();
    await new Promise<void>((done) => {
      const observer = new MutationObserver(() => {
        if (check.ariaBusy === "true" && !notices.querySelector(".refusal")) return;
        observer.disconnect();
        done();
      });
      observer.observe(check, { attributeFilter: ["aria-busy"] });
      observer.observe(notices, { childList: true });
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    });
    const remarks = [...check.querySelectorAll("#remarks li")].map((item) => {
      return `${text(".place", item)}: ${item.className === "warning" ? "warning: " : ""}${text(".cause", item)}`;
    });
    const summary = text("#summary") ? [`${text("#summary")}, "${text("#title")}"`] : [];
    said.push(notices.querySelector(".refusal") || /: it was /.test(text("#notices")) ? null : [...remarks, ...summary]);
    localStorage.clear();
  }
  notices.replaceChildren();
  return said;
}

inEditor("the editor and the command agree", async ({ page }) => {
  const files = everyMaze().map((text, index): [string, string] => [`${index}.txt`, text]);
  for (const [name, text] of files) writeFileSync(name, text);
  const expected = saidByCommand(files.map(([name]) => name));
  const found = await page.evaluate(saidByEditor, files);
  // The page begins each remark with a capital.
  const plain = (lines: string[] = []): string[] => lines.map((line) => line.toLowerCase()).sort();
  files.forEach(([name, text], index) => {
    const [byEditor, byCommand] = [found[index], expected.get(name)];
    if (byEditor) assert.deepEqual(plain(byEditor), plain(byCommand), text);
    else assert(byCommand?.some((line) => /^\d+:\d+: (?!warning)/.test(line)), `only the command takes this as it is:\n${text}`);
  });

  const count = (pattern: RegExp): number => found.filter((lines) => lines?.some((line) => pattern.test(line))).length;
  console.log(`${files.length} mazes`);
  assert(count(/^\d+x\d+/) > 100 && count(/^\d+:\d+: warning/) > 5 && count(/^\d+:\d+: (?!warning)/) > 10);
});
