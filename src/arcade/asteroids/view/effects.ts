// Turns each tick's events into sparks, jolts, words and sounds.
import { length, TURN } from '../../../core/math.ts';
import { pitchOf } from '../../../platform/audio/notes.ts';
import { say } from '../../../platform/language.ts';
import { settings } from '../../../platform/settings.ts';
import type { Colour } from '../../kit/drawing.ts';
import { JINGLES } from '../../kit/sounds.ts';
import type { ArcadeStage } from '../../kit/stage.ts';
import { ARCADE_WORDS } from '../../kit/words.ts';
import { place } from '../rules/polygon.ts';
import type { AsteroidsEvent, Body, State } from '../rules/state.ts';
import { WAVE_NAMES, WORDS } from '../words.ts';
import { EMBER, GOLD, HOSTILE, IVORY, POWER_COLOURS } from './palette.ts';
import { asteroidColour } from './sky.ts';
import { CHIME_SCALE, MUSIC, SOUNDS } from './sounds.ts';

/** Returns what to call after each tick. */
export function createEffects(stage: ArcadeStage, state: State): () => void {
  const { particles, popUps, shapes } = stage;
  const { ship } = state;
  const single = { count: 1, speed: 0, glow: 1 };
  const muzzle = { ...single, sprite: shapes.star, colours: [IVORY], seconds: 0.12, size: 44, endSize: 10 };
  const exhaust = { ...single, sprite: shapes.halo, colours: [GOLD, EMBER], speed: 190, spread: 0.5 };
  const trail = { ...exhaust, seconds: 0.55, size: 17, endSize: 3, drag: 2 };
  let wasEmpty = false;

  /** The outline comes apart into its own lines and stars. */
  function shatter(body: Body, colour: Colour): void {
    const { x, y, size, outline } = body;
    const colours = [colour, colour, IVORY];
    const corner = { x: 0, y: 0 };
    const debris = { ...single, colours, speed: 170, spread: 0.8, drag: 1.6, seconds: 1.4 };
    const stretch = (size * TURN) / outline.length / 18;
    for (const point of outline) {
      place(body, point, corner);
      const heading = Math.atan2(corner.y - y, corner.x - x);
      const line = { ...debris, sprite: shapes.beam, size: 16, endSize: 9, stretch, spin: 7 };
      particles.emit(line, corner.x, corner.y, heading, body.vx, body.vy);
      particles.emit(
        { ...debris, sprite: shapes.star, size: 30, endSize: 12, spin: 3 },
        corner.x,
        corner.y,
        heading,
      );
    }
    const sparks = {
      sprite: shapes.halo,
      colours,
      count: 6 + size / 4,
      speed: 220 + size * 4,
      seconds: 0.55,
    };
    particles.emit({ ...sparks, size: 13, endSize: 5, stretch: 4, drag: 3.5, glow: 1 }, x, y);
    const flare = { ...single, sprite: shapes.halo, colours: [IVORY], seconds: 0.22 };
    if (settings.value.flashes > 0)
      particles.emit({ ...flare, size: size * 3.2 * settings.value.flashes }, x, y);
    stage.shockWave(body, colour, 50 + size * 2.4);
  }

  function showBreak(body: Body, colour: Colour, points: number): void {
    shatter(body, colour);
    popUps.show(`+${points}`, body.x, body.y - 10, IVORY, Math.min(34, 22 + state.multiplier / 3));
    stage.shake(body.size / 9);
    if (body.size > 45 || colour === HOSTILE) stage.freeze(0.04);
    stage.play(SOUNDS.crack, body.x, 45 / (body.size + 10));
    stage.play(SOUNDS.chime, body.x, pitchOf(CHIME_SCALE[(state.multiplier - 2) % CHIME_SCALE.length]));
  }

  function announceWave(wave: number): void {
    const { tuning } = state;
    const name = say(WAVE_NAMES[(wave - 1) % WAVE_NAMES.length]);
    const count = tuning.hitsToWin - state.tally.asteroids;
    if (count < Infinity) stage.hud.announce(name, say(WORDS.challenge, { count }));
    else if (tuning.waves > 1) stage.hud.announce(`${say(ARCADE_WORDS.wave)} ${wave}`, name);
  }

  function show(event: AsteroidsEvent): void {
    switch (event.kind) {
      case 'fired':
        particles.emit(muzzle, ship.x + Math.cos(ship.angle) * 28, ship.y + Math.sin(ship.angle) * 28);
        return stage.play(SOUNDS.shot, ship.x, stage.random.between(0.94, 1.06));
      case 'asteroid-broke':
        return showBreak(event.body, asteroidColour(state, event.body), event.points);
      case 'saucer-broke':
        return showBreak(event.body, HOSTILE, event.points);
      case 'saucer-came':
        return stage.shockWave(event.body, HOSTILE, 200);
      case 'saucer-fired':
        return stage.play(SOUNDS.saucerShot, event.body.x);
      case 'ship-hit':
        shatter(ship, GOLD);
        shatter(ship, EMBER);
        stage.shockWave(ship, HOSTILE, 300);
        stage.shake(16);
        stage.freeze(0.16);
        return stage.play(SOUNDS.wreck, ship.x);
      case 'gift-taken':
        stage.shockWave(ship, POWER_COLOURS[event.power], 190);
        popUps.show(say(WORDS[event.power]), ship.x, ship.y - 44, POWER_COLOURS[event.power], 30);
        return stage.play(JINGLES.gift, ship.x);
      case 'extra-life':
        popUps.show(say(ARCADE_WORDS.extraLife), ship.x, ship.y - 70, GOLD, 32);
        return stage.play(JINGLES.extraLife);
      case 'wave-cleared':
        announceWave(state.wave + 1);
        return stage.play(JINGLES.waveCleared);
      case 'wave-began':
        for (const asteroid of state.asteroids) stage.shockWave(asteroid, IVORY, asteroid.size * 3);
    }
  }

  /** What goes on for as long as a state lasts: engines, the saucer's hum, the warning of an empty tank. */
  function sustain(): void {
    const { main, reverse, left, right } = ship.burning;
    if (main) {
      const [x, y] = [ship.x - Math.cos(ship.angle) * 30, ship.y - Math.sin(ship.angle) * 30];
      particles.emit(trail, x, y, ship.angle + TURN / 2, ship.vx / 2, ship.vy / 2);
    }
    if (state.ticks % 6 === 0 && main)
      stage.play(SOUNDS.mainEngine, ship.x, 1 + length(ship.vx, ship.vy) / 900);
    if (state.ticks % 6 === 3 && (reverse || left || right)) stage.play(SOUNDS.smallEngine, ship.x);
    if (state.ticks % 26 === 0 && state.saucer) stage.play(SOUNDS.saucer, state.saucer.x);
    if (ship.fuel === 0 && !wasEmpty) {
      popUps.show(say(WORDS.empty), ship.x, ship.y - 44, HOSTILE, 26);
      stage.play(SOUNDS.empty);
    }
    wasEmpty = ship.fuel === 0 || (wasEmpty && ship.fuel < 0.3);
  }

  return () => {
    const playing = state.outcome === 'playing';
    if (state.ticks === 1) announceWave(1);
    state.events.forEach(show);
    if (playing) sustain();
    stage.setMusic(
      playing ? MUSIC : undefined,
      Math.min(1, state.multiplier / 20 + (state.saucer ? 0.3 : 0)),
    );
  };
}
