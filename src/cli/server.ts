// The web server behind `dedale`: the built site and, under served/, what the command was given.
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { withTags } from './page.ts';
import { sendFile } from './send-file.ts';
import { type Reply, replyWith, type Served } from './served.ts';

/** A page elsewhere can point its own name at 127.0.0.1, but its requests still carry that name. */
const LOCAL_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const SERVED = '/served/';
const TEXT = 'text/plain; charset=utf-8';

const refusal = (status: number, reason: string): Reply => replyWith(TEXT, `${reason}\n`, status);

/** Serves the folder `site`. The caller makes it listen. */
export function createGameServer(site: string, ...served: Served[]): Server {
  const listeners = new Set<ServerResponse>();
  /** It differs after each save, and from one start of the command to the next. */
  let lastSave = Date.now();

  const listen: Reply = (_, response) => {
    response
      .writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' })
      .flushHeaders();
    listeners.add(response.on('close', () => listeners.delete(response)));
  };

  async function replyUnderServed(path: string): Promise<Reply> {
    if (path === 'changes') return listen;
    if (path === 'last-save') return replyWith(TEXT, String(lastSave));
    const replies = await Promise.all(served.map((each) => each.reply(path)));
    return replies.find(Boolean) ?? refusal(404, 'No such file is served.');
  }

  async function replyTo({ headers, url = '/' }: IncomingMessage): Promise<Reply> {
    if (!LOCAL_HOST.test(headers.host ?? '')) return refusal(403, 'Use 127.0.0.1 or localhost.');
    const path = decodeURIComponent(url.split('?', 1)[0]);
    if (path.startsWith(SERVED)) return replyUnderServed(path.slice(SERVED.length));
    if (served.length === 0 || (path !== '/' && path !== '/index.html'))
      return (request, response) => sendFile(request, response, site, path);
    const page = await readFile(join(site, 'index.html'), 'utf8');
    return replyWith(
      'text/html; charset=utf-8',
      withTags(page, Object.assign({}, ...served.map((each) => each.tags()))),
    );
  }

  function announceSave(): void {
    lastSave++;
    for (const listener of listeners) listener.write('data: saved\n\n');
  }

  const server = createServer((request, response) => {
    replyTo(request)
      .then((reply) => reply(request, response))
      .catch((error: Error) =>
        refusal(error instanceof URIError ? 400 : 404, error.message)(request, response),
      );
  });
  server.once('listening', () => {
    for (const each of served) server.once('close', each.watch(announceSave));
  });
  return server;
}
