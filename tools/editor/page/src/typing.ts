// Typing that a field still holds. A browser hands it over only when the field loses the focus, which can be too late.

let typedIn: HTMLInputElement | undefined;

export function hasUncommittedTyping(): boolean {
  return typedIn !== undefined;
}

/** Call it before reading or replacing the work. */
export function commitTyping(): void {
  typedIn?.dispatchEvent(new Event("change"));
}

export function followTyping(): void {
  addEventListener("input", ({ target }) => (typedIn = target instanceof HTMLInputElement ? target : undefined), true);
  for (const kind of ["change", "focusout"]) addEventListener(kind, () => (typedIn = undefined), true);
  // A shortcut presses a button without moving the focus, and so does a finger in some browsers.
  addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) commitTyping();
  }, true);
  // Which of these a closing tab gets depends on the browser.
  for (const kind of ["beforeunload", "pagehide", "visibilitychange"]) addEventListener(kind, commitTyping, true);
}
