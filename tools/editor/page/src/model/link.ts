// A link that holds a whole maze file, after the `#`, where no server would see it.

import type { Source } from "../core/protocol";
import { deflate, fromBase64, inflate, toBase64 } from "./bytes";

const SIGN = "#maze=";

export async function linkTo(page: string, { name, text }: Source): Promise<string> {
  const packed = toBase64(await deflate(new TextEncoder().encode(`${name}\n${text}`)));
  return page.replace(/#.*/s, "") + SIGN + packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function isLink(text: string): boolean {
  return /^\s*<?(file:|https?:|#)[^\n]*/.exec(text)?.[0].includes(SIGN) ?? false;
}

/** Mail may have broken the link over lines, or put it in brackets. */
export async function mazeIn(link: string, mostBytes: number): Promise<Source> {
  const packed = /^[\w-]*/.exec(link.slice(link.indexOf(SIGN) + SIGN.length).replace(/\s/g, ""))?.[0] ?? "";
  try {
    const bytes = await inflate(fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/")), mostBytes);
    const [name = "", ...lines] = new TextDecoder().decode(bytes).split(/\r\n?|\n/);
    return { name, text: lines.join("\n") };
  } catch (cause) {
    throw new Error("this link is cut short or damaged, or holds more than a maze file may", { cause });
  }
}
