// Sends a file from disk. The `send` library sees to types, ranges, validators and failed reads.
import type { Stats } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename, dirname, extname } from 'node:path';
import send from 'send';

/** The extensions of images that the library's table of types lacks, or gives an obsolete type. */
const RARE_TYPES = new Map([
  ['.jfif', 'image/jpeg'],
  ['.pjpeg', 'image/jpeg'],
  ['.pjp', 'image/jpeg'],
  ['.cur', 'image/vnd.microsoft.icon'],
]);

/** `path` is decoded, and nothing outside `folder` is sent. */
export function sendFile(
  request: IncomingMessage,
  response: ServerResponse,
  folder: string,
  path: string,
): void {
  send(request, encodeURI(path), { root: folder, dotfiles: 'allow' })
    .on('file', (_: string, { size }: Stats) => {
      // Asking for more last bytes than a file has means all of it, but the library would refuse.
      const last = /^bytes=-(\d+)$/.exec(request.headers.range ?? '')?.[1];
      if (Number(last) > size) request.headers.range = 'bytes=0-';
    })
    .pipe(response);
}

/** An SVG opened by itself must not run a script as this site. */
export const forbidScripts = (response: ServerResponse): ServerResponse =>
  response.setHeader('content-security-policy', "sandbox; default-src 'none'; style-src 'unsafe-inline'");

export function sendImage(request: IncomingMessage, response: ServerResponse, file: string): void {
  forbidScripts(response);
  response.setHeader('cache-control', 'no-store');
  response.setHeader('x-content-type-options', 'nosniff');
  const type = RARE_TYPES.get(extname(file).toLowerCase());
  if (type) response.setHeader('content-type', type);
  sendFile(request, response, dirname(file), basename(file));
}
