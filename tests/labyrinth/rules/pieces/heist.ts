// Stages a scene drawn with the pieces of a heist. It is dark but for its torches, and guardians keep their posts.
import type { Parameters } from '../../../../maze-compiler/parameters.ts';
import { headingTo, type Vector } from '../../../../src/core/math.ts';
import { createWorld } from '../../../../src/labyrinth/rules/create-world.ts';
import { findUsable } from '../../../../src/labyrinth/rules/hunter/hands.ts';
import { compile } from '../mazes.ts';
import { currentSeed, Scene } from '../scene.ts';

const LEGEND = `lighting = drawn
> = sentinel facing east
< = sentinel facing west
Z = sentinel asleep facing west carries key red carries loot 20
Q = sentinel dormant blue facing west
P = sentinel dormant facing west
D = door red
O = door
Y = gate blue
W = gate red
A = gate alarm
L = lever blue
_ = plate blue
: = grille
U = jar
^ = spikes
; = gravel
~ = carpet
@ = gong
% = loot 50
B = bolts
& = smoke
N = note "Mind the <b>step</b>."
E = exit
V = shrine
I = torch
S = scattergun
`;

class Heist extends Scene {
  /** The deed that Use would do, facing a point. */
  deedToward(place: Vector) {
    this.tick({ heading: headingTo(this.hunter, place) });
    return findUsable(this.world)?.deed;
  }

  /** Presses Use toward the centre of a cell, and waits until the hands are free. */
  use(x: number, y: number) {
    this.tick({ heading: headingTo(this.hunter, { x: x + 0.5, y: y + 0.5 }), use: true });
    this.until(() => !this.hunter.task);
    this.tick();
  }

  /** Pushes east for some seconds, and returns the column reached. */
  pushEast(seconds = 3) {
    this.play(seconds, { heading: 0, forward: 1, pace: 'sneak' });
    return Math.floor(this.hunter.x);
  }
}

export function heist(drawing: string, overrides: Partial<Parameters> = {}, header = '') {
  const maze = compile(`${LEGEND}${header}\n${drawing}`);
  return new Heist(createWorld(maze, { seed: currentSeed(), overrides }));
}
