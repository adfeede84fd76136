// The list of faults and warnings.

import type { Board } from "../board/board";
import type { Remark } from "../core/protocol";
import { byId, capitalised, make, write } from "../dom";
import type { Editor } from "../editor";
import { cellAt, placeOf } from "../model/spots";
import { firstMark, keyOf } from "./palette";
import { goToSetting } from "./settings";
import { goToText } from "./text";

const MOST_LISTED = 200;

const counted = (count: number, what: string): string[] => (count > 0 ? [`${count} ${what}${count === 1 ? "" : "s"}`] : []);

export function showCheck(editor: Editor, board: Board): void {
  const { work, tables, checker, cursor } = editor;
  const goTo = (remark: Remark): void => {
    const { drawing } = work.glance;
    const missing = /write an? (\w) in one cell/.exec(remark.cause)?.[1];
    if (missing && drawing && editor.tab.value !== "text") {
      editor.tool.value = firstMark(tables.rows, tables.rows.findIndex((row) => row.table === "thing" && keyOf(row) === missing));
      board.viewport.canvas.focus({ preventScroll: true });
      return;
    }
    const blankSign = /write "(sign \d): "/.exec(remark.cause)?.[1];
    if (blankSign) goToSetting(editor, blankSign);
    else if (!remark.spot || !drawing || editor.tab.value === "text") goToText(editor, remark);
    if (!remark.spot || !drawing) return;
    cursor.value = cellAt(placeOf(remark.spot), drawing);
    board.showsCursor.value = true;
    board.viewport.reveal(placeOf(remark.spot), 3);
  };
  const item = (remark: Remark): HTMLElement => {
    const words = make("span", { className: "cause" }, capitalised(remark.cause.replace(/^warning: /, "")));
    const place = make("span", { className: "place", title: "Its line and column in the text" }, `${remark.line}:${remark.column}`);
    const link = make("button", { type: "button", onclick: goTo.bind(null, remark) }, words, place);
    return make("li", { className: remark.isFault ? "fault" : "warning" }, link);
  };

  let listed = "";
  const show = (): void => {
    const [{ remarks }, verdict] = [checker, checker.verdict.value];
    const faults = remarks.filter((remark) => remark.isFault).length;
    const counts = [...counted(faults, "fault"), ...counted(remarks.length - faults, "warning")];
    const summary = faults === 0 ? (verdict?.summary ?? "") : "";
    byId("check").ariaBusy = String(!checker.isCurrent);
    byId("check").dataset.state = faults > 0 ? "fault" : remarks.length > 0 ? "warning" : verdict ? "good" : "unknown";
    write("verdict", counts.join(", ") || (verdict ? "Ready to play" : "Checking"));
    write("summary", summary);
    write("frame-rate", summary && (verdict?.holdsFrameRate ? "Should hold 60 frames" : "May lose frames"));
    byId("frame-rate").className = verdict?.holdsFrameRate ? "good" : "bad";
    const first = remarks.slice(0, MOST_LISTED);
    if (listed !== (listed = JSON.stringify(first))) byId("remarks").replaceChildren(...first.map(item));
    byId("convert").hidden = !verdict?.canConvert;
  };
  work.now.watch(show);
  checker.verdict.watch(show);
}
