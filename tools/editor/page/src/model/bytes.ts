// Bytes as text, and compressed.

import type { Bytes } from "../core/protocol";

export function fromBase64(text: string): Bytes {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

export function toBase64(bytes: Bytes): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function deflate(bytes: Bytes): Promise<Bytes> {
  return gather(new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate")));
}

/** Fails as soon as there would be more than `most` bytes. */
export function inflate(bytes: Bytes, most = Infinity): Promise<Bytes> {
  let length = 0;
  const limit = new TransformStream<Bytes, Bytes>({
    transform(chunk, onward): void {
      length += chunk.length;
      if (length > most) throw new RangeError("too long");
      onward.enqueue(chunk);
    },
  });
  return gather(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit));
}

async function gather(stream: ReadableStream<Bytes>): Promise<Bytes> {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
