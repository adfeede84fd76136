// The WebAssembly in a worker, for what might hold the page up.

import type { Bytes, Reply, Request, Requests } from "./protocol";
import { Refusal } from "./refusal";
import type { Outcome, Question } from "./worker";

/** The bundle of `worker.ts`, which the builder puts here. */
declare const WORKER_SCRIPT: string;

let script: string | undefined;

export class Background {
  private worker: Worker | undefined;
  /** A worker answers in the order that it was asked. */
  private waiting: ((outcome: Outcome) => void)[] = [];

  constructor(private readonly module: WebAssembly.Module) {}

  ask<Name extends Request>(name: Name, about: Requests[Name][0], file?: Bytes): Promise<Reply<Name>> {
    this.worker ??= this.start();
    this.worker.postMessage({ name, about, file } satisfies Question);
    return new Promise((resolve, reject) => {
      this.waiting.push((outcome) => {
        if ("refusal" in outcome) reject(new Refusal(outcome.refusal));
        else resolve(outcome as Reply<Name>);
      });
    });
  }

  /** Drops the work under way, whose promises never settle. The next request starts a new worker. */
  abandon(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.waiting = [];
  }

  private start(): Worker {
    script ??= URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
    const worker = new Worker(script);
    const waiting = this.waiting;
    worker.onmessage = ({ data }: MessageEvent<Outcome>): void => waiting.shift()?.(data);
    worker.postMessage(this.module);
    return worker;
  }
}
