// The sea creatures, each drawn in its two poses side by side. Letters are colours: see the view's
// palette. The rules collide on these very pixels.
import { readShape, type Shape } from './shape.ts';
import { KRAKEN_VENOM } from './things.ts';

export interface Creature {
  readonly poses: readonly Shape[];
  /** For each life that it started with. */
  readonly points: number;
  /** It leaves the block to swoop at the player. */
  readonly dives?: boolean;
  /** Multiplies the block's chance of firing. */
  readonly temper?: number;
  /** What it fires, if not the common venom. */
  readonly venom?: Shape;
}

function poses(text: string): Shape[] {
  const rows = text.trim().split(/\s+/);
  return [0, 1].map((pose) => readShape(rows.filter((_, i) => i % 2 === pose).join(' ')));
}

/** For a large, symmetrical creature, of which only the left half is drawn. */
function mirrored(text: string): string {
  return text.replace(/\S+/g, (half) => half + half.split('').reverse().slice(1).join(''));
}

const jellyfish = poses(`
  ...PPPPP...  ....PPP....
  .PPWWPPPPP.  ..PPWPPPP..
  PPWPPPPPPPP  .PPWPPPPPP.
  PPPKPPPKPPP  .PPKPPPKPP.
  pPPPPPPPPPp  .PPPPPPPPP.
  .ppppppppp.  ..ppppppp..
  .W.P.W.P.W.  ..WP.W.PW..
  W..P.W.P..W  ..W.PWP.W..
  .W..P.P..W.  .W.P.W.P.W.`);

const octopus = poses(`
  ...OOOOO...  ...OOOOO...
  ..OYYOOOO..  ..OYYOOOO..
  .OOYOOOOOo.  .OOYOOOOOo.
  .OWWOOOWWo.  .OWWOOOWWo.
  .OWKOOOKWo.  .OWKOOOKWo.
  ..OOOOOOO..  ..OOOOOOO..
  .OO.OoO.OO.  O.OO.o.OO.O
  OO..O.O..OO  OOO.O.O.OOO
  O..OO.OO..O  ....O.O....`);

const starfish = poses(`
  .....Y.....  .....W.....
  ....YWY....  .....Y.....
  ....YYY....  YY..YWY..YY
  YYYYYYYYYYY  .YYYYYYYYY.
  .yYYKYKYYy.  ..yYKYKYy..
  ...YYYYY...  ...YYYYY...
  ...YYOYY...  ..YYYOYYY..
  ..YYy.yYY..  .YYYy.yYYY.
  ..Yy...yY..  .Yy.....yY.`);

const crab = poses(`
  .RR.....RR.  R.R.....R.R
  RR.......RR  R.R.....R.R
  RRR.W.W.RRR  RRR.W.W.RRR
  .R..K.K..R.  .R..K.K..R.
  .RRRRRRRRR.  .RRRRRRRRR.
  ..RSSSSSR..  ..RSSSSSR..
  .rRSSSSSRr.  rrRSSSSSRrr
  r.rRRRRRr.r  ..rRRRRRr..
  r.r.....r.r  .r.r...r.r.`);

const turtle = poses(`
  ..G..G..G..  .GG..G..GG.
  ..GGgggGG..  ...GgggG...
  ...gSSSg...  ...gSSSg...
  ..gSSySSg..  ..gSSySSg..
  ..gSyYySg..  G.gSyYySg.G
  .GgSSySSgG.  GGgSSySSgGG
  GG.ggggg.GG  .G.ggggg.G.
  G...GGG...G  ....GGG....
  ....WGW....  ....WGW....`);

const ray = poses(`
  .....c.....  .....c.....
  .....c.....  C....c....C
  ....CCC....  CC..CCC..CC
  ..CCCWCCC..  cCCCCWCCCCc
  .CCWCCCWCC.  .cCWCCCWCc.
  CCCCCCCCCCC  ..cCCCCCc..
  Cc.CKCKC.cC  ...CKCKC...
  c...CCC...c  ....CCC....
  ....W.W....  ....W.W....`);

const kraken = poses(
  mirrored(`
  ...............RRRR  ...............RRRR
  .............RROORR  .............RROORR
  ............RROORRR  ............RROORRR
  ...........RRORRRRS  ...........RRORRRRS
  ..RRR......RRORRRSS  ...........RRORRRSS
  .RR.RR.....RRRRRSSS  ...........RRRRRSSS
  .R...O.....rRRRRRSS  ...RRR.....rRRRRRSS
  .RR........rKKRRRRS  ..RR.RR....rKKRRRRS
  .ORR........YYKKRRR  .RR...O.....YYKKRRR
  ..ORRR......YKYYRRR  .RO.........YKYYRRR
  ...OORRRRR..rYYrRRR  .RRO........rYYrRRR
  .....OORRRRRRRRRRRR  ..RRRRRRRRRRRRRRRRR
  ...........rRRRRRWK  ...OOORORO.rRRRRWKK
  ....RRRRRRRRRrRRrRW  .........RRRRrRRrWK
  ..RRRORORO..RR.RR.r  O.....RRRRO.RR.RR.W
  .RRO.......RR..RO.r  RR..RRROO..RRO.RO.r
  .RO..O...RRRO..RO..  .RRRROO....RO..RRO.
  .RRORR..RROO..RRO..  ..OOO......RO...RO.
  ..RRR...RO...RRO...  .......O..RRO.O.RO.
  ........RRO..RO....  .......RRRRO..RRRO.
  .........RRR.RRR...  ........OOO....OO..`),
);

export const CREATURES = {
  jellyfish: { poses: jellyfish, points: 10 },
  starfish: { poses: starfish, points: 20 },
  octopus: { poses: octopus, points: 30, temper: 1.5 },
  crab: { poses: crab, points: 20 },
  turtle: { poses: turtle, points: 20, temper: 0.5 },
  ray: { poses: ray, points: 50, dives: true },
  kraken: { poses: kraken, points: 100, temper: 40, venom: KRAKEN_VENOM },
} satisfies Record<string, Creature>;

/** The mystery ship, facing right and then left. */
export const SWORDFISH = poses(`
  .......YY............  ............YY.......
  Y.......YYY..........  ..........YYY.......Y
  YY...yYYYYYYYy.......  .......yYYYYYYYy...YY
  .YYYYYYYYYYYKYYWWWWWW  WWWWWWYYKYYYYYYYYYYY.
  YY...WWWOOWWWWW......  ......WWWWWOOWWW...YY
  Y......OO............  ............OO......Y`);
