// Where the playfield, its border and the HUD go in a window of any shape. Lengths are CSS pixels.

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Letterbox extends Size {
  readonly left: number;
  readonly top: number;
  /** The thickness of the ornamental border around the playfield. */
  readonly border: number;
  /** The HUD stands on both sides of the playfield where there is room, and above it otherwise. */
  readonly hud: 'beside' | 'above';
  /** The width left over at each end of the window, beyond the border and a HUD that stands beside. */
  readonly margin: number;
}

/** What the HUD needs, in rem. */
const HUD_COLUMN = 7.5;
const HUD_ROW = 3.2;

/** The largest playfield of the right shape that leaves room for the border and the HUD. */
export function letterbox(field: Size, window: Size, rem: number): Letterbox {
  const border = Math.max(8, Math.round(Math.min(window.width, window.height) / 36));
  const fit = (besides: number, above: number): number =>
    Math.min(
      (window.width - 2 * border - besides) / field.width,
      (window.height - 2 * border - above) / field.height,
    );
  const beside = fit(2 * HUD_COLUMN * rem, 0);
  const above = fit(0, HUD_ROW * rem);
  const scale = Math.max(beside, above, 0.01);
  const width = Math.round(field.width * scale);
  const height = Math.round(field.height * scale);
  const hud = beside >= above ? 'beside' : 'above';
  const row = hud === 'above' ? HUD_ROW * rem : 0;
  // A tall window keeps the playfield high, clear of the thumbs.
  const spare = (window.height - 2 * border - row - height) * (hud === 'above' ? 0.3 : 0.5);
  const left = Math.round((window.width - width) / 2);
  return {
    left,
    top: Math.round(row + border + spare),
    width,
    height,
    border,
    hud,
    margin: left - border - HUD_COLUMN * rem,
  };
}
