// Gzip, by the platform's own streams, which check its checksum. It serves Node and the page alike.

/** Bytes unpacked at a time. They can grow a thousandfold, and the limit is checked in between. */
const SLICE = 1024;

export async function gzip(data: BlobPart): Promise<Uint8Array<ArrayBuffer>> {
  const packed = new Blob([data]).stream().pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/** Throws where the bytes are damaged. Gives nothing where they hold more than `limit`. */
export async function gunzip(packed: Uint8Array<ArrayBuffer>, limit: number): Promise<Blob | undefined> {
  let at = 0;
  const slices = new ReadableStream<BufferSource>({
    pull: (stream) => (at < packed.length ? stream.enqueue(packed.slice(at, (at += SLICE))) : stream.close()),
  });
  const reader = slices.pipeThrough(new DecompressionStream('gzip')).getReader();
  const pieces: BlobPart[] = [];
  let bytes = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    bytes += next.value.length;
    if (bytes > limit) return reader.cancel().then(() => undefined);
    pieces.push(next.value);
  }
  return new Blob(pieces);
}
