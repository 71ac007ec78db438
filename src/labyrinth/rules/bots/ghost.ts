// The ghost never kills. It keeps to the dark, waits for its moment, and has a tool for each thing in its way.
import { mindOf, type Style } from './parts/style.ts';
import { dash } from './tactics/advance.ts';
import { restock } from './tactics/collect.ts';
import { creep } from './tactics/creep.ts';
import { darken } from './tactics/darken.ts';
import { dodge, shunFire } from './tactics/dodge.ts';
import { flee } from './tactics/flee.ts';
import { hide } from './tactics/hide.ts';
import { distract } from './tactics/pebble.ts';
import { peek } from './tactics/peek.ts';
import { pullPin } from './tactics/pin.ts';
import { rest } from './tactics/rest.ts';
import { breakOff, vanish } from './tactics/smoke.ts';

export const GHOST: Style = {
  tactics: [dash, pullPin, hide, flee, distract, darken, rest, restock, peek, creep],
  reflexes: [dodge, shunFire, vanish, breakOff],
};

export const ghost = mindOf(GHOST);
