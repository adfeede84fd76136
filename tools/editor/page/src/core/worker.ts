// A worker: its first message is the module, and each later one a request.

import { Core } from "./core";
import type { Bytes, Reply, Request, Requests } from "./protocol";

export interface Question {
  name: Request;
  about: Requests[Request][0];
  file: Bytes | undefined;
}

export type Outcome = Reply<Request> | { refusal: string };

let core: Promise<Core> | undefined;

onmessage = async ({ data }: MessageEvent<WebAssembly.Module | Question>): Promise<void> => {
  if (!core) {
    core = Core.start(data);
    return;
  }
  const { name, about, file } = data as Question;
  try {
    postMessage((await core).ask(name, about, file) satisfies Outcome);
  } catch (error) {
    postMessage({ refusal: (error as Error).message } satisfies Outcome);
  }
};
