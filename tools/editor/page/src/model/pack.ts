// The ROM that is being filled, and its list of mazes. Both last through a reload.

import { createStore, getMany, promisifyRequest } from "idb-keyval";
import type { Bytes, Contents, Order, Source } from "../core/protocol";
import { Signal } from "./signal";
import type { Version, Work } from "./work";

export interface Entry {
  title: string;
  /** None if the ROM's maze cannot be read. */
  source: Source | null;
  problem: string | null;
  /** Its place in the ROM, for as long as it is as the ROM has it. */
  kept?: number;
  /** The draft that it follows. */
  draft?: string;
}

export interface Listing {
  /** None for the game that the editor carries. */
  fileName: string | null;
  /** Tells one opening of a ROM from another. */
  openedAt: number;
  title: string;
  author: string;
  bootsIntoMaze: boolean;
  entries: Entry[];
}

const EMPTY: Listing = { fileName: null, openedAt: 0, title: "", author: "", bootsIntoMaze: false, entries: [] };

export class Pack {
  readonly listing = new Signal(EMPTY);
  /** None for the game that the editor carries. */
  rom: Bytes | undefined;
  private readonly store = createStore("flakehouse", "pack");

  constructor(private readonly work: Work) {
    work.now.watch((version) => {
      this.follow(version);
    });
  }

  async restore(): Promise<void> {
    const stored = await getMany(["listing", "rom", "romOpenedAt"], this.store);
    const [listing, rom, romOpenedAt] = stored as [Listing?, Bytes?, number?];
    if (!listing || this.listing.value !== EMPTY) return;
    // Without its own ROM, a list still has the text of each maze.
    const isWhole = romOpenedAt === listing.openedAt;
    this.rom = isWhole ? rom : undefined;
    const entries = listing.entries.filter((entry) => entry.source).map((entry) => ({ ...entry, kept: undefined }));
    this.listing.value = isWhole ? listing : { ...listing, fileName: null, entries };
    this.follow(this.work.now.value);
  }

  /** Returns what brings the former one back. */
  load(fileName: string, rom: Bytes, { mazes, ...about }: Contents): () => void {
    const entries = mazes.map(({ name, text, problem }, kept) => {
      return { title: name, source: text === null ? null : { text, name }, problem, kept };
    });
    return this.replace({ ...about, fileName, openedAt: Date.now(), entries }, rom);
  }

  /** Returns what brings the former one back. */
  reset(): () => void {
    return this.replace({ ...EMPTY }, undefined);
  }

  change(changes: Partial<Listing>): void {
    this.listing.value = { ...this.listing.value, ...changes };
    this.keep();
  }

  get hasOpenMaze(): boolean {
    return this.listing.value.entries.some((entry) => entry.draft === this.work.id);
  }

  addOpenMaze(): void {
    if (this.hasOpenMaze) return;
    this.work.keep();
    this.splice(this.listing.value.entries.length, 0, entryOf(this.work.now.value));
  }

  splice(index: number, count: number, ...added: Entry[]): void {
    this.change({ entries: this.listing.value.entries.toSpliced(index, count, ...added) });
  }

  move(from: number, to: number): void {
    const { entries } = this.listing.value;
    if (to >= 0 && to < entries.length) this.change({ entries: entries.toSpliced(from, 1).toSpliced(to, 0, entries[from]) });
  }

  order(): Order {
    const { title, author, bootsIntoMaze, entries } = this.listing.value;
    const mazes = entries.map(({ kept, source }) => (kept === undefined && source ? { written: source } : { kept: kept ?? 0 }));
    return { title, author, bootsIntoMaze, mazes };
  }

  private replace(listing: Listing, rom: Bytes | undefined): () => void {
    const former = [this.listing.value, this.rom] as const;
    this.rom = rom;
    this.listing.value = listing;
    this.keep();
    return () => this.replace(...former);
  }

  /**
   * The list is committed at once, so that a reload cannot overtake it. The large ROM is written only if the stored one is
   * not its own, as when another tab has opened one.
   */
  private keep(): void {
    const [listing, rom] = [this.listing.value, this.rom];
    void this.store("readwrite", (store) => {
      store.put(listing, "listing");
      store.transaction.commit();
      return promisifyRequest(store.transaction);
    });
    void this.store("readwrite", (store) => {
      const stored = store.get("romOpenedAt") as IDBRequest<number | undefined>;
      stored.onsuccess = (): void => {
        if (stored.result === listing.openedAt) return;
        store.put(rom, "rom");
        store.put(listing.openedAt, "romOpenedAt");
      };
      return promisifyRequest(store.transaction);
    });
  }

  private follow(version: Version): void {
    const { entries } = this.listing.value;
    const index = entries.findIndex(({ draft, source }) => draft === version.id && source?.text !== version.source.text);
    if (index >= 0) this.splice(index, 1, entryOf(version));
  }
}

function entryOf({ id, source, glance }: Version): Entry {
  return { title: glance.title, source, problem: glance.faults.at(0)?.cause ?? null, draft: id };
}
