// Every maze that has been worked on, in the browser's storage.

import type { Source, Symmetry } from "../core/protocol";
import { Signal } from "./signal";

export interface Draft extends Source {
  id: string;
  title: string;
  /** As `Date.now` gives it. */
  changed: number;
}

/** Each draft has a key of its own, so that two tabs cannot write over each other's. */
const PREFIX = "flakehouse draft ";
const OPEN_DRAFT = "flakehouse open draft";
const SYMMETRY = "flakehouse symmetry";

export class Shelf {
  /** Whether the browser has taken every draft. */
  readonly isSafe = new Signal(true);
  /** Those that it refused, which last as long as the page. */
  private readonly refused = new Map<string, Draft>();

  /** The latest first. */
  drafts(): Draft[] {
    const keys = ifAllowed(() => Object.keys(localStorage)) ?? [];
    const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    const ids = new Set([...stored, ...this.refused.keys()]);
    return [...ids].flatMap((id) => this.get(id) ?? []).sort((one, other) => other.changed - one.changed);
  }

  get(id: string): Draft | undefined {
    return this.refused.get(id) ?? parse(ifAllowed(() => localStorage.getItem(PREFIX + id)));
  }

  keep(draft: Draft): void {
    try {
      localStorage.setItem(PREFIX + draft.id, JSON.stringify(draft));
      this.refused.delete(draft.id);
    } catch {
      this.refused.set(draft.id, draft);
    }
    this.noteSafety();
  }

  discard(id: string): void {
    ifAllowed(() => {
      localStorage.removeItem(PREFIX + id);
    });
    this.refused.delete(id);
    this.noteSafety();
  }

  /** The one that this tab had open, or else the latest. */
  lastOpen(): Draft | undefined {
    return this.get(ifAllowed(() => sessionStorage.getItem(OPEN_DRAFT)) ?? "") ?? this.drafts()[0];
  }

  noteOpen(id: string): void {
    ifAllowed(() => {
      sessionStorage.setItem(OPEN_DRAFT, id);
    });
  }

  lastSymmetry(): string | undefined {
    return ifAllowed(() => localStorage.getItem(SYMMETRY)) ?? undefined;
  }

  noteSymmetry(symmetry: Symmetry): void {
    ifAllowed(() => {
      localStorage.setItem(SYMMETRY, symmetry);
    });
  }

  watchOtherTabs(watcher: (draft: Draft) => void): void {
    addEventListener("storage", ({ key, newValue }) => {
      const draft = key?.startsWith(PREFIX) ? parse(newValue) : undefined;
      if (draft) watcher(draft);
    });
  }

  private noteSafety(): void {
    if (this.isSafe.value !== (this.refused.size === 0)) this.isSafe.value = this.refused.size === 0;
  }
}

/** A browser may forbid storage. `keep` is where that comes to light. */
function ifAllowed<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Every page that is opened from disk shares one storage, so what is there may be anything. */
function parse(json: string | null | undefined): Draft | undefined {
  const draft = ifAllowed(() => JSON.parse(json ?? "null") as Partial<Draft> | null);
  const texts = [draft?.id, draft?.text, draft?.name, draft?.title];
  return texts.every((text) => typeof text === "string") ? (draft as Draft) : undefined;
}
