/** A value that tells its watchers when it is set. */
export class Signal<Value> {
  private readonly watchers: ((value: Value) => void)[] = [];

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  set value(value: Value) {
    this.current = value;
    for (const watcher of this.watchers) watcher(value);
  }

  /** Calls `watcher` now, and at every change. */
  watch(watcher: (value: Value) => void): void {
    this.watchers.push(watcher);
    watcher(this.current);
  }
}
