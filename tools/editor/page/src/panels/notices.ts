// Short messages over the foot of the page. Any error that reaches the top is shown as one.

import { button, byId, capitalised, make } from "../dom";

const SHOWN_MS = 7000;
const MOST_SHOWN = 4;

function show(className: string, words: string, undo?: () => void): void {
  const notices = byId("notices");
  const notice = make("div", { className: `notice ${className}` }, make("p", {}, words));
  const close = (): void => {
    notice.remove();
  };
  const takeBack = (): void => {
    undo?.();
    close();
  };
  notice.append(...(undo ? [button("Undo", takeBack)] : []), button("×", close, "Close"));
  // A drag can be refused many times over.
  for (const other of notices.children) if (other.textContent === notice.textContent) other.remove();
  if (notices.childElementCount >= MOST_SHOWN) notices.firstElementChild?.remove();
  notices.append(notice);
  setTimeout(close, SHOWN_MS + 40 * words.length + (undo ? SHOWN_MS : 0));
}

export function tell(words: string, undo?: () => void): void {
  show("news", words, undo);
}

/** `subject` is what was refused, such as a file's name. */
export function refuse(error: unknown, subject?: string): void {
  const cause = error instanceof Error ? error.message : String(error);
  show("refusal", subject === undefined ? capitalised(cause) : `${subject}: ${cause}`);
}

export function showErrors(): void {
  addEventListener("error", (event) => {
    if (event.error) refuse(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    refuse(event.reason);
  });
}
