// The assault bot attacks whatever it sees, dodges, takes cover, and lives on what the fallen drop.
import { distance } from '../../../core/math.ts';
import { mindOf, type Style } from './parts/style.ts';
import { advance, dash } from './tactics/advance.ts';
import { collect } from './tactics/collect.ts';
import { takeCover } from './tactics/cover.ts';
import { dodge, shunFire } from './tactics/dodge.ts';
import { fight } from './tactics/fight.ts';
import { rest } from './tactics/rest.ts';
import { breakOff } from './tactics/smoke.ts';

const attack = fight((look, self) => distance(self, look) < 14);

export const ASSAULT: Style = {
  tactics: [dash, takeCover, attack, collect, rest, advance],
  reflexes: [dodge, shunFire, breakOff],
};

export const assault = mindOf(ASSAULT);
