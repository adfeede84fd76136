// The card under the drawing, which says what the tool in hand is and how it is used.

import type { Flip, Mark, Row, Spot } from "../core/protocol";
import { button, byId, capitalised, make } from "../dom";
import type { Editor, Tool } from "../editor";
import type { Signal } from "../model/signal";
import { same } from "../model/spots";
import { keyOf, paintIcon } from "./palette";

const TOOLS = {
  select: ["Select", "Esc", "Drag over cells to select them, or point at a mark to learn what it is.", "Drag the selection to move it, and with Alt to copy it."],
  erase: ["Rub out", "0", "Takes away walls, floors and things. The right button does so with any tool.", "Drag along walls or across cells. With Shift, drag a rectangle."],
};
const FACINGS = ["north", "east", "south", "west"];
const ARROWS = ["↑", "→", "↓", "←"];
const FLIPS: [Flip, string, string][] = [
  ["leftRight", "↔", "Mirror left to right"],
  ["topBottom", "↕", "Mirror top to bottom"],
  ["clockwise", "↻", "Turn clockwise"],
];

function useOf({ table, holds, carries }: Row): string {
  if (holds === "link" && table === "edge") return "Drag from a line to a cell, to join it to a switch there. Or pick a digit and click.";
  if (holds === "link" && table === "floor") return "Drag from a cell to a line, to join it to a door there. Or pick a digit and click.";
  if (holds === "link") return "Drag from one cell to another, to make a pair.";
  if (table === "edge") return "Drag along the lines, or with Shift round a room. Click one to take it away.";
  if (carries) return "Drag the way that it is to run.";
  if (holds === "facing") return "Press on a cell and drag the way that it is to face. Click it to turn it.";
  if (table === "floor") return "Click or drag over cells. With Shift, drag a rectangle.";
  return "Click a cell, and again to take it away. With Shift it joins what is there.";
}

export function showExplainer(editor: Editor, pointedAt: Signal<Tool | undefined>, hover: Signal<Spot | undefined>): void {
  const { tables, tool, work, selection } = editor;
  const icon = byId("explained-icon", HTMLImageElement);

  const markUnderPointer = (): Mark | undefined => {
    const spot = tool.value === "select" ? hover.value : undefined;
    return spot && work.glance.drawing?.marks.find((placed) => same(placed.spot, spot))?.mark;
  };
  const wordsFor = (shown: Tool): string[] => {
    if (typeof shown === "string") return TOOLS[shown];
    const row = tables.rows[shown.row];
    return [capitalised(row.name), keyOf(row), row.about, useOf(row)];
  };
  let explained = "";
  const explain = (): void => {
    const shown = pointedAt.value ?? markUnderPointer() ?? tool.value;
    if (explained === (explained = JSON.stringify([shown, work.glance.drawing?.theme]))) return;
    wordsFor(shown).forEach((words, index) => (byId(`explained-${["name", "key", "about", "use"][index]}`).textContent = words));
    icon.hidden = typeof shown === "string";
    if (typeof shown !== "string") paintIcon(icon, editor, shown);
  };
  for (const signal of [tool, pointedAt, hover]) signal.watch(explain);

  const variants = (mark: Mark): HTMLElement[] => {
    const { holds, spellings } = tables.rows[mark.row];
    return Object.keys(holds === "nothing" ? {} : spellings).map(Number).map((variant) => {
      const [label, title] = holds === "facing" ? [ARROWS[variant - 1], `Facing ${FACINGS[variant - 1]}`] : [String(variant), ""];
      const choice = button(label, () => (tool.value = { ...mark, variant }), title);
      choice.ariaPressed = String(variant === mark.variant);
      if (holds === "link") choice.style.color = tables.linkColors[variant - 1];
      return choice;
    });
  };
  const deeds = [
    button("Copy", selection.copy.bind(selection)),
    button("Paste", () => {
      selection.paste(editor.cursor.value);
    }),
    button("Clear", selection.erase.bind(selection)),
    ...FLIPS.map(([flip, sign, title]) => button(sign, selection.flip.bind(selection, flip), title)),
  ];
  const offer = (): void => {
    const choices = typeof tool.value !== "string" ? variants(tool.value) : selection.area.value ? deeds : [];
    byId("choices").replaceChildren(make("div", { className: typeof tool.value === "string" ? "deeds" : "variants" }, ...choices));
  };
  for (const signal of [tool, selection.area]) signal.watch(offer);
}
