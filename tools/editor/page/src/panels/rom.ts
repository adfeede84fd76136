// A ROM's list of mazes.

import { button, byId, capitalised, make, onClick } from "../dom";
import type { Editor } from "../editor";
import type { Entry } from "../model/pack";
import { tell } from "./notices";

export function showRom({ pack, work, shelf }: Editor): void {
  const edit = (entry: Entry, index: number): void => {
    const draft = shelf.get(entry.draft ?? "");
    if (draft) {
      work.resume(draft);
    } else if (entry.source) {
      work.begin(entry.source);
      pack.splice(index, 1, { ...entry, draft: work.id });
    }
  };
  const remove = (entry: Entry, index: number): void => {
    const before = pack.rom;
    pack.splice(index, 1);
    tell(`"${entry.title}" is off the list.`, () => {
      if (pack.rom === before) pack.splice(index, 0, entry);
    });
  };
  const move = (index: number, by: number): void => {
    pack.move(index, index + by);
    byId("entries").children.item(index + by)?.querySelectorAll("button").item(by < 0 ? 1 : 2).focus();
  };
  const item = (entry: Entry, index: number): HTMLElement => {
    const name = button(entry.title, edit.bind(null, entry, index));
    Object.assign(name, { className: "name", disabled: !entry.source, title: "Open it to edit" });
    return make(
      "li",
      { ariaCurrent: String(entry.draft === work.id) },
      name,
      button("↑", move.bind(null, index, -1), "Move up"),
      button("↓", move.bind(null, index, 1), "Move down"),
      button("×", remove.bind(null, entry, index), "Remove"),
      ...(entry.problem ? [make("p", {}, capitalised(entry.problem))] : []),
    );
  };

  const [title, author, boots] = ["pack-title", "pack-author", "boots"].map((id) => byId(id, HTMLInputElement));
  const show = (): void => {
    const listing = pack.listing.value;
    byId("rom-name").textContent = listing.fileName ?? "A new ROM";
    [title.value, author.value, boots.checked] = [listing.title, listing.author, listing.bootsIntoMaze];
    byId("entries").replaceChildren(...listing.entries.map(item));
    byId("add-maze", HTMLButtonElement).disabled = pack.hasOpenMaze;
    byId("new-rom").hidden = listing.fileName === null && listing.entries.length === 0;
  };
  pack.listing.watch(show);
  let { id } = work;
  work.now.watch(() => {
    if (id !== (id = work.id)) show();
  });
  // At every key, because a closing tab does not wait for the database that holds these.
  title.oninput = author.oninput = boots.onchange = (): void => {
    pack.change({ title: title.value, author: author.value, bootsIntoMaze: boots.checked });
  };
  onClick("add-maze", pack.addOpenMaze.bind(pack));
  onClick("new-rom", () => {
    tell("The list is empty again.", pack.reset());
  });
}
