// What leaves the editor: the text, a link, a picture and ROMs.

import { GOLD, letter, painted } from "../art/pen";
import { paintChecked } from "../board/findings";
import type { Bytes, Order } from "../core/protocol";
import { Refusal } from "../core/refusal";
import { byId, make, onClick } from "../dom";
import type { Editor } from "../editor";
import { gameRom } from "../embedded";
import { linkTo } from "../model/link";
import { tell } from "./notices";

const HOW_TO_PLAY = "Open it in an emulator such as ares, or copy it to a flash cart.";
const NOT_THE_LIST = 'It holds only the open maze. For the list on the ROM tab, press "Save this ROM" there.';

/** A name that every system takes for a file. */
function fileStem(title: string): string {
  return title.replace(/[^\p{L}\p{N} ()'!,_-]+/gu, " ").trim() || "maze";
}

function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  make("a", { href, download: name }).click();
  setTimeout(URL.revokeObjectURL.bind(URL, href), 60_000);
}

export function offerSaving(editor: Editor): void {
  const { work, pack } = editor;
  const background = editor.background();
  const saveRom = async (stem: string, order: Order, advice: string, rom?: Bytes): Promise<void> => {
    const { file } = await background.ask("pack", order, rom ?? (await gameRom()));
    download(`${stem}.z64`, new Blob([file]));
    tell(`${stem}.z64 is with your downloads. ${advice}`);
  };

  onClick("save", () => {
    // A maze with no name of its own is called after its file, which therefore keeps its name.
    const stem = fileStem(work.glance.values.name || work.source.name);
    download(`${stem}.txt`, new Blob([work.source.text], { type: "text/plain" }));
  });
  onClick("make-rom", () => {
    const order = { title: "", author: "", bootsIntoMaze: true, mazes: [{ written: work.source }] };
    return saveRom(fileStem(work.glance.title), order, pack.listing.value.entries.length > 0 ? NOT_THE_LIST : HOW_TO_PLAY);
  });
  onClick("save-rom", () => {
    const { fileName, title } = pack.listing.value;
    return saveRom(fileName?.replace(/\.[^.]*$/, "") ?? fileStem(title || "My mazes"), pack.order(), HOW_TO_PLAY, pack.rom);
  });
  onClick("share", async () => {
    const field = byId("link", HTMLInputElement);
    field.value = await linkTo(location.href, work.source);
    byId("sharing", HTMLDialogElement).showModal();
    field.select();
  });
  onClick("copy-link", async () => {
    await navigator.clipboard.writeText(byId("link", HTMLInputElement).value);
    tell("The link is copied.");
  });
  onClick("picture", () => {
    pictureOf(editor).toBlob((picture) => {
      if (picture) download(`${fileStem(work.glance.title)}.png`, picture);
    });
  });
}

function pictureOf(editor: Editor): HTMLCanvasElement {
  const { drawing, title } = editor.work.glance;
  if (!drawing) throw new Refusal("the text has no drawing to take a picture of");
  const [cell, margin, heading] = [Math.max(drawing.width, drawing.height) > 16 ? 48 : 80, 40, 60];
  const width = Math.max(drawing.width * cell, 22 * title.length) + 2 * margin;
  const height = drawing.height * cell + 2 * margin + heading;
  return painted(width, height, (pen) => {
    pen.fillStyle = "#302050";
    pen.fillRect(0, 0, width, height);
    letter(pen, title, width / 2, (margin + heading) / 2, 36, GOLD);
    pen.translate((width - drawing.width * cell) / 2, margin + heading);
    paintChecked({ pen, cell, art: editor.art, tables: editor.tables, theme: drawing.theme }, editor, drawing);
  });
}
