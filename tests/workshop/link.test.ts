// Share links: the round trip, and links that were damaged on the way.
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../maze-compiler/maze.ts';
import { generateMaze } from '../../src/labyrinth/generator/generate.ts';
import { LONGEST_LINK } from '../../src/platform/fragment.ts';
import { readLink, writeLink } from '../../src/workshop/link.ts';

const MAZE = generateMaze({ width: 30, height: 16, seed: 4 });
const SEEDED = { seed: 1, numRuns: 100 };

async function refusalOf(fragment: string) {
  const reading = await readLink(fragment);
  return reading.ok ? 'none' : reading.refusal.en;
}

describe('a share link', () => {
  it('gives back any text, and holds nothing that an address would escape', () =>
    fc.assert(
      fc.asyncProperty(fc.string({ unit: 'grapheme', maxLength: 300 }), async (tail) => {
        const link = await writeLink(MAZE + tail);
        expect(link).toMatch(/^#maze=1\.[\w-]+$/);
        expect(await readLink(link)).toEqual({ ok: true, text: MAZE + tail });
      }),
      SEEDED,
    ));

  it('written in the first format still opens', async () => {
    expect(await readLink('#maze=1.H4sIAAAAAAAAA9PW1dXV5qpxVgip4dIGswGZFv7YEgAAAA')).toEqual({
      ok: true,
      text: '+---+\n|C T|\n+---+\n',
    });
  });

  it('survives being wrapped in a mail, or ending a sentence', async () => {
    const link = await writeLink(MAZE);
    const mangled = `${link.slice(0, 70)}%0D%0A%20${link.slice(70)}).`;
    expect(await readLink(mangled)).toEqual({ ok: true, text: MAZE });
  });

  it('is refused wherever it is cut short', async () => {
    const link = await writeLink(MAZE);
    for (let length = 0; length < link.length; length++) {
      expect(await refusalOf(link.slice(0, length))).toContain('cut short');
    }
  });

  it('with any one character changed is refused, or else gives the same maze', async () => {
    const link = await writeLink(MAZE);
    const change = fc.tuple(fc.nat(link.length - 1), fc.string({ minLength: 1, maxLength: 1 }));
    await fc.assert(
      fc.asyncProperty(change, async ([at, character]) => {
        const reading = await readLink(link.slice(0, at) + character + link.slice(at + 1));
        expect(!reading.ok || reading.text === MAZE).toBe(true);
      }),
      SEEDED,
    );
  });

  it('made of random bytes is refused', () =>
    fc.assert(
      fc.asyncProperty(fc.uint8Array({ maxLength: 200 }), async (bytes) => {
        const packed = Buffer.concat([gzipSync('').subarray(0, 10), bytes]);
        expect(await refusalOf(`#maze=1.${packed.toString('base64url')}`)).toContain('cut short');
      }),
      SEEDED,
    ));

  it('from a later version says so', async () => {
    expect(await refusalOf('#maze=2.anything')).toContain('newer version');
  });

  it('is refused when it is longer than any address, or unpacks to a gigabyte', async () => {
    const full = gzipSync(Buffer.alloc(LIMITS.bytes, ' '));
    const gigabyte = Buffer.concat(Array.from({ length: 64 }, () => full));
    expect(await refusalOf(`#maze=1.${full.toString('base64url')}`)).toBe('none');
    expect(await refusalOf(`#maze=1.${gigabyte.toString('base64url')}`)).toContain('16 MB');
    expect(await refusalOf(`#maze=1.${'A'.repeat(LONGEST_LINK)}`)).toContain('16 MB');
  });
});
