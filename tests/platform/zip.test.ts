// Zips as people make them, and the limits on them.
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { findImage, splitMazeFiles, unzipAll } from '../../src/platform/maze-files.ts';

const zipOf = (...paths: string[]) =>
  Buffer.from(
    zipSync(Object.fromEntries(paths.map((path) => [path, strToU8(path.endsWith('/') ? '' : path)]))),
  );

/** The names of what comes out, or the refusal. */
async function open(zip: Uint8Array<ArrayBuffer>, name = 'maze.zip') {
  const files = await unzipAll([new File([zip], name)]);
  return Array.isArray(files) ? files.map((file) => file.name).sort() : files.en;
}

it('gives the maze and its images, whatever the zip is called, and leaves other files be', async () => {
  const loose = new File(['+--+'], 'loose.txt');
  const files = (await unzipAll([loose, new File([zipOf('a.txt', 'art/b.svg')], 'download')])) as File[];
  expect(files[0]).toBe(loose);
  expect([await files[1].text(), files[2].name, files[2].type]).toEqual([
    'a.txt',
    'art/b.svg',
    'image/svg+xml',
  ]);
});

it('passes over a wrapping folder, hidden files and a README', async () => {
  const mac = [
    'Keep/',
    'Keep/.DS_Store',
    'Keep/maze.txt',
    '__MACOSX/Keep/._maze.txt',
    '__MACOSX/Keep/art/._b.png',
  ];
  expect(await open(zipOf(...mac, 'Keep/art/b.png', 'Keep/README.txt', 'Keep/.git/x.txt'))).toEqual([
    'art/b.png',
    'maze.txt',
  ]);
  const windows = ['Keep\\maze.txt', 'Keep\\art\\b.png', 'Keep\\art\\Thumbs.db', 'Keep\\desktop.ini'];
  expect(await open(zipOf(...windows))).toEqual(['art/b.png', 'maze.txt']);
  expect(await open(zipOf('level.ber', 'README.md'))).toEqual(['level.ber']);
});

it('reads accents in names as macOS and Windows write them, with no word of their encoding', async () => {
  const named = (bytes: string) =>
    Buffer.from(zipOf('XYZ.txt').toString('latin1').replaceAll('XYZ', bytes), 'latin1');
  expect(await open(named('n\xC3\xA9'))).toEqual(['né.txt']);
  expect(await open(named('\x82t\x82'))).toEqual(['été.txt']);
});

it('refuses, with the cause, a zip that is cut short, holds no maze or is past a limit', async () => {
  const zip = zipOf('maze.txt');
  expect(await open(zip.subarray(0, -30))).toMatch(/^“maze.zip” cannot be unzipped/);
  expect(await open(Buffer.alloc(0))).toMatch(/cannot be unzipped/);
  expect(await open(zipOf('word/document.xml', 'word/styles.xml', 'word/media/a.png'), 'a.docx')).toMatch(
    /holds no maze/,
  );
  expect(await open(zipOf(...Array.from({ length: 1001 }, (_, at) => `${at}.png`)))).toMatch(
    /more than 1000 files/,
  );

  // Its index says how large each file is, so nothing need be unpacked.
  const large = Buffer.from(zipSync({ 'maze.txt': new Uint8Array(1e6) }, { level: 0 }));
  large.writeUInt32LE(201e6, large.lastIndexOf('PK\x01\x02') + 24);
  expect(await open(large)).toMatch(/more than 200 MB/);
});

it('knows an image by its name where the system gives it no type, and by its folder first', () => {
  expect(splitMazeFiles([new File([], 'pic.JFIF')]).images).toHaveLength(1);
  expect(findImage(['art/a.png', 'a.png', 'mona.png'], 'art/A.png')).toBe('art/a.png');
  expect(findImage(['mona.png'], 'a.png')).toBeUndefined();
});
