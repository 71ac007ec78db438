// What the files that our scripts build have, beyond plain glTF. The scripts, the view and the site's build read this.

/** The `asset.generator` of such a file. */
export const GENERATOR = 'Dédale';

export function isScripted(glb: Uint8Array): boolean {
  // The length of its JSON stands at byte 12, and the JSON at byte 20.
  const length = new DataView(glb.buffer, glb.byteOffset).getUint32(12, true);
  return new TextDecoder().decode(glb.subarray(20, 20 + length)).includes(`"generator":"${GENERATOR}"`);
}

/** Each of its meshes is one triangle strip. This lists the corners of the triangles that have any area. */
export function trianglesOf(strip: ArrayLike<number>): number[] {
  const corners: number[] = [];
  for (let at = 2; at < strip.length; at++) {
    const [a, b, c] = [strip[at - 2 + (at % 2)], strip[at - 1 - (at % 2)], strip[at]];
    if (a !== b && b !== c && c !== a) corners.push(a, b, c);
  }
  return corners;
}

/**
 * How a surface takes the light. A vertex keeps the index of its finish in its colour's alpha.
 * `metal` and `glow` run from 0 to 1, `tint` is how far the colour follows the one that the model is
 * drawn with (an eye's alertness, a lock's colour), and `round` blends flat facets into smooth shading.
 */
export const FINISHES = {
  matte: { metal: 0, glow: 0, tint: 0, round: 0.25 },
  soft: { metal: 0.08, glow: 0, tint: 0, round: 0.85 },
  glazed: { metal: 0.35, glow: 0, tint: 0, round: 0.5 },
  metal: { metal: 1, glow: 0, tint: 0, round: 0.55 },
  treasure: { metal: 1, glow: 0.2, tint: 0, round: 0.55 },
  glow: { metal: 0, glow: 1, tint: 0, round: 0.5 },
  enamel: { metal: 0.4, glow: 0.15, tint: 1, round: 0.4 },
  lamp: { metal: 0, glow: 1, tint: 1, round: 0.5 },
} as const;

export type Finish = keyof typeof FINISHES;
