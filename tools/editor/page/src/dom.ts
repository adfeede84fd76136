// Making and finding elements. Text always goes in as text: nothing here parses markup.

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(label: string, onclick: () => void, title = ""): HTMLButtonElement {
  return make("button", { type: "button", onclick, title, ariaLabel: title || null }, label);
}

export function byId(id: string): HTMLElement;
export function byId<Found extends HTMLElement>(id: string, type: new () => Found): Found;
export function byId(id: string, type = HTMLElement): HTMLElement {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${id}`);
  return element;
}

/** Words that are there already are left, since any change has the page laid out again. */
export function write(id: string, words: string): void {
  if (byId(id).textContent !== words) byId(id).textContent = words;
}

export function onClick(id: string, act: () => unknown): void {
  byId(id).addEventListener("click", act);
}

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, select, input:not([type=checkbox])");
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
