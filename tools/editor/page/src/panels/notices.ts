// Short messages over the foot of the page. Any error that reaches the top is shown as one.

import { Refusal } from "../core/refusal";
import { button, byId, capitalised, make } from "../dom";

const SHOWN_MS = 7000;
const MOST_SHOWN = 2;

export interface Notice {
  close(): void;
  dropUndo(): void;
}

function show(className: string, words: string, undo?: () => void): Notice {
  const notices = byId("notices");
  const notice = make("div", { className: `notice ${className}` }, make("p", {}, words));
  const close = (): void => {
    notice.remove();
  };
  const takeBack = (): void => {
    undo?.();
    close();
  };
  const offer = button("Undo", takeBack);
  notice.append(...(undo ? [offer] : []), button("×", close, "Close"));
  // A drag can be refused many times over.
  for (const other of notices.children) if (other.firstChild?.textContent === words) other.remove();
  if (notices.childElementCount >= MOST_SHOWN) notices.firstElementChild?.remove();
  notices.append(notice);
  setTimeout(close, SHOWN_MS + 40 * words.length + (undo ? SHOWN_MS : 0));
  return { close, dropUndo: offer.remove.bind(offer) };
}

export function tell(words: string, undo?: () => void): Notice {
  return show("news", words, undo);
}

/** `subject` is what was refused, such as a file's name. */
export function refuse(error: unknown, subject?: string): void {
  const cause = error instanceof Error ? error.message : String(error);
  show("refusal", subject === undefined ? capitalised(cause) : `${subject}: ${cause}`);
}

export function showErrors(): void {
  addEventListener("error", (event) => {
    if (event.error) refuse(event.error);
    // Only a bug belongs in the console.
    if (event.error instanceof Refusal) event.preventDefault();
  });
  addEventListener("unhandledrejection", (event) => {
    refuse(event.reason);
    if (event.reason instanceof Refusal) event.preventDefault();
  });
}
