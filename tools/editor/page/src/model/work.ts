// The maze that is open. Its text is the only truth, and every change goes straight to the shelf.

import type { Core } from "../core/core";
import type { BriefMark, Edit, Glance, Placed, Source } from "../core/protocol";
import { History } from "./history";
import type { Draft, Shelf } from "./shelf";
import { Signal } from "./signal";

export interface Version {
  id: string;
  source: Source;
  glance: Glance;
}

export interface Edited {
  edit: Edit;
  gesture: object | undefined;
  before: Version;
}

export class Work {
  readonly now: Signal<Version>;
  /** A changed text, just before `now` has it, so that slow work on it can begin. */
  readonly coming = new Signal<Source | undefined>(undefined);
  /** The latest edit that changed the text. It is set after `now`. */
  readonly edited = new Signal<Edited | undefined>(undefined);
  /** By draft, so that going back to one brings back its undo. */
  private readonly histories = new Map<string, History>();

  constructor(
    private readonly core: Core,
    private readonly shelf: Shelf,
    first: Source & { id?: string },
  ) {
    this.now = new Signal(this.version(first.id ?? newId(), first));
    shelf.noteOpen(this.id);
    shelf.watchOtherTabs((draft) => {
      if (draft.id === this.id) this.resume(draft);
    });
  }

  get id(): string {
    return this.now.value.id;
  }

  get source(): Source {
    return this.now.value.source;
  }

  get glance(): Glance {
    return this.now.value.glance;
  }

  get history(): History {
    const history = this.histories.get(this.id) ?? new History(this.source.text);
    this.histories.set(this.id, history);
    return history;
  }

  /** Begins a draft. The one that was open stays on the shelf. */
  begin(source: Source): void {
    this.show(this.version(newId(), source));
    this.keep();
  }

  /** The same, unless the shelf has that very text already. */
  open(source: Source): void {
    const same = this.shelf.drafts().find(({ text, name }) => text === source.text && name === source.name);
    if (same) this.resume(same);
    else this.begin(source);
  }

  resume(draft: Draft): void {
    this.histories.get(draft.id)?.change(draft.text);
    this.show(this.version(draft.id, draft));
  }

  type(text: string, gesture?: object): void {
    this.history.change(text, gesture);
    this.settle();
  }

  /** A gesture edits the text that it began with anew at each move, and is one step to undo. */
  edit(edit: Edit, gesture?: { text: string }): void {
    const before = this.now.value;
    const source = { ...this.source, text: gesture?.text ?? this.source.text };
    this.type(this.core.ask("edit", { source, edit }).answer, gesture);
    if (this.now.value !== before) this.edited.value = { edit, gesture, before };
  }

  undo(): void {
    this.history.undo();
    this.settle();
  }

  redo(): void {
    this.history.redo();
    this.settle();
  }

  keep(): void {
    this.shelf.keep({ id: this.id, ...this.source, title: this.glance.title, changed: Date.now() });
  }

  private settle(): void {
    const source = { ...this.source, text: this.history.text };
    if (source.text === this.source.text) return;
    this.coming.value = source;
    this.now.value = this.version(this.id, source);
    this.keep();
  }

  private show(version: Version): void {
    this.shelf.noteOpen(version.id);
    this.now.value = version;
  }

  private version(id: string, { text, name }: Source): Version {
    const source = { text, name };
    const { drawing, ...rest } = this.core.ask("glance", { source }).answer;
    return { id, source, glance: { ...rest, drawing: drawing && { ...drawing, marks: drawing.marks.map(placed) } } };
  }
}

function placed([x, y, row, variant]: BriefMark): Placed {
  return { spot: { x, y }, mark: { row, variant } };
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
