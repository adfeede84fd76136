// The controls round the drawing, and the shortcuts that press buttons.

import type { Board } from "../board/board";
import type { Margins, Symmetry } from "../core/protocol";
import { byId, isTyping, onClick } from "../dom";
import type { Editor, Layer, Tab } from "../editor";
import { placeOf } from "../model/spots";
import { hasUncommittedTyping } from "../typing";
import { refuse } from "./notices";

const NO_MARGINS: Margins = { west: 0, north: 0, east: 0, south: 0 };

export function showToolbar(editor: Editor, board: Board): void {
  const { work, tables, shelf, symmetry, layers, tab, cursor } = editor;
  onClick("undo", work.undo.bind(work));
  onClick("redo", work.redo.bind(work));
  work.now.watch(() => {
    byId("undo", HTMLButtonElement).disabled = !work.history.canUndo;
    byId("redo", HTMLButtonElement).disabled = !work.history.canRedo;
  });

  for (const [length, side] of [["width", "east"], ["height", "south"]] as const) {
    const field = byId(length, HTMLInputElement);
    const show = (): void => {
      field.value = String(work.glance.drawing?.[length] ?? "");
    };
    [field.min, field.max] = tables.sizes.map(String);
    work.now.watch(show);
    field.onchange = (): void => {
      const [wanted, isValid] = [field.valueAsNumber, field.checkValidity()];
      show();
      if (!isValid) refuse(`a maze is from ${tables.sizes.join(" to ")} cells each way`);
      else work.edit({ resize: { ...NO_MARGINS, [side]: wanted - (work.glance.drawing?.[length] ?? wanted) } });
    };
  }

  const choice = byId("symmetry", HTMLSelectElement);
  choice.selectedIndex = Math.max([...choice.options].findIndex(({ value }) => value === shelf.lastSymmetry()), 0);
  symmetry.value = choice.value as Symmetry;
  choice.onchange = (): void => {
    symmetry.value = choice.value as Symmetry;
    shelf.noteSymmetry(symmetry.value);
  };
  for (const layer of Object.keys(layers.value) as Layer[]) {
    onClick(`show-${layer}`, () => (layers.value = { ...layers.value, [layer]: !layers.value[layer] }));
    layers.watch((shown) => (byId(`show-${layer}`).ariaPressed = String(shown[layer])));
  }
  for (const [id, factor] of [["zoom-in", 1.3], ["zoom-out", 1 / 1.3]] as const) {
    onClick(id, () => {
      board.viewport.zoom(factor, placeOf(cursor.value));
    });
  }
  for (const own of ["settings", "text", "rom"] satisfies Tab[]) {
    onClick(`${own}-tab`, () => (tab.value = own));
    tab.watch((shown) => {
      byId(`${own}-tab`).ariaSelected = String(shown === own);
      byId(`${own}-page`).hidden = shown !== own;
    });
  }
  onClick("show-keys", () => {
    byId("keys", HTMLDialogElement).showModal();
  });
  followShortcuts(editor);
}

function followShortcuts({ work, selection, tool, cursor }: Editor): void {
  const press = (id: string) => (): void => {
    byId(id).click();
  };
  const anywhere: Record<string, (() => void) | undefined> = {
    "Ctrl+s": press("save"),
    "Ctrl+o": press("open"),
    "Ctrl+enter": press("try"),
    "Ctrl+Shift+enter": press("watch"),
    "Ctrl+b": press("make-rom"),
  };
  const history: typeof anywhere = { "Ctrl+z": press("undo"), "Ctrl+Shift+z": press("redo"), "Ctrl+y": press("redo") };
  const inDrawing: typeof anywhere = {
    ...history,
    "+": press("zoom-in"),
    "-": press("zoom-out"),
    "?": press("show-keys"),
    ",": () => {
      const choice = byId("symmetry", HTMLSelectElement);
      choice.selectedIndex = (choice.selectedIndex + 1) % choice.length;
      choice.dispatchEvent(new Event("change"));
    },
    "Ctrl+a": () => {
      const { width = 1, height = 1 } = work.glance.drawing ?? {};
      tool.value = "select";
      selection.take({ x: 1, y: 1 }, { x: 2 * width - 1, y: 2 * height - 1 });
    },
    "Ctrl+m": selection.flip.bind(selection, "leftRight"),
    "Ctrl+Shift+m": selection.flip.bind(selection, "topBottom"),
    "Ctrl+.": selection.flip.bind(selection, "clockwise"),
  };
  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]")) return;
    const chord = (event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? "Shift+" : ""}` : "") + event.key.toLowerCase();
    // Placing a sign moves the focus to its field, and Ctrl+Z must still take the sign back.
    const isInIdleSetting = event.target instanceof Node && byId("settings-page").contains(event.target) && !hasUncommittedTyping();
    const local = event.target === byId("text") || (isInIdleSetting && isTyping(event)) ? history : isTyping(event) ? {} : inDrawing;
    const act = anywhere[chord] ?? local[chord];
    if (!act) return;
    event.preventDefault();
    act();
  });

  // A copy empties the system's clipboard, so that a paste knows which of the two is the later.
  for (const kind of ["copy", "cut"] as const) {
    document.addEventListener(kind, (event) => {
      if (isTyping(event) || !selection.area.value || getSelection()?.isCollapsed === false) return;
      event.preventDefault();
      event.clipboardData?.setData("text/plain", " ");
      selection.copy();
      if (kind === "cut") selection.erase();
    });
  }
  document.addEventListener("paste", (event) => {
    if (isTyping(event) || event.clipboardData?.getData("text/plain").trim() || event.clipboardData?.files.length) return;
    tool.value = "select";
    selection.paste(cursor.value);
  });
}
