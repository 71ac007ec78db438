// A sound, with where it comes from.
import { KINDS } from '../../../../maze-compiler/kinds.ts';
import type { Cell } from '../../../../maze-compiler/maze.ts';
import type { Vector } from '../../../core/math.ts';
import type { Sound } from '../../../platform/audio/sound.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { centreOf } from '../../rules/space/grid.ts';
import { CARRY } from './earshot.ts';

export interface Cue {
  readonly sound: Sound;
  /** With none it is in the hunter's own head or hands, and keeps its pitch unless it `wobbles`. */
  readonly source?: { readonly at: Readonly<Vector>; readonly carry: number };
  readonly gain?: number;
  readonly pitch?: number;
  readonly wobbles?: boolean;
  /** The theme colours it, and of many at once only the nearest is heard. */
  readonly isPiece?: boolean;
}

export const from = (at: Readonly<Vector>, sound: Sound, carry: number = CARRY.plain): Cue => ({
  sound,
  source: { at, carry },
  wobbles: true,
});

/** At the pitch of its kind. */
export const call = (guardian: Guardian, sound: Sound, carry?: number): Cue => ({
  ...from(guardian, sound, carry),
  pitch: KINDS[guardian.kind].voice.pitch,
});

export const piece = (cell: Cell, sound: Sound, carry?: number): Cue => ({
  ...from(centreOf({ x: Math.floor(cell.x), y: Math.floor(cell.y) }), sound, carry),
  isPiece: true,
});
