// Calls the WebAssembly, on whichever thread this is.

import type { Bytes, Reply, Request, Requests } from "./protocol";
import { Refusal } from "./refusal";

interface Exports {
  memory: WebAssembly.Memory;
  editor_resize(buffer: number, length: number): void;
  editor_address(buffer: number): number;
  editor_length(buffer: number): number;
  editor_answer(): number;
}

const MESSAGE = 0;
const FILE = 1;

export class Core {
  private constructor(
    private readonly module: WebAssembly.Module,
    private exports: Exports,
  ) {}

  static async start(module: WebAssembly.Module): Promise<Core> {
    return new Core(module, await instantiate(module));
  }

  /** Throws a `Refusal`, whose message is for the maker. */
  ask<Name extends Request>(name: Name, about: Requests[Name][0], file?: Bytes): Reply<Name> {
    let isAnswer: boolean;
    try {
      this.fill(MESSAGE, new TextEncoder().encode(JSON.stringify({ [name]: about }, wellFormed)));
      this.fill(FILE, file ?? new Uint8Array());
      isAnswer = this.exports.editor_answer() !== 0;
    } catch (cause) {
      // A panic leaves the instance unusable.
      void instantiate(this.module).then((exports) => (this.exports = exports));
      throw new Error("the editor failed at that, through a bug of its own; your text is as it was", { cause });
    }
    const message = new TextDecoder().decode(this.view(MESSAGE));
    if (!isAnswer) throw new Refusal(message);
    return { answer: JSON.parse(message) as Requests[Name][1], file: this.view(FILE).slice() };
  }

  private fill(buffer: number, bytes: Uint8Array): void {
    this.exports.editor_resize(buffer, bytes.length);
    this.view(buffer).set(bytes);
  }

  private view(buffer: number): Bytes {
    const { exports } = this;
    return new Uint8Array(exports.memory.buffer, exports.editor_address(buffer), exports.editor_length(buffer));
  }
}

/** Rust's strings cannot hold half of a surrogate pair. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.toWellFormed() : value;
}

async function instantiate(module: WebAssembly.Module): Promise<Exports> {
  return (await WebAssembly.instantiate(module)).exports as unknown as Exports;
}
