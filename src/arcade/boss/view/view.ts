// Shows the duel: the vase, then the warnings and shadows on its floor, then all that stands, far to near.
import { distance, lerp, type Vector } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import type { Frame } from '../../../platform/game.ts';
import type { View } from '../../../platform/session.ts';
import type { ArcadeStage } from '../../kit/stage.ts';
import { PILLARS } from '../rules/arena.ts';
import type { Duel, Loot, Minion, Mover, Shot } from '../rules/duel.ts';
import { canDash } from '../rules/hero.ts';
import { LOOT_FLIGHT_TICKS } from '../rules/loot.ts';
import { PHASES } from '../rules/minotaur.ts';
import { GLAZE } from './art/glazes.ts';
import { addProps, MARK_RADIUS, type Props } from './art/props.ts';
import { VASE } from './art/vase.ts';
import { pan } from './camera.ts';
import { createEffects, SHOT_HEIGHT } from './effects.ts';
import { Fighters } from './fighters.ts';
import { addReadouts, createHealthBar } from './readouts.ts';
import { addSerpents } from './serpents.ts';
import { WAR_DANCE } from './sounds.ts';
import { drawBearing, drawMood, drawWarnings } from './warnings.ts';

/** Pixels that a falling stone covers in a tick. */
const STONE_STEP = 14;

export function createView(stage: ArcadeStage, duel: Duel, best: number | undefined): View {
  const vase = stage.addLayer({ opaque: true, crisp: true }).add(VASE);
  const layer = stage.addLayer();
  const props = addProps(layer);
  const fighters = new Fighters(duel, layer, props);
  const drawSerpent = addSerpents(layer);
  const playEffect = createEffects(stage, duel, props);
  const updateReadouts = addReadouts(stage.hud, duel, best);
  const drawHealthBar = createHealthBar(stage, duel, props);
  const { hero, boss } = duel;
  const standing: Vector[] = [];
  let blend = 0;
  const xOf = (mover: Mover): number => lerp(mover.lastX, mover.x, blend);
  const yOf = (mover: Mover): number => lerp(mover.lastY, mover.y, blend);

  function drawShadow(mover: Mover): void {
    const look = {
      scale: (mover.halfWidth * 1.5) / MARK_RADIUS,
      scaleY: 0.4,
      tint: GLAZE.thinSlip,
      alpha: 0.45,
    };
    props.disc.draw(xOf(mover), yOf(mover) + mover.halfHeight / 2, look);
  }

  function drawShot(shot: Shot): void {
    // It swells as it leaves him, so that he is not lost behind his own fire.
    const look = { angle: Math.atan2(shot.vy, shot.vx), scale: Math.min(1, 0.3 + distance(shot, boss) / 70) };
    (shot.returned ? props.returned : props.shot).draw(xOf(shot), yOf(shot) - SHOT_HEIGHT, look);
  }

  function drawStanding(thing: Vector): void {
    if (thing === hero) fighters.drawHero(xOf(hero), yOf(hero));
    else if (thing === boss) fighters.drawBoss(xOf(boss), yOf(boss));
    else if (PILLARS.includes(thing)) {
      const hides = Math.abs(hero.x - thing.x) < 30 && hero.y < thing.y && hero.y > thing.y - 45;
      props.pillar.draw(thing.x, thing.y, { alpha: hides ? 0.55 : 1 });
    } else drawSerpent(thing as Minion, xOf(thing as Minion), yOf(thing as Minion), stage.time);
  }

  function follow(seconds: number): void {
    stage.camera.x = pan(stage.camera.x, stage.view.width, xOf(hero), xOf(boss), seconds);
  }

  updateReadouts();
  follow(Infinity);
  return {
    afterTick() {
      duel.events.forEach(playEffect);
      updateReadouts();
      stage.setMusic(
        boss.health > 0 && duel.outcome === 'playing' ? WAR_DANCE : undefined,
        boss.phase / (PHASES - 1),
      );
    },
    draw(frame: Frame) {
      blend = frame.blend;
      follow(frame.seconds);
      fighters.animate(stage.time, frame.seconds);
      vase.fill(0, 0, vase.width, vase.height);
      drawWarnings(duel, props, stage.time);
      standing.length = 0;
      standing.push(hero, boss, ...duel.minions, ...PILLARS);
      standing.sort((a, b) => a.y - b.y);
      drawShadow(hero);
      drawShadow(boss);
      duel.shots.forEach(drawShadow);
      duel.loot.forEach(drawShadow);
      // A ring at the hero's feet shows that he can dash.
      if (canDash(duel))
        props.ring.draw(xOf(hero), yOf(hero) + 4, { scale: 0.4, scaleY: 0.45, tint: GLAZE.white });
      for (const loot of duel.loot) drawLoot(duel, props, loot, xOf(loot), yOf(loot));
      for (const shot of duel.shots) if (shot.y < boss.y && !shot.returned) drawShot(shot);
      standing.forEach(drawStanding);
      fighters.drawHiddenHero(xOf(hero), yOf(hero));
      fighters.drawSlash(xOf(hero), yOf(hero));
      for (const shot of duel.shots) if (shot.y >= boss.y || shot.returned) drawShot(shot);
      for (const { x, y, ticksLeft } of duel.stones) {
        props.stone.draw(x, y - (ticksLeft - blend) * STONE_STEP, { angle: ticksLeft / 9 });
      }
      drawMood(duel, props, xOf(boss), yOf(boss), stage.time);
      drawBearing(duel, props, stage.camera.x, stage.view.width);
      drawHealthBar(frame.seconds);
      stage.render(frame.seconds);
    },
    dispose: () => stage.dispose(),
  };
}

/** Loot hops as it falls, then bobs. A coin spins, and shrinks before it vanishes. */
function drawLoot({ tuning }: Duel, props: Props, { kind, age }: Loot, x: number, y: number): void {
  const flown = Math.min(1, age / LOOT_FLIGHT_TICKS);
  const height = 160 * flown * (1 - flown) + 4 + 2 * Math.sin(age / 9);
  if (kind !== 'coin') return props[kind].draw(x, y - height);
  const scale = Math.min(1, (ticksIn(tuning.lootSeconds) - age) / 60);
  props.coin.draw(x, y - height - 4, { scale, scaleX: 0.3 + 0.7 * Math.abs(Math.cos(age / 10)) });
}
