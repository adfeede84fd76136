// What comes into the editor: files, drops, pastes and links.

import type { Background } from "../core/background";
import type { Bytes } from "../core/protocol";
import { byId, isTyping, onClick } from "../dom";
import type { Editor } from "../editor";
import { isLink, mazeIn } from "../model/link";
import { commitTyping } from "../typing";
import { refuse, tell } from "./notices";

/** The largest cartridge. */
const MOST_FILE_BYTES = 64 << 20;

export class Files {
  private readonly background: Background;

  constructor(private readonly editor: Editor) {
    this.background = editor.background();
    const chooser = byId("chooser", HTMLInputElement);
    for (const id of ["open", "open-rom", "add-files"]) {
      onClick(id, () => {
        chooser.value = "";
        chooser.onchange = (): void => void this.openFiles([...(chooser.files ?? [])], id === "add-files");
        chooser.click();
      });
    }
    onClick("convert", async () => {
      const { source } = editor.work;
      const { answer } = await this.background.ask("convert", { source });
      if ("maze" in answer) this.openMaze(source.name, answer.maze);
    });
    this.followDrops();
    document.addEventListener("paste", (event) => {
      const [text, files] = [event.clipboardData?.getData("text/plain") ?? "", [...(event.clipboardData?.files ?? [])]];
      if (isLink(text)) void this.openLink(text);
      else if (isTyping(event)) return;
      else if (text.trim()) void this.open("Pasted maze", new TextEncoder().encode(text));
      else void this.openFiles(files, false);
      event.preventDefault();
    });
    addEventListener("hashchange", () => void this.followAddress());
  }

  /** The link is taken out of the address, or a reload would open it again over the work since. */
  async followAddress(): Promise<void> {
    const link = location.hash;
    if (!isLink(link)) return;
    history.replaceState(null, "", location.href.replace(/#.*/s, ""));
    await this.openLink(link);
  }

  private async openLink(link: string): Promise<void> {
    commitTyping();
    await mazeIn(link, this.editor.tables.mostTextBytes).then(this.editor.work.open.bind(this.editor.work), refuse);
  }

  private followDrops(): void {
    addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.add("dropping");
    });
    addEventListener("dragleave", (event) => {
      if (!event.relatedTarget) document.body.classList.remove("dropping");
    });
    addEventListener("drop", (event) => {
      document.body.classList.remove("dropping");
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void this.openFiles([...event.dataTransfer.files], event.target instanceof Node && byId("rom-page").contains(event.target));
    });
  }

  private async openFiles(files: File[], addsToRom: boolean): Promise<void> {
    for (const file of files) {
      try {
        if (file.size > MOST_FILE_BYTES) throw new Error("it is over 64 MiB, too large to be a maze or a ROM");
        await this.open(file.name, new Uint8Array(await file.arrayBuffer()), addsToRom);
      } catch (error) {
        refuse(error, file.name);
      }
    }
  }

  private async open(name: string, bytes: Bytes, addsToRom = false): Promise<void> {
    const { pack, tab } = this.editor;
    commitTyping();
    const { answer } = await this.background.ask("open", { name }, bytes);
    if ("rom" in answer) {
      const count = answer.rom.mazes.length;
      tell(`${name} holds ${count || "no"} custom maze${count === 1 ? "" : "s"}.`, pack.load(name, bytes, answer.rom));
      tab.value = "rom";
      return;
    }
    this.openMaze(name.replace(/(?<=.)\.[^.]*$/, ""), answer.maze);
    if (addsToRom) pack.addOpenMaze();
  }

  private openMaze(name: string, { text, notes }: { text: string; notes: string[] }): void {
    this.editor.work.open({ text, name });
    if (notes.length > 0) tell(`${name}: ${notes.join("; ")}.`);
  }
}
