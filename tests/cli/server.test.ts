// The server behind `dedale MAZE` gives out the maze and its images, and no other file.
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { IMAGE_EXTENSIONS } from '../../maze-compiler/image-path.ts';
import { ServedMaze } from '../../src/cli/served-maze.ts';
import { createGameServer } from '../../src/cli/server.ts';

const MAZE = 'a art/my bull é.png\nb absent.png\nd out.png\ne notes.png\n+abde-+\n|C   T|\n+-----+\n';
const root = mkdtempSync(join(tmpdir(), 'dedale-'));
const mazePath = join(root, 'mazes', 'a&b.txt');
const server = createGameServer(join(root, 'site'), new ServedMaze(mazePath, ['% = wall']));

beforeAll(async () => {
  const files = {
    'site/index.html': '<head></head>',
    'site/main.js': 'script',
    'mazes/a&b.txt': MAZE,
    'mazes/art/my bull é.png': 'bull',
    'mazes/unnamed.png': 'private',
    'mazes/notes.txt': 'private',
    'private.png': 'private',
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  symlinkSync('../private.png', join(root, 'mazes/out.png'));
  symlinkSync('notes.txt', join(root, 'mazes/notes.png'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
});

afterAll(() => {
  server.close().closeAllConnections();
  rmSync(root, { recursive: true });
});

/** Unlike `fetch`, this sends the path as it is written. */
async function request(path: string, headers = {}): Promise<IncomingMessage> {
  const { port } = server.address() as AddressInfo;
  return (await once(get({ host: '127.0.0.1', port, path, headers }), 'response'))[0];
}

const bodyOf = async (path: string) => text(await request(path));

it('serves the site, with the name of the maze in its page', async () => {
  expect(await bodyOf('/?play=labyrinth')).toBe(
    '<head><meta name="dedale-maze" content="a&#38;b.txt"></head>',
  );
  expect(await bodyOf('/main.js')).toBe('script');
});

it('serves the maze, and those of its images that are beside it', async () => {
  expect(await bodyOf('/served/maze')).toBe(MAZE);
  expect(await bodyOf('/served/legend.json')).toBe('["% = wall"]');
  expect(JSON.parse(await bodyOf('/served/images.json'))).toEqual(['art/my bull é.png']);
  const image = await request(encodeURI('/served/images/art/my bull é.png'));
  expect([image.headers['content-type'], await text(image)]).toEqual(['image/png', 'bull']);
});

it.each([
  '/served/images/unnamed.png',
  '/served/images/notes.txt',
  '/served/images/out.png',
  '/served/images/notes.png',
  '/served/images/../../private.png',
  '/served/images/..%2Fprivate.png',
  '/absent.js',
  '/main.js/',
])('does not serve %s', async (path) => {
  expect((await request(path)).statusCode).toBe(404);
});

it.each(['/../private.png', '/..%2Fprivate.png'])('does not leave the site for %s', async (path) => {
  expect((await request(path)).statusCode).toBe(403);
});

it.each([
  ['bytes=1-3', 206, 'bytes 1-3/6', 'cri'],
  ['bytes=0-0', 206, 'bytes 0-0/6', 's'],
  ['bytes=4-', 206, 'bytes 4-5/6', 'pt'],
  ['bytes=4-99', 206, 'bytes 4-5/6', 'pt'],
  ['bytes=-5', 206, 'bytes 1-5/6', 'cript'],
  ['bytes=-99', 206, 'bytes 0-5/6', 'script'],
  ['bytes=0-0,3-4', 200, undefined, 'script'],
  ['bytes=one-two', 200, undefined, 'script'],
  ['lines=1-2', 200, undefined, 'script'],
])('answers Range: %s', async (range, ...expected) => {
  const answer = await request('/main.js', { range });
  expect([answer.statusCode, answer.headers['content-range'], await text(answer)]).toEqual(expected);
});

it.each(['bytes=3-1', 'bytes=9-1', 'bytes=6-', 'bytes=-0'])(
  'refuses Range: %s, and goes on',
  async (range) => {
    const answer = await request('/main.js', { range });
    expect([answer.statusCode, answer.headers['content-range']]).toEqual([416, 'bytes */6']);
    expect(await bodyOf('/main.js')).toBe('script');
  },
);

it('serves a range of an image too', async () => {
  expect(
    await text(await request(encodeURI('/served/images/art/my bull é.png'), { range: 'bytes=-2' })),
  ).toBe('ll');
});

/** Names the image in the maze, as an author would, and fetches it. */
async function requestImage(name: string) {
  writeFileSync(join(root, 'mazes', name), 'picture');
  writeFileSync(mazePath, MAZE.replace('absent.png', name));
  try {
    await bodyOf('/served/maze');
    const image = await request(`/served/images/${encodeURIComponent(name)}`);
    expect(await text(image)).toBe('picture');
    return image.headers;
  } finally {
    writeFileSync(mazePath, MAZE);
  }
}

it.each([
  ['a.JPG', 'image/jpeg'],
  ['a.jfif', 'image/jpeg'],
  ['a.PJPEG', 'image/jpeg'],
  ['a.apng', 'image/apng'],
  ['a.ico', 'image/vnd.microsoft.icon'],
  ['a.tif', 'image/tiff'],
  ['a.SVG', 'image/svg+xml'],
  ['100%.webp', 'image/webp'],
])('serves the image %s as %s, with no right to run a script', async (name, type) => {
  expect(await requestImage(name)).toMatchObject({
    'content-type': type,
    'content-security-policy': expect.stringMatching(/^sandbox;/),
  });
});

it('has a type for every extension of an image that the compiler accepts', async () => {
  const spellings = IMAGE_EXTENSIONS.split('|').flatMap((pattern) => [
    pattern.replace(/.\?/, '').replace(/\[(.).\]/, '$1'),
    pattern.replace('?', '').replace(/\[.(.)\]/, '$1'),
  ]);
  for (const extension of new Set(spellings))
    expect((await requestImage(`any.${extension}`))['content-type'], extension).toMatch(/^image\//);
});

it('refuses a malformed path, and a request made to another name', async () => {
  expect((await request('/%E0%A4%A')).statusCode).toBe(400);
  expect((await request('/main.js%00')).statusCode).toBe(400);
  expect((await request('/served/maze', { host: 'elsewhere.test' })).statusCode).toBe(403);
});

it('announces each save, in place or by rename', async () => {
  const changes = await request('/served/changes');
  const renamed = `name = Renamed\n${MAZE}`;
  writeFileSync(`${mazePath}~`, renamed);
  renameSync(`${mazePath}~`, mazePath);
  expect(String(await once(changes, 'data'))).toBe('data: saved\n\n');
  expect(await bodyOf('/served/maze')).toBe(renamed);
  writeFileSync(mazePath, MAZE);
  expect(String(await once(changes, 'data'))).toBe('data: saved\n\n');
});
