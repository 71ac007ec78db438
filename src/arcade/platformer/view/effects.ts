// Turns the world's events, and the hero's steps, into sounds, particles and shakes.
import { pitchOf } from '../../../platform/audio/notes.ts';
import { say } from '../../../platform/language.ts';
import type { Spray } from '../../kit/particles.ts';
import type { ArcadeStage } from '../../kit/stage.ts';
import { isWind } from '../rules/level.ts';
import { groundUnder } from '../rules/systems/forces.ts';
import { bottomOf, terrainAtPoint, type World, type WorldEvent } from '../rules/world.ts';
import { WORDS } from '../words.ts';
import { PIGMENT } from './art/pigments.ts';
import type { Things } from './art/things.ts';
import { FIELD } from './camera.ts';
import type { RunnerView } from './runner.ts';
import { FOOTSTEP, SCRAPE, SOUNDS, WIND } from './sounds.ts';

const UP = -Math.PI / 2;
/** Coins taken within this many ticks of each other climb this scale, in semitones. */
const STREAK_TICKS = 50;
const STREAK = [0, 2, 4, 7, 9, 12];
const STEP_TICKS = 10;
const STEP_PITCH = { stone: 1, ice: 2.6, sand: 0.55 };

/** Returns what plays the effects of the latest tick. */
export function createEffects(
  stage: ArcadeStage,
  world: World,
  things: Things,
  runner: RunnerView,
): () => void {
  const { particles, popUps, shapes, camera } = stage;
  const { lime, gold, red, blue, paleBlue, ochre } = PIGMENT;
  const dust: Spray = {
    sprite: shapes.disc,
    colours: [lime, 0xffffff],
    count: 7,
    speed: 130,
    seconds: 0.35,
    size: 11,
    endSize: 3,
    spread: 3.3,
    drag: 6,
  };
  const scuff: Spray = { ...dust, count: 2, speed: 50, size: 8 };
  const glitter: Spray = {
    sprite: shapes.star,
    colours: [gold, 0xffffff],
    count: 7,
    speed: 170,
    seconds: 0.4,
    size: 17,
    endSize: 4,
    drag: 5,
  };
  const ring: Spray = {
    sprite: shapes.ring,
    colours: [0xffffff],
    count: 1,
    speed: 0,
    seconds: 0.3,
    size: 16,
    endSize: 80,
  };
  const feathers: Spray = {
    sprite: things.feather,
    colours: [0xffffff, red, blue],
    count: 18,
    speed: 340,
    seconds: 0.9,
    size: 15,
    gravity: 260,
    drag: 4,
    spin: 9,
  };
  const shell: Spray = {
    ...feathers,
    colours: [red, ochre],
    count: 10,
    size: 10,
    gravity: 900,
    drag: 1,
    seconds: 0.5,
  };
  const drops: Spray = {
    ...dust,
    colours: [0xffffff, paleBlue, blue],
    count: 22,
    speed: 460,
    seconds: 0.7,
    spread: 1.2,
    gravity: 1200,
    drag: 0,
  };
  const petals: Spray = {
    ...feathers,
    colours: [0xffffff, red, gold, blue],
    count: 60,
    speed: 620,
    seconds: 1.8,
    spread: 2.4,
    drag: 2.4,
  };
  let streak = 0;
  let lastCoin = -Infinity;

  function play({ kind, x, y }: WorldEvent): void {
    // A crate that bounces far away is not heard.
    if (Math.abs(x - camera.x - stage.view.width / 2) > FIELD.width * 0.6 && kind !== 'return') return;
    if (kind === 'coin') {
      streak = world.ticks - lastCoin < STREAK_TICKS ? Math.min(streak + 1, STREAK.length - 1) : 0;
      lastCoin = world.ticks;
    }
    stage.play(SOUNDS[kind], x, kind === 'coin' ? pitchOf(STREAK[streak]) : 1);
    switch (kind) {
      case 'jump':
      case 'land':
        runner.deform(kind === 'jump' ? 1.22 : 0.74);
        return particles.emit(dust, x, y, UP);
      case 'thud':
        return particles.emit(dust, x, y, UP);
      case 'coin':
        if (world.coins === world.allCoins) popUps.show(say(WORDS.allCoins), x, y - 40, gold, 24);
        else popUps.show('+1', x, y - 34, lime, 15);
        return particles.emit(glitter, x, y);
      case 'checkpoint':
        popUps.show(say(WORDS.checkpoint), x, y - 90, lime);
        return particles.emit(glitter, x, y - 56);
      case 'spring':
      case 'balloon':
      case 'return':
        return particles.emit(ring, x, y);
      case 'stomp':
        stage.freeze(0.05);
        stage.shake(3);
        particles.emit(ring, x, y);
        return particles.emit(shell, x, y);
      case 'pop':
        return particles.emit(shell, x, y - 60);
      case 'gate':
        stage.shake(3);
        return particles.emit(dust, x, y + 54, UP);
      case 'splash':
        return particles.emit(drops, x, y, UP);
      case 'hurt':
        stage.shake(7);
        stage.freeze(0.08);
        return particles.emit(feathers, x, y);
      case 'exit':
        return particles.emit(petals, x, y - 40, UP);
    }
  }

  return () => {
    world.events.forEach(play);
    const { hero } = world;
    if (world.ticks % STEP_TICKS !== 0 || world.outcome !== 'playing' || hero.runner.fallen > 0) return;
    const { x, y } = hero.shape;
    if (world.ticks % (2 * STEP_TICKS) === 0 && isWind(terrainAtPoint(world, x, y))) stage.play(WIND, x);
    if (!hero.body.resting || Math.abs(hero.body.vx) < 40) return;
    stage.play(hero.runner.pushing ? SCRAPE : FOOTSTEP, x, STEP_PITCH[groundUnder(world, hero)]);
    particles.emit(scuff, x, bottomOf(hero.shape), UP);
  };
}
