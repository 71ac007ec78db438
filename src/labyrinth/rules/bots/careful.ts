// The careful bot kills quietly where it can, and fights when it must. It also plays the demo.
import { distance } from '../../../core/math.ts';
import { mindOf, type Style } from './parts/style.ts';
import { advance, dash } from './tactics/advance.ts';
import { ambush } from './tactics/ambush.ts';
import { collect } from './tactics/collect.ts';
import { takeCover } from './tactics/cover.ts';
import { dodge, shunFire } from './tactics/dodge.ts';
import { fight } from './tactics/fight.ts';
import { rest } from './tactics/rest.ts';
import { breakOff } from './tactics/smoke.ts';

/** It does not wait to be shot by one that is this near, and on its trail. */
const fightBack = fight((look, self) => look.alertness !== 'calm' && distance(self, look) < 7);

export const CAREFUL: Style = {
  tactics: [dash, ambush, takeCover, fightBack, collect, rest, advance],
  reflexes: [dodge, shunFire, breakOff],
};

export const careful = mindOf(CAREFUL);
