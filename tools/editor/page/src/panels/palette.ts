// A button for each row of the game's tables, and the keys that pick them.

import { painted } from "../art/pen";
import { SPRITE_CELLS, sprite } from "../art/sprites";
import { edgeSprite } from "../art/walls";
import type { Mark, Row } from "../core/protocol";
import { byId, capitalised, isTyping, make, onClick } from "../dom";
import type { Editor, Tool } from "../editor";
import type { Signal } from "../model/signal";

/** In the page's pixels. */
const ICON = 38;

/** The key that picks a row is the first character of its mark. */
export function keyOf(row: Row): string {
  return Object.values(row.spellings)[0].charAt(0);
}

export function firstMark(rows: Row[], row: number): Mark {
  return { row, variant: { nothing: 0, facing: 2, count: 1, link: 1 }[rows[row].holds] };
}

/** An icon is an image, since each canvas in the page is a layer that every frame has to sort. */
export function paintIcon(icon: HTMLImageElement, { art, tables, work }: Editor, mark: Mark): void {
  const side = 2 * Math.round((ICON * devicePixelRatio) / 2);
  const studio = { art, tables, theme: work.glance.drawing?.theme ?? "pantry" };
  const { table } = tables.rows[mark.row];
  const cell = 2 * Math.round(side / (table === "floor" ? SPRITE_CELLS : 1.02) / 2);
  const picture = table === "edge" ? edgeSprite(studio, mark, 2 * Math.round(0.75 * side), false) : sprite(studio, mark, cell);
  icon.src = painted(side, side, (pen) => {
    pen.drawImage(picture, Math.round((side - picture.width) / 2), Math.round((side - picture.height) / 2));
  }).toDataURL();
}

/** `pointedAt` is the tool that the pointer or the focus is on. */
export function showPalette(editor: Editor, pointedAt: Signal<Tool | undefined>): void {
  const { tables, tool, work, selection } = editor;
  const marks = tables.rows.flatMap((row, index) => (row.group ? [firstMark(tables.rows, index)] : []));
  const groups = ["edge", "floor", "thing"].flatMap((table) => tables.rows.filter((row) => row.table === table));
  const names = [...new Set(groups.flatMap((row) => row.group ?? []))];
  // What every maze needs comes straight after the walls.
  names.splice(1, 0, ...names.splice(names.indexOf(tables.rows[0].group ?? ""), 1));
  marks.sort((one, other) => names.indexOf(tables.rows[one.row].group ?? "") - names.indexOf(tables.rows[other.row].group ?? ""));

  const buttons = new Map<Tool, HTMLElement>([["select", byId("select")], ["erase", byId("erase")]]);
  const icons = new Map<Mark, HTMLImageElement>();
  for (const name of names) {
    const group = make("div", { className: "marks" });
    for (const mark of marks.filter(({ row }) => tables.rows[row].group === name)) {
      const [label, icon] = [capitalised(tables.rows[mark.row].name), make("img", { alt: "", draggable: false })];
      const choice = make("button", { type: "button", title: label, ariaLabel: label, onclick: () => (tool.value = mark) }, icon, label);
      icons.set(mark, icon);
      buttons.set(mark, group.appendChild(choice));
    }
    byId("marks").append(make("section", {}, make("h3", {}, name), group));
  }
  onClick("select", () => (tool.value = "select"));
  onClick("erase", () => (tool.value = "erase"));
  for (const [own, choice] of buttons) {
    choice.onpointerenter = choice.onfocus = (): void => void (pointedAt.value = own);
    choice.onpointerleave = choice.onblur = (): void => void (pointedAt.value = undefined);
    // After a click, Space must draw and not press this again.
    choice.addEventListener("click", () => {
      byId("board").focus({ preventScroll: true });
    });
  }

  const rowOf = (one: Tool): number | string => (typeof one === "string" ? one : one.row);
  tool.watch((chosen) => {
    for (const [own, choice] of buttons) choice.ariaPressed = String(rowOf(own) === rowOf(chosen));
    if (chosen !== "select") selection.drop();
    pointedAt.value = undefined;
  });
  let theme: string | undefined;
  work.now.watch(({ glance }) => {
    if (theme === (theme = glance.drawing?.theme ?? theme ?? "")) return;
    // Each in a task of its own, since together they would hold up the first stroke.
    for (const [mark, icon] of icons) setTimeout(paintIcon, 0, icon, editor, mark);
  });

  addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey && !event.getModifierState("AltGraph")) || event.metaKey;
    if (isTyping(event) || isShortcut || document.body.dataset.playing || document.querySelector("dialog[open]")) return;
    const picked = toolFor(event.key, tool.value, [...buttons.keys()], tables.rows);
    if (!picked) return;
    event.preventDefault();
    if (picked === "select") selection.drop();
    tool.value = picked;
    byId("board").focus({ preventScroll: true });
  });
}

/** A key that several tools share goes round them. */
function toolFor(key: string, now: Tool, tools: Tool[], rows: Row[]): Tool | undefined {
  if (key === "Escape") return "select";
  if (key === "0") return "erase";
  if (/^[1-9]$/.test(key) && typeof now !== "string" && ["count", "link"].includes(rows[now.row].holds)) {
    return { ...now, variant: Number(key) };
  }
  const index = tools.findIndex((own) => own === now || (typeof own !== "string" && typeof now !== "string" && own.row === now.row));
  const following = [...tools.slice(index + 1), ...tools.slice(0, index + 1)];
  if (key === "]") return following[0];
  if (key === "[") return following.at(-2);
  const spelled = following.flatMap((own) => {
    if (typeof own === "string" || key.length !== 1) return [];
    const spellings = Object.entries(rows[own.row].spellings).filter(([, mark]) => mark.toUpperCase().startsWith(key.toUpperCase()));
    return spellings.map(([variant]) => (spellings.length > 1 ? own : { ...own, variant: Number(variant) }));
  });
  // A digit is a door to one who is drawing walls, and otherwise troopers.
  const isEdge = (tool: Tool): boolean => typeof tool !== "string" && rows[tool.row].table === "edge";
  return spelled.find((own) => isEdge(own) === isEdge(now)) ?? spelled.at(0);
}
