// `dedale [MAZE]`: serves the built game on this machine, and opens it in a browser.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import {
  CallError,
  causeOf,
  checkLegend,
  EXIT,
  print,
  printError,
  readArguments,
} from '../../maze-compiler/cli/terminal.ts';
import { printable } from '../../maze-compiler/format-diagnostics.ts';
import { wholeNumber } from './options.ts';
import { ServedMaze } from './served-maze.ts';
import { createGameServer } from './server.ts';

const OPTIONS = {
  legend: { type: 'string', multiple: true },
  port: { type: 'string' },
  'no-open': { type: 'boolean' },
} as const;
const HOST = '127.0.0.1';
/** A browser keeps saves for each port apart, so the usual one is fixed. */
const USUAL_PORT = 7420;
const SPARE_PORTS = 20;

/** Listens on the first of `ports` that is free. */
async function listen(server: Server, ports: readonly number[]): Promise<number> {
  try {
    await once(server.listen(ports[0], HOST), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (ports.length > 1) return listen(server, ports.slice(1));
    throw new CallError(`cannot listen on port ${ports[0]}: ${causeOf(error)}; choose another with --port`);
  }
}

async function openInBrowser(url: string): Promise<void> {
  try {
    const { default: open } = await import('open');
    await open(url);
  } catch {
    printError('No browser could be started: open that address yourself.\n');
  }
}

export async function serve(args: string[]): Promise<number> {
  const { values, positionals } = readArguments(args, OPTIONS, 1);
  const ports =
    values.port === undefined
      ? Array.from({ length: 1 + SPARE_PORTS }, (_, offset) => USUAL_PORT + offset)
      : [wholeNumber('port', values.port, 0, 65_535)];
  // This code runs from the bundle, in build/.
  const site = join(import.meta.dirname, '..', 'dist');
  if (!existsSync(join(site, 'index.html')))
    throw new CallError('the game is not built; run `npm run build`');
  if (values.legend && positionals.length === 0)
    throw new CallError('--legend needs a maze file; see --help');
  const maze =
    positionals.length > 0 ? new ServedMaze(positionals[0], checkLegend(values.legend)) : undefined;
  await maze?.read();

  const port = await listen(createGameServer(site, maze), ports);
  const url = `http://${HOST}:${port}/`;
  print(`Dédale is at ${url}\n`);
  if (ports[0] !== 0 && port !== ports[0]) {
    printError(`Port ${ports[0]} is taken. The browser keeps separate saves and drafts for each port.\n`);
  }
  print(`${maze ? `Save ${printable(maze.path)} and the page reloads it. ` : ''}Press Ctrl+C to stop.\n`);
  if (!values['no-open']) await openInBrowser(maze ? `${url}?play=labyrinth` : url);
  return EXIT.done;
}
