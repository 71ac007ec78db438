// Lets one file's tests fetch the site's own files, such as the campaign's mazes.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, vi } from 'vitest';

export function fetchFromDisk() {
  beforeAll(() => void vi.stubGlobal('fetch', async (url: string) => new Response(readFileSync(`.${url}`))));
  // Files share a process.
  afterAll(() => void vi.unstubAllGlobals());
}
