// Turns each tick's events into flying tiles, jolts, words and sounds.
import { length, TURN } from '../../../core/math.ts';
import { pitchOf } from '../../../platform/audio/notes.ts';
import { say } from '../../../platform/language.ts';
import { JINGLES } from '../../kit/sounds.ts';
import type { ArcadeStage } from '../../kit/stage.ts';
import { ARCADE_WORDS } from '../../kit/words.ts';
import { multiplier } from '../rules/score.ts';
import { halfHeight, halfWidth } from '../rules/shape.ts';
import type { Entity, InvadersEvent, State } from '../rules/state.ts';
import { FIELD, TILE } from '../rules/tuning.ts';
import { WAVE_NAMES, WORDS } from '../words.ts';
import type { Art } from './art.ts';
import { colourOf, FOAM, GOLD, IVORY, POWER_COLOURS, VENOM_GREEN } from './palette.ts';
import type { Moments } from './sea.ts';
import { MARCH, MUSIC, SOUNDS } from './sounds.ts';

/** Returns what to call after each tick. */
export function createEffects(stage: ArcadeStage, art: Art, state: State, moments: Moments): () => void {
  const { particles, popUps, shapes, random } = stage;
  const { ship } = state;
  const tile = {
    sprite: shapes.square,
    count: 1,
    speed: 110,
    seconds: 1.1,
    size: TILE + 1,
    endSize: TILE - 1,
  };
  const looseTile = { ...tile, spread: 1, gravity: 260, drag: 2.2, spin: 9 };
  const bubbles = {
    sprite: shapes.ring,
    colours: [FOAM],
    count: 1,
    speed: 25,
    seconds: 1.6,
    size: 6,
    endSize: 13,
    gravity: -70,
    drag: 1,
    glow: 1,
  };
  const spark = {
    sprite: shapes.star,
    count: 7,
    speed: 190,
    seconds: 0.35,
    size: 22,
    endSize: 4,
    drag: 4,
    glow: 1,
  };
  const glint = {
    sprite: shapes.square,
    colours: [0x204858, 0x386878],
    count: 1,
    speed: 0,
    seconds: 0.9,
    size: 6,
    glow: 1,
  };
  const worn = new Set<Entity>();
  let steps = 0;

  /** Sets one of the entity's tiles loose, away from its centre. */
  function loosen(entity: Entity, index: number, pixel: number, force: number): void {
    const x = ((index % entity.shape.columns) + 0.5) * TILE - halfWidth(entity);
    const y = (Math.floor(index / entity.shape.columns) + 0.5) * TILE - halfHeight(entity);
    const spray = {
      ...looseTile,
      colours: [colourOf(pixel)],
      speed: 60 + Math.min(length(x, y), 50) * force,
    };
    particles.emit(spray, entity.x + x, entity.y + y, Math.atan2(y, x), 0, -50);
  }

  function shatter(entity: Entity, force: number): void {
    entity.shape.pixels.forEach((pixel, index) => pixel && loosen(entity, index, pixel, force));
    particles.emit({ ...bubbles, count: 4, speed: 90 }, entity.x, entity.y);
    stage.shockWave(entity, FOAM, halfWidth(entity) * 2 + 60);
  }

  function showKill(entity: Entity, points: number): void {
    const heavy = points >= 100;
    shatter(entity, heavy ? 12 : 8);
    popUps.show(`+${points}`, entity.x, entity.y, heavy ? GOLD : IVORY, heavy ? 34 : 26);
    stage.shake(heavy ? 4 + halfWidth(entity) / 8 : 2.5);
    if (heavy) stage.freeze(halfWidth(entity) / 600);
    stage.play(SOUNDS.burst, entity.x, heavy ? 0.7 : random.between(0.9, 1.2));
  }

  function announceWave(wave: number): void {
    const { tuning, block } = state;
    const name = say(WAVE_NAMES[wave - 1]);
    if (tuning.timeLimitSeconds < Infinity)
      stage.hud.announce(name, say(WORDS.challenge, { count: block.size }), 3);
    else if (tuning.waves.length > 1) stage.hud.announce(`${say(ARCADE_WORDS.wave)} ${wave}`, name);
  }

  function show(event: InvadersEvent): void {
    switch (event.kind) {
      case 'fired':
        if (event.entity.side === 'enemy') return stage.play(SOUNDS.venom, event.entity.x);
        moments.fired = stage.time;
        particles.emit({ ...spark, colours: [GOLD], count: 3, spread: 1.4 }, ship.x, ship.y - 24, -TURN / 4);
        return stage.play(SOUNDS.harpoon, ship.x);
      case 'killed':
        return showKill(event.entity, event.points);
      case 'wounded':
        moments.struck.set(event.entity, stage.time);
        particles.emit(
          { ...looseTile, colours: [IVORY], count: 9, speed: 220, spread: 3 },
          event.entity.x,
          event.entity.y,
          TURN / 4,
        );
        return stage.play(SOUNDS.clink, event.entity.x);
      case 'missiles-met':
        particles.emit({ ...spark, colours: [GOLD, VENOM_GREEN] }, event.entity.x, event.entity.y);
        return stage.play(SOUNDS.clink, event.entity.x, 1.5);
      case 'chipped':
        loosen(event.bunker, event.index, event.colour, 3);
        if (!worn.has(event.bunker)) stage.play(SOUNDS.chip, event.bunker.x);
        return void worn.add(event.bunker);
      case 'bunkers-built':
        for (const bunker of state.bunkers) moments.struck.set(bunker, stage.time);
        return state.bunkers.forEach((bunker) => worn.add(bunker));
      case 'ship-hit':
        moments.struck.set(ship, stage.time);
        shatter(ship, 13);
        stage.shake(15);
        stage.freeze(0.25);
        return stage.play(SOUNDS.wreck, ship.x);
      case 'marched':
        moments.stepped = stage.time;
        return stage.play(SOUNDS.step, undefined, pitchOf(MARCH[steps++ % MARCH.length]));
      case 'dropped':
        moments.dropped = stage.time;
        return stage.play(SOUNDS.drop);
      case 'dived':
        stage.shockWave(event.entity, FOAM, 120);
        return stage.play(SOUNDS.dive, event.entity.x);
      case 'gift-taken':
        stage.shockWave(ship, POWER_COLOURS[event.power], 170);
        popUps.show(say(WORDS[event.power]), ship.x, ship.y - 40, POWER_COLOURS[event.power], 28);
        return stage.play(event.power === 'life' ? JINGLES.extraLife : JINGLES.gift, ship.x);
      case 'multiplier-rose':
        popUps.show(`×${multiplier(state)}`, ship.x, ship.y - 44, GOLD, 38);
        return stage.play(SOUNDS.chain, ship.x, 2 ** (multiplier(state) / 6));
      case 'multiplier-lost':
        return stage.play(SOUNDS.chainLost, ship.x);
      case 'wave-cleared':
        popUps.show(`+${event.points}`, ship.x, ship.y - 40, GOLD, 34);
        if (state.outcome !== 'playing') return;
        announceWave(state.wave + 1);
        return stage.play(JINGLES.waveCleared);
      case 'wave-began':
        moments.waveBegan = stage.time;
    }
  }

  /** What goes on for as long as a state lasts: bubbles, wakes and the swordfish's song. */
  function sustain(): void {
    const { mystery, ticks } = state;
    if (ticks % 24 === 0) particles.emit({ ...bubbles, seconds: 4 }, random.between(0, FIELD.width), ship.y);
    // A band of sunlight sweeps the floor, and tiles glint as it passes.
    const y = random.between(0, ship.y);
    particles.emit(glint, ((ticks * 2.5 + y / 2) % (FIELD.width + 300)) + random.between(-40, 40), y);
    if (ticks % 3 !== 0) return;
    if (ship.vx !== 0)
      particles.emit(
        { ...looseTile, colours: [FOAM, IVORY], seconds: 0.5 },
        ship.x - Math.sign(ship.vx) * 30,
        ship.y + 22,
        -TURN / 4,
      );
    for (const enemy of state.enemies)
      if (enemy.flight === 'diving') particles.emit(bubbles, enemy.x, enemy.y - 20);
    if (!mystery) return;
    particles.emit(
      { ...spark, colours: [GOLD], count: 1, speed: 50 },
      mystery.x - Math.sign(mystery.vx) * 50,
      mystery.y,
    );
    if (ticks % 12 === 0) stage.play(SOUNDS.swordfish, mystery.x, ticks % 24 ? 1 : 4 / 3);
  }

  return () => {
    const playing = state.outcome === 'playing';
    if (state.ticks === 1) announceWave(1);
    state.events.forEach(show);
    for (const bunker of worn) art.bunkers[state.bunkers.indexOf(bunker)].repaint();
    worn.clear();
    if (playing) sustain();
    stage.setMusic(playing ? MUSIC : undefined, 1 - state.enemies.length / state.block.size);
  };
}
