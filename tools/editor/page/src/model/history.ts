const MOST_STEPS = 500;

/** The texts that undo and redo go through. */
export class History {
  private readonly past: string[] = [];
  private future: string[] = [];
  private gesture: object | undefined;

  constructor(public text: string) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes that follow one another with the same `gesture` are one step. */
  change(text: string, gesture: object = {}): void {
    if (text === this.text) return;
    if (gesture !== this.gesture) this.past.push(this.text);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.text = text;
    this.gesture = gesture;
    this.future = [];
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: string[], to: string[]): void {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.text = text;
    this.gesture = undefined;
  }
}
