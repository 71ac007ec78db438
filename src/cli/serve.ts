// `dedale [MAZE | PACK | REPLAY]`: serves the built game on this machine, and opens it in a browser.
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { checkLegend } from '../../maze-compiler/cli/input.ts';
import {
  CallError,
  causeOf,
  EXIT,
  print,
  printError,
  readArguments,
} from '../../maze-compiler/cli/terminal.ts';
import { printable } from '../../maze-compiler/printable.ts';
import { SIDES } from '../lab/agent-file.ts';
import { wholeNumber } from './options.ts';
import { holdsPack } from './pack-on-disk.ts';
import { findSite } from './page.ts';
import { ServedMaze } from './served-maze.ts';
import { ServedPack } from './served-pack.ts';
import type { Served } from './served.ts';
import { createGameServer } from './server.ts';

const OPTIONS = {
  legend: { type: 'string', multiple: true },
  hunter: { type: 'string' },
  guardians: { type: 'string' },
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

async function openGiven(path: string | undefined, legend: string[] | undefined): Promise<Served[]> {
  const isPack = path !== undefined && (await holdsPack(path));
  if (legend && (path === undefined || isPack)) throw new CallError('--legend needs a maze file; see --help');
  if (path === undefined) return [];
  if (isPack) return [await new ServedPack(path).check()];
  const maze = new ServedMaze(path, checkLegend(legend));
  await maze.read();
  return [maze];
}

export async function serve(args: string[]): Promise<number> {
  const { values, positionals } = readArguments(args, OPTIONS, 1);
  const ports =
    values.port === undefined
      ? Array.from({ length: 1 + SPARE_PORTS }, (_, offset) => USUAL_PORT + offset)
      : [wholeNumber('port', values.port, 0, 65_535)];
  const site = findSite();
  const served = await openGiven(positionals.at(0), values.legend);
  const agents = { hunter: values.hunter, guardian: values.guardians };
  for (const side of SIDES) {
    const path = agents[side];
    if (path === undefined) continue;
    if (served[0]?.tags().replay) throw new CallError('an agent needs a maze, and cannot play in a replay');
    const { ServedAgent } = await import('./served-agent.ts');
    served.push(await new ServedAgent(side, path).check());
  }

  const port = await listen(createGameServer(site, ...served), ports);
  const url = `http://${HOST}:${port}/`;
  print(`Dédale is at ${url}\n`);
  if (ports[0] !== 0 && port !== ports[0]) {
    printError(`Port ${ports[0]} is taken. The browser keeps separate saves and drafts for each port.\n`);
  }
  const watched = served.map((each) => (each instanceof ServedPack ? `a file of ${each.path}` : each.path));
  if (watched.length > 0)
    print(`Save ${printable([...new Set(watched)].join(' or '))} and the page reloads it. `);
  print('Press Ctrl+C to stop.\n');
  if (!values['no-open'])
    await openInBrowser(served[0] instanceof ServedMaze ? `${url}?play=labyrinth` : url);
  return EXIT.done;
}
