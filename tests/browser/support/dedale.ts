// Runs the built `dedale` command on a maze in a folder of its own.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** `url` is the site's root and ends with a slash; `file` is the maze's path, in `folder`. */
export async function serveMaze(text: string | Uint8Array, ...options: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'dedale-'));
  const file = join(folder, 'maze.txt');
  writeFileSync(file, text);
  const command = spawn(process.execPath, ['build/dedale.js', file, '--port', '0', '--no-open', ...options], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const close = () => {
    command.kill();
    rmSync(folder, { recursive: true });
  };
  for await (const line of createInterface(command.stdout)) {
    const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
    if (url) return { url, folder, file, close };
  }
  throw new Error('dedale printed no address');
}
