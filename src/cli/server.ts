// The web server behind `dedale`: the built site and, under served/, one maze with its images.
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { basename, join } from 'node:path';
import { sendFile, sendImage } from './send-file.ts';
import type { ServedMaze } from './served-maze.ts';

/** A page elsewhere can point its own name at 127.0.0.1, but its requests still carry that name. */
const LOCAL_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const IMAGES = '/served/images/';

function send(response: ServerResponse, status: number, type: string, body: string | Uint8Array): void {
  const headers = { 'content-type': type, 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };
  response.writeHead(status, headers).end(body);
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  send(response, status, 'text/plain; charset=utf-8', `${reason}\n`);
}

async function pageFor(site: string, maze: ServedMaze): Promise<string> {
  const name = basename(maze.path).replace(/["&<>]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
  const page = await readFile(join(site, 'index.html'), 'utf8');
  const kind = maze.isReplay ? 'replay' : 'maze';
  return page.replace('</head>', (end) => `<meta name="dedale-${kind}" content="${name}">${end}`);
}

/** Serves the folder `site`. The caller makes it listen. */
export function createGameServer(site: string, maze?: ServedMaze): Server {
  const listeners = new Set<ServerResponse>();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!LOCAL_HOST.test(request.headers.host ?? ''))
      return refuse(response, 403, 'Use 127.0.0.1 or localhost.');
    const path = decodeURIComponent((request.url ?? '/').split('?', 1)[0]);
    if (!maze) return sendFile(request, response, site, path);
    if (path.startsWith(IMAGES)) {
      const image = await maze.findImage(path.slice(IMAGES.length));
      return image
        ? sendImage(request, response, image)
        : refuse(response, 404, 'The maze has no such image.');
    }
    switch (path) {
      case '/':
      case '/index.html':
        return send(response, 200, 'text/html; charset=utf-8', await pageFor(site, maze));
      case '/served/maze':
        return send(response, 200, 'application/octet-stream', await maze.read());
      case '/served/images.json':
        return send(response, 200, 'application/json', JSON.stringify(await maze.listImages()));
      case '/served/legend.json':
        return send(response, 200, 'application/json', JSON.stringify(maze.legend));
      case '/served/changes':
        response
          .writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' })
          .flushHeaders();
        listeners.add(response.on('close', () => listeners.delete(response)));
        return undefined;
      default:
        return sendFile(request, response, site, path);
    }
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: Error) =>
      refuse(response, error instanceof URIError ? 400 : 404, error.message),
    );
  });
  server.once('listening', () => {
    const stopWatching = maze?.watch(() => {
      // Reading prints the diagnostics. If it fails, the page learns why when it asks for the maze.
      maze.read().catch(() => {});
      for (const listener of listeners) listener.write('data: saved\n\n');
    });
    server.once('close', () => stopWatching?.());
  });
  return server;
}
