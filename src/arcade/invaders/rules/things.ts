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
export const AMPHORA = readShape(`
  ..WWW..
  W..S..W
  W.SSS.W
  .SSSSS.
  .SWWWS.
  .SSSSS.
  ..SSS..
  ...S...
  ..WWW..`);
