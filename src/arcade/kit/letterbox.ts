// Where the playfield, its border and the HUD go in a window of any shape. Lengths are CSS pixels.

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Field extends Size {
  /** For a game whose camera can follow the action: the least of its width that a narrow window may show. */
  readonly narrowest?: number;
}

export interface Letterbox extends Size {
  /** The part of the field that shows, in its own pixels. */
  readonly view: Size;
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
/** Rather than draw a field smaller than this, a narrow window shows less of its width. */
const READABLE_SCALE = 0.7;

/** The largest playfield that leaves room for the border and the HUD. */
export function letterbox(field: Field, window: Size, rem: number): Letterbox {
  const border = Math.max(8, Math.round(Math.min(window.width, window.height) / 36));
  const fit = (across: number, besides: number, above: number): number =>
    Math.min(
      (window.width - 2 * border - besides) / across,
      (window.height - 2 * border - above) / field.height,
    );
  const beside = fit(field.width, 2 * HUD_COLUMN * rem, 0);
  const whole = fit(field.width, 0, HUD_ROW * rem);
  const above = Math.max(
    whole,
    Math.min(READABLE_SCALE, fit(field.narrowest ?? field.width, 0, HUD_ROW * rem)),
  );
  const scale = Math.max(beside, above, 0.01);
  const view = {
    width: scale > Math.max(beside, whole, 0.01) ? (window.width - 2 * border) / scale : field.width,
    height: field.height,
  };
  const width = Math.round(view.width * scale);
  const height = Math.round(field.height * scale);
  const hud = beside >= above ? 'beside' : 'above';
  const row = hud === 'above' ? HUD_ROW * rem : 0;
  // A tall window keeps the playfield high, clear of the thumbs.
  const spare = (window.height - 2 * border - row - height) * (hud === 'above' ? 0.3 : 0.5);
  const left = Math.round((window.width - width) / 2);
  return {
    view,
    left,
    top: Math.round(row + border + spare),
    width,
    height,
    border,
    hud,
    margin: left - border - HUD_COLUMN * rem,
  };
}
