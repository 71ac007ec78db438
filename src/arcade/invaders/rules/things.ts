// The shapes of all that is not a creature: the player's galley, the bunkers, missiles and gifts.
import { readShape } from './shape.ts';

export const GALLEY = readShape(`
  .......Y.......
  ...bbbbbbbbb...
  ...WRWWRWWRW...
  ...WRWWRWWRW...
  Y..WRWWRWWRW..Y
  OY..RWWRWWR..YO
  .O.....b.....O.
  .OOYOYOYOYOOWO.
  ..oOOOOOOOOOKoY
  ...ooooooooo...`);

/** A shrine, which stands between the galley and the sea. */
export const BUNKER = readShape(`
  .........WW.........
  .......WWWWWW.......
  .....WWWBBBBWWW.....
  ...WWWBBBYYBBBWWW...
  .WWWBBBBBYYBBBBBWWW.
  WWWWWWWWWWWWWWWWWWWW
  .yYyYyYyYyyYyYyYyYy.
  .wRRwwRRwwwwRRwwRRw.
  .wRrwwRrwwwwRrwwRrw.
  .wRrwwRr....RrwwRrw.
  .wRrwwRr....RrwwRrw.
  WWWWWWWW....WWWWWWWW`);

export const HARPOON = readShape('W W Y Y O');
export const TRIDENT = readShape('W.W.W Y.Y.Y YYYYY ..Y.. ..O..');
export const VENOM = readShape('.l. .L. LWL LLL .L.');
export const KRAKEN_VENOM = readShape('l...l...l L..lLl..L LL.LWL.LL LLLWWWLLL LLLLWLLLL .LLLLLLL.');

export const EMBLEMS = {
  trident: readShape('W..W..W Y..Y..Y Y..Y..Y YYYYYYY .yyYyy. ...Y... ...Y...'),
  wind: readShape('...W... ..WCW.. .WC.CW. WC.W.CW ..WCW.. .WC.CW. WC...CW'),
  walls: readShape('...W... .WWBWW. WWWWWWW .R.R.R. .R.R.R. .R.R.R. WWWWWWW'),
  life: readShape('.RR.RR. RWRRRRR RRRRRRR RRRRRRr .RRRRr. ..RRr.. ...r...'),
};
