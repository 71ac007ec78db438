// The screenshots by which the game's look is judged. Each draws its own scene, and the hunter starts
// facing down the longest open line.
import { GUARDIAN_KINDS, THEMES } from '../../maze-compiler/maze.ts';
import type { Shot } from './photograph.ts';
import { SHOWCASE } from './showcase.ts';

const LEGEND = `
  D = hound
  K = marksman
  W = warden
  S = scattergun
  L = lance
  R = secret
  Y = key blue
  B = door blue
  A = cabinet boss gives medkit
  I = torch
  a = fresco`;

/** Guardians that stay where they are drawn, and do no harm. */
const POSED = ['guardian.walkSpeed = 0.2', 'guardian.runSpeed = 0.2', 'guardian.damage = 0'];
const BLIND = ['sight.range = 0', 'sight.darkRange = 0', 'marksman.range = 1'];
const WATCHFUL = ['sight.allRound = 20', 'sight.noticeTime = 0.1', 'noise.walk = 20'];

function maze(header: string[], drawing: string) {
  return [LEGEND, ...header, drawing].join('\n');
}

const CORRIDOR = `
  +--a------+  +--------------+
  |         |  |           X  |
  +---------+--+-a---+  +-----+
  |C            G             |
  |                 X        T|
  +-----+  +---a------+-------+
        |H |
        +--+`;

const HALL = `
  +-----------a-----------a------+
  |      XX                      |
  |       X  +    +    +    +    +---+
  |                  W           |   |
  |C        G                      T |
  |              D        K      |   |
  |          +    +    +    +    +---+
  |    H                  X      |
  +-----------a-----------a------+`;

const ROOM = `
  +--a-A--+--------+
  |   I  Y|        |
  |  H    B        |
  |C     G       T |
  |    1  +--+  X  |
  |     I X  | 1   |
  +---a------+-----+`;

const FIGHT = `
  +-----a------a---+
  |        X       |
  |     D    +  K  |
  |CS   G         T|
  |      W   +     |
  |    X           |
  +-----a------a---+`;

const VAULT = `
  +-----a-----+
  |   X       |
  |      G    |
  |C   T      |
  |      W    |
  |         R |
  +-----a-----+`;

const CLOSE_UP = `
  +--a-----a----+
  |   I         |
  |C Z         T|
  | I           |
  +--a-----a----+`;

const FAR_OFF = `
  +--------------------+
  |               G    |
  |               D    |
  |C                  T|
  |               K    |
  |               W    |
  +--------------------+`;

export const SHOTS: readonly Shot[] = [
  { name: 'title', act: (player) => player.wait(3) },
  { name: 'corridor', maze: maze([...POSED, ...BLIND], CORRIDOR), act: (player) => player.hold('KeyW', 1.2) },
  { name: 'large-room', maze: maze([...POSED, ...BLIND], HALL) },
  { name: 'dark-passage', maze: maze([...POSED, ...BLIND, 'lighting = drawn'], CORRIDOR) },
  { name: 'fifteen-cells', maze: maze([...POSED, ...BLIND, 'lighting = drawn'], FAR_OFF) },
  ...GUARDIAN_KINDS.map((kind): Shot => ({
    name: `guardian-${kind}`,
    maze: maze([...POSED, ...WATCHFUL, 'guardian.windUp = 2', `Z = ${kind}`], CLOSE_UP),
    async act(player) {
      await player.wait(1.3);
      await player.turn(9, kind === 'hound' ? -12 : -3);
    },
  })),
  {
    name: 'fight',
    maze: maze(
      [...POSED, ...WATCHFUL, 'guardian.windUp = 2', 'guardian.shooters = 4', 'guardian.health = 300'],
      FIGHT,
    ),
    async act(player) {
      await player.hold('KeyW', 0.3);
      await player.wait(1.2);
      await player.hold('Space', 0.05);
    },
  },
  { name: 'vault', maze: maze([...POSED, ...BLIND], VAULT), act: (player) => player.hold('KeyW', 0.45) },
  ...THEMES.map((theme) => ({
    name: `theme-${theme}`,
    maze: maze([...POSED, ...BLIND, `theme = ${theme}`], ROOM),
  })),
  ...THEMES.map((theme): Shot => ({
    name: `pieces-${theme}`,
    maze: [...BLIND, `theme = ${theme}`, SHOWCASE].join('\n'),
    async act(player) {
      await player.hold('KeyW', 0.6);
      await player.turn(-40, -6);
      await player.snap('-left');
      await player.turn(85);
      await player.snap('-right');
      await player.turn(-45);
      await player.wait(1.2);
    },
  })),
  {
    name: 'tally',
    maze: maze([...POSED, ...BLIND, 'par = 10'], VAULT),
    async act(player) {
      await player.hold('KeyW', 1.4);
      await player.wait(3);
    },
  },
];
