// What `dedale` can serve beside the site: a maze, a pack or an agent, each under served/.
import { unwatchFile, watchFile } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';

/** Polling by name sees every kind of save: in place, by rename, through a link, on a shared drive. */
export const POLL_MS = 150;

export type Reply = (request: IncomingMessage, response: ServerResponse) => void;

export interface Served {
  /** As it was typed. */
  readonly path: string;
  /** What the page is told of it. src/shell/hosting.ts lists the names. */
  tags(): Readonly<Record<string, string>>;
  /** `path` is what follows `served/`. Nothing where that is none of its own. */
  reply(path: string): Promise<Reply | undefined>;
  /** Calls `onSave` after each save. Returns the function that stops it. */
  watch(onSave: () => void): () => void;
}

export const replyWith =
  (type: string, body: string | Uint8Array, status = 200): Reply =>
  (_, response) => {
    const headers = {
      'content-type': type,
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
    };
    response.writeHead(status, headers).end(body);
  };

export const replyJson = (data: unknown): Reply => replyWith('application/json', JSON.stringify(data));

export function watchOne(path: string, onSave: () => void): () => void {
  // For a moment during a save by rename, there is no file.
  const listener = (now: { isFile(): boolean }): void => (now.isFile() ? onSave() : undefined);
  watchFile(path, { interval: POLL_MS }, listener);
  return () => unwatchFile(path, listener);
}

export const missingImage = (maze: string, name: string): string =>
  `${maze} names the image ${name}, which is not beside it; a fresco takes its place`;
