// The slow half of checking, which follows the work from a worker.

import type { Background } from "../core/background";
import type { Overlays, Remark, Reply, Verdict } from "../core/protocol";
import { Signal } from "./signal";
import type { Version, Work } from "./work";

/** A check of a text that has since changed is given up after this long. */
const PATIENCE_MS = 400;

export class Checker {
  /** The latest, with the version that it is about. */
  readonly verdict = new Signal<(Verdict & { version: Version }) | undefined>(undefined);
  readonly overlays = new Signal<Overlays | undefined>(undefined);
  private checking: Version | undefined;
  /** What the worker was asked while the page was still reading the text. */
  private early: { text: string; reply: Promise<Reply<"verdict">> } | undefined;
  private patience: number | undefined;

  constructor(
    private readonly work: Work,
    private readonly background: Background,
  ) {
    work.coming.watch((source) => {
      if (source && !this.checking) this.early = { text: source.text, reply: background.ask("verdict", { source }) };
    });
    let { id } = work;
    work.now.watch((version) => {
      if (version.id !== id) this.verdict.value = this.overlays.value = undefined;
      id = version.id;
      if (this.checking) this.losePatience();
      else void this.check();
    });
  }

  get isCurrent(): boolean {
    return this.verdict.value?.version === this.work.now.value;
  }

  /** Until the worker has caught up, the faults are new and the warnings are the last known. */
  get remarks(): Remark[] {
    const known = this.verdict.value?.remarks ?? [];
    return this.isCurrent ? known : [...this.work.glance.faults, ...known.filter((remark) => !remark.isFault)];
  }

  private losePatience(): void {
    this.patience ??= window.setTimeout(() => {
      this.background.abandon();
      void this.check();
    }, PATIENCE_MS);
  }

  private async check(): Promise<void> {
    this.forgive();
    const version = (this.checking = this.work.now.value);
    const isStale = (): boolean => version !== this.work.now.value;
    const early = this.early?.text === version.source.text ? this.early.reply : undefined;
    this.early = undefined;
    try {
      const verdict = await (early ?? this.background.ask("verdict", { source: version.source }));
      if (version.id === this.work.id) this.verdict.value = { ...verdict.answer, version };
      if (isStale()) return;
      const overlays = await this.background.ask("overlays", { source: version.source });
      if (version.id === this.work.id) this.overlays.value = overlays.answer;
    } finally {
      this.forgive();
      this.checking = undefined;
      if (isStale()) void this.check();
    }
  }

  private forgive(): void {
    clearTimeout(this.patience);
    this.patience = undefined;
  }
}
