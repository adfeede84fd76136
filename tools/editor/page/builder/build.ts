// Writes the editor as one HTML file: `node out/builder/build.js EDITOR.wasm GAME.z64 OUT.html`.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { deflateSync } from "node:zlib";
import { buildSync } from "esbuild";
import { PNG } from "pngjs";
import type { Assets } from "../src/embedded";
import { traceFont } from "./font";

const PAGE = join(import.meta.dirname, "../..");
const ASSETS = join(PAGE, "../../../assets");

const text = (path: string): string => readFileSync(path, "utf8");
const dataUrl = (type: string, bytes: Buffer): string => `data:${type};base64,${bytes.toString("base64")}`;
const picture = (path: string): string => dataUrl("image/png", readFileSync(path));

/** The files of a folder of the assets, by their names up to the first dot. */
function gather<Value>(folder: string, wanted: RegExp, read: (path: string) => Value): Record<string, Value> {
  const names = readdirSync(join(ASSETS, folder)).filter((name) => wanted.test(name));
  return Object.fromEntries(names.sort().map((name) => [name.split(".")[0], read(join(ASSETS, folder, name))]));
}

function assets(): Assets {
  const example = (path: string): { name: string; text: string } => {
    return { name: /^name: (.*)/m.exec(text(path))?.[1] ?? basename(path, ".txt"), text: text(path) };
  };
  const folders = ["house", "arenas", "campaign"];
  return {
    models: gather("models", /(?<!-far|-prop)\.obj$/, (path) => text(path).replace(/^v[nt] .*\n|\/\S*/gm, "")),
    materials: text(join(ASSETS, "models/materials.mtl")),
    pictures: gather("textures", /(?<!-outside)\.ci4\.png$/, picture),
    examples: Object.fromEntries(folders.map((name) => [name, Object.values(gather(`mazes/${name}`, /\.txt$/, example))])),
  };
}

function bundle(entry: string, define: Record<string, string> = {}): string {
  const options = { absWorkingDir: PAGE, entryPoints: [entry], bundle: true, minify: true, target: "es2022", define };
  return buildSync({ ...options, write: false }).outputFiles[0].text;
}

function style(): string {
  const art = (name: string): string => join(ASSETS, "interface", name);
  const font = dataUrl("font/otf", traceFont(PNG.sync.read(readFileSync(art("font-large.ia8.png")))));
  return `@font-face{font-family:Flakehouse;src:url(${font})}
:root{--logo:url(${picture(art("logo.rgba16.png"))});--icons:url(${picture(art("icons.rgba16.png"))})}
${bundle("src/styles/all.css")}`;
}

const [webAssembly, rom, output] = process.argv.slice(2);
const script = bundle("src/main.ts", { WORKER_SCRIPT: JSON.stringify(bundle("src/core/worker.ts")) });
const fillings: Record<string, string> = {
  script,
  "script hash": `sha256-${createHash("sha256").update(script).digest("base64")}`,
  style: style(),
  icon: picture(join(ASSETS, "textures/flake.ci4.png")),
  assets: JSON.stringify(assets()).replaceAll("<", "\\u003c"),
  "web assembly": readFileSync(webAssembly).toString("base64"),
  "game rom": deflateSync(readFileSync(rom)).toString("base64"),
};
writeFileSync(output, text(join(PAGE, "src/index.html")).replace(/\{\{(.*?)\}\}/g, (_, name: string) => fillings[name]));
