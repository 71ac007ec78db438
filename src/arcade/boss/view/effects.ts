// Turns the duel's events into sounds, flying shards, shakes, pauses and words.
import { headingTo } from '../../../core/math.ts';
import { say } from '../../../platform/language.ts';
import type { Spray } from '../../kit/particles.ts';
import type { ArcadeStage } from '../../kit/stage.ts';
import type { Duel, DuelEvent } from '../rules/duel.ts';
import { WORDS } from '../words.ts';
import { GLAZE } from './art/glazes.ts';
import type { Props } from './art/props.ts';
import { SOUNDS } from './sounds.ts';

/** How high above the floor a blow lands on a body, and a shot flies. */
const CHEST = 34;
export const SHOT_HEIGHT = 14;

export function createEffects(stage: ArcadeStage, duel: Duel, props: Props): (event: DuelEvent) => void {
  const { particles, popUps, random } = stage;
  const { black, red, white, gold, thinSlip, paleClay } = GLAZE;
  const shards: Spray = {
    sprite: props.shard,
    colours: [black, black, red, white],
    count: 7,
    speed: 330,
    seconds: 0.5,
    size: 11,
    endSize: 5,
    gravity: 700,
    drag: 2,
    spin: 14,
  };
  const splinters: Spray = { ...shards, spread: 1.8 };
  const rubble: Spray = { ...shards, colours: [black, thinSlip, paleClay], count: 16, size: 14, spread: 3 };
  const sparks: Spray = {
    sprite: props.shard,
    colours: [white, gold],
    count: 7,
    speed: 520,
    seconds: 0.2,
    size: 4,
    stretch: 5,
    drag: 5,
  };
  const dust: Spray = {
    sprite: props.curl,
    colours: [white],
    count: 4,
    speed: 110,
    seconds: 0.45,
    size: 10,
    endSize: 22,
    drag: 4,
    spin: 5,
  };
  const puff: Spray = { ...dust, count: 1, colours: [thinSlip] };
  const wave: Spray = {
    sprite: stage.shapes.ring,
    colours: [white],
    count: 1,
    speed: 0,
    seconds: 0.4,
    size: 40,
    endSize: 150,
  };
  const greatWave: Spray = { ...wave, seconds: 0.7, endSize: 380 };
  const glint: Spray = {
    sprite: stage.shapes.star,
    colours: [white],
    count: 1,
    speed: 0,
    seconds: 0.18,
    size: 76,
    endSize: 20,
  };
  const twinkles: Spray = {
    ...glint,
    colours: [white, gold],
    count: 6,
    speed: 130,
    seconds: 0.45,
    size: 18,
    endSize: 4,
    drag: 3,
  };
  const up = -Math.PI / 2;

  return ({ kind, x, y, points }) => {
    stage.play(SOUNDS[kind], x, random.between(0.96, 1.04));
    // Plain hits and the coins of the hoard come too fast to be written up.
    if (points > 0 && kind !== 'hit' && (kind !== 'coin' || duel.boss.health > 0))
      popUps.show(
        `+${points}`,
        x + random.between(-36, 36),
        Math.max(50, y - (kind === 'heavyHit' ? 130 : 60)),
        white,
        18,
      );
    switch (kind) {
      case 'dash':
        particles.emit(dust, x, y);
        break;
      case 'hit':
      case 'heavyHit': {
        const heading = headingTo(duel.hero, { x, y });
        particles.emit(splinters, x, y - CHEST, heading);
        particles.emit(glint, x - Math.cos(heading) * 12, y - CHEST);
        if (kind === 'heavyHit') particles.emit(sparks, x, y - CHEST);
        stage.shake(kind === 'hit' ? 2 : 4);
        stage.freeze(kind === 'hit' ? 0.03 : 0.06);
        break;
      }
      case 'parry':
        particles.emit(sparks, x, y - SHOT_HEIGHT);
        break;
      case 'wound':
        particles.emit({ ...shards, colours: [red, white], count: 18 }, x, y - CHEST);
        particles.emit({ ...wave, colours: [red] }, x, y - CHEST);
        stage.shake(9);
        stage.freeze(0.12);
        break;
      case 'axeBlow':
      case 'crash':
      case 'stone':
        particles.emit(rubble, x, y, up);
        particles.emit(dust, x, y);
        if (kind !== 'stone') particles.emit(wave, x, y);

        stage.shake(kind === 'stone' ? 3 : 7);
        break;
      case 'shotSpent':
        particles.emit(puff, x, y - SHOT_HEIGHT);
        break;
      case 'minionRises':
      case 'minionDies':
        particles.emit(shards, x, y);
        particles.emit(dust, x, y);
        break;
      case 'roar':
      case 'fall':
        particles.emit(greatWave, x, y - CHEST);
        particles.emit({ ...shards, count: 40, speed: 560, seconds: 0.9 }, x, y - CHEST);
        stage.shake(14);
        stage.freeze(kind === 'fall' ? 0.35 : 0.15);
        if (kind === 'roar')
          popUps.show(
            say(WORDS.phases[duel.boss.phase - 1]),
            stage.camera.x + stage.view.width / 2,
            stage.view.height / 2,
            white,
            44,
          );
        break;
      case 'wine':
      case 'sandals':
      case 'blade':
        popUps.show(say(WORDS.loot[kind]), x, y - 70, white);
        particles.emit(twinkles, x, y - CHEST);
        break;
      case 'coin':
        particles.emit(twinkles, x, y);
        break;
      default:
    }
  };
}
