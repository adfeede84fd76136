// The maze as text, with its faults marked.

import type { Remark } from "../core/protocol";
import { byId, make } from "../dom";
import type { Editor } from "../editor";

/** Typing with no longer pause is one step to undo. */
const PAUSE_MS = 800;
const MOST_MARKED = 200;

export function showText({ work, checker }: Editor): void {
  const field = byId("text", HTMLTextAreaElement);
  let gesture = { at: -Infinity };
  field.oninput = ({ timeStamp }): void => {
    if (timeStamp - gesture.at > PAUSE_MS) gesture = { at: 0 };
    gesture.at = timeStamp;
    work.type(field.value, gesture);
  };
  work.now.watch(({ source }) => {
    const lines = source.text.split("\n");
    if (field.value !== source.text) {
      const caret = field.selectionStart;
      field.value = source.text;
      field.selectionStart = field.selectionEnd = caret;
    }
    // It is as large as its text, so that it scrolls as one with the numbers and the marks.
    if (field.rows !== lines.length + 1) byId("line-numbers").textContent = lines.map((_, index) => index + 1).join("\n");
    field.rows = lines.length + 1;
    field.cols = lines.reduce((most, line) => Math.max(most, line.length), 0) + 2;
  });
  const mark = (): void => {
    byId("text-marks").replaceChildren(...checker.remarks.slice(0, MOST_MARKED).map(markOf));
  };
  work.now.watch(mark);
  checker.verdict.watch(mark);
}

function markOf({ line, column, isFault }: Remark): HTMLElement {
  const mark = make("span", { className: isFault ? "fault" : "warning" });
  mark.style.top = `${line - 1}lh`;
  mark.style.left = `${column - 1}ch`;
  return mark;
}

export function goToText({ work, tab }: Editor, { line, column }: Remark): void {
  const field = byId("text", HTMLTextAreaElement);
  const start = work.source.text.split("\n").slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, column - 1);
  tab.value = "text";
  field.setSelectionRange(start, start + 1);
  field.focus();
}
