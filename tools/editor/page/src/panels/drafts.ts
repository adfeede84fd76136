// Choosing what to work on: a new maze, one of the game's, or an earlier draft.

import type { Source } from "../core/protocol";
import { button, byId, capitalised, make, onClick, write } from "../dom";
import type { Editor } from "../editor";
import type { Draft } from "../model/shelf";
import { tell } from "./notices";

export const UNNAMED = "My maze";

export function offerNewMazes({ core, tables, shelf, work, art }: Editor): void {
  const dialog = byId("beginning", HTMLDialogElement);
  const [width, height, difficulty] = ["new-width", "new-height", "difficulty"].map((id) => byId(id, HTMLInputElement));
  for (const field of [width, height]) [field.min, field.max] = tables.sizes.map(String);
  difficulty.max = String(tables.mostDifficulty);
  const begin = (source: Source): void => {
    dialog.close();
    work.begin(source);
  };
  const freeName = (): string => {
    const taken = new Set([work.glance.title, ...shelf.drafts().map(({ title }) => title)]);
    let name = UNNAMED;
    for (let number = 2; taken.has(name); number++) name = `${UNNAMED} ${number}`;
    return name;
  };
  const whenSized = (write: (size: { width: number; height: number }) => string) => (): void => {
    if (!width.reportValidity() || !height.reportValidity()) return;
    begin({ name: freeName(), text: write({ width: width.valueAsNumber, height: height.valueAsNumber }) });
  };
  onClick("new", dialog.showModal.bind(dialog));
  onClick("new-blank", whenSized((size) => core.ask("blank", size).answer));
  onClick("new-generated", whenSized((size) => {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    return core.ask("generate", { ...size, seed, difficulty: difficulty.valueAsNumber }).answer;
  }));

  for (const [folder, mazes] of Object.entries(art.assets.examples)) {
    const choices = mazes.map((maze) => button(maze.name, begin.bind(null, maze)));
    byId("examples").append(make("h3", {}, capitalised(folder)), make("div", {}, ...choices));
  }
}

export function offerDrafts({ shelf, work }: Editor): void {
  const dialog = byId("shelf", HTMLDialogElement);
  const item = (draft: Draft): HTMLElement => {
    const name = button(draft.title, () => {
      dialog.close();
      work.resume(shelf.get(draft.id) ?? draft);
    });
    name.className = "name";
    const discard = button("×", () => {
      shelf.discard(draft.id);
      dialog.close();
      tell(`"${draft.title}" is thrown away.`, shelf.keep.bind(shelf, draft));
    }, "Throw away");
    discard.disabled = draft.id === work.id;
    const changed = new Date(draft.changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    return make("li", { ariaCurrent: String(draft.id === work.id) }, name, make("time", {}, changed), discard);
  };
  onClick("drafts", () => {
    byId("draft-list").replaceChildren(...shelf.drafts().map(item));
    dialog.showModal();
  });

  work.now.watch(({ glance }) => {
    write("title", glance.title);
    document.title = `${glance.title} - Flakehouse maze editor`;
  });
  shelf.isSafe.watch((isSafe) => (byId("unsafe").hidden = isSafe));
  addEventListener("beforeunload", (event) => {
    if (!shelf.isSafe.value) event.preventDefault();
  });
}
