// Draws Theseus and the Minotaur: their puppets, the trail of a dash and the arc of the sword.
import { length, lerp } from '../../../core/math.ts';
import { TICK_SECONDS, ticksIn } from '../../../core/time.ts';
import { settings } from '../../../platform/settings.ts';
import { WHITE } from '../../kit/drawing.ts';
import type { Layer } from '../../kit/layer.ts';
import { Puppet, STANDING } from '../../kit/puppet.ts';
import type { Duel, Mover } from '../rules/duel.ts';
import { isDashing } from '../rules/hero.ts';
import { HEAVY_SWING, swordReach } from '../rules/sword.ts';
import { addMinotaur, addTheseus } from './art/figures.ts';
import { GLAZE } from './art/glazes.ts';
import { MARK_RADIUS, type Props } from './art/props.ts';
import { poseBoss, poseHero } from './poses.ts';

const EMBER = 0xe83420;
const SLASH_SECONDS = 0.2;
/** The height of the sword's arc above the floor. */
const SLASH_HEIGHT = 22;

function stepOf({ x, y, lastX, lastY }: Mover): number {
  return length(x - lastX, y - lastY);
}

/** Makes a black figure glow like a coal for a moment after a hit. */
export function showHurt(look: { flash: number; tint: number }, { sinceHurt }: Mover): void {
  look.flash = sinceHurt < 3 ? lerp(0.25, 0.6, settings.value.flashes) : 0;
  look.tint = sinceHurt < 3 ? EMBER : WHITE;
}

export class Fighters {
  private readonly duel: Duel;
  private readonly props: Props;
  private readonly theseus: Puppet;
  private readonly minotaur: Puppet;
  private readonly pose = { ...STANDING };
  private heroCovered = 0;
  private bossCovered = 0;

  constructor(duel: Duel, layer: Layer, props: Props) {
    this.duel = duel;
    this.props = props;
    this.theseus = new Puppet(addTheseus(layer));
    this.minotaur = new Puppet(addMinotaur(layer));
  }

  animate(time: number, seconds: number): void {
    const { duel, pose, theseus, minotaur } = this;
    const { hero, boss } = duel;
    this.heroCovered += (stepOf(hero) * seconds) / TICK_SECONDS;
    this.bossCovered += (Math.min(stepOf(boss), 5) * seconds) / TICK_SECONDS;
    const swinging = hero.sinceSwing < ticksIn(duel.tuning.swingEverySeconds) && !isDashing(duel);
    face(theseus, swinging ? hero.aim : hero.heading);
    face(minotaur, boss.heading);
    poseHero(pose, duel, time, this.heroCovered, stepOf(hero) > 0.5);
    theseus.ease(pose, swinging ? 50 : 32, seconds);
    poseBoss(pose, duel, time, this.bossCovered, stepOf(boss) > 0.5);
    minotaur.ease(pose, boss.windUp > 0 || boss.state === 'fall' || boss.state === 'idle' ? 9 : 22, seconds);
  }

  drawHero(x: number, y: number): void {
    const { theseus, duel } = this;
    const { hero } = duel;
    const { look } = theseus;
    const feet = y + hero.halfHeight / 2;
    if (isDashing(duel)) {
      look.flash = 1;
      look.tint = WHITE;
      for (let ghost = 2; ghost > 0; ghost--) {
        const back = Math.min(hero.sinceDash * 5, 22) * ghost;
        look.alpha = 0.45 / ghost;
        theseus.draw(x - Math.cos(hero.heading) * back, feet - Math.sin(hero.heading) * back);
      }
    }
    const graced = hero.sinceHurt < ticksIn(duel.tuning.graceSeconds) && duel.outcome === 'playing';
    look.alpha = 1;
    look.flash = graced ? 0.4 + 0.4 * Math.cos(hero.sinceHurt / 2.5) * settings.value.flashes : 0;
    look.tint = graced ? EMBER : WHITE;
    theseus.draw(x, feet);
  }

  /** Shows the hero, pale, through the Minotaur when he is behind him. */
  drawHiddenHero(x: number, y: number): void {
    const { hero, boss } = this.duel;
    const cover = Math.min(38 - Math.abs(hero.x - boss.x), 90 - (boss.y - hero.y)) / 25;
    if (cover <= 0 || hero.y > boss.y) return;
    const { look } = this.theseus;
    look.alpha = Math.min(0.6, cover);
    look.flash = 0.85;
    this.theseus.draw(x, y + hero.halfHeight / 2);
  }

  drawSlash(x: number, y: number): void {
    const { hero } = this.duel;
    const age = (hero.sinceSwing * TICK_SECONDS) / SLASH_SECONDS;
    if (age >= 1 || this.duel.outcome !== 'playing') return;
    const way = (hero.combo === 1 ? -1 : 1) * this.theseus.facing;
    this.props.slash.draw(x, y - SLASH_HEIGHT, {
      angle: hero.aim + way * (Math.sqrt(age) - 0.5) * 0.9,
      scale: (swordReach(this.duel) / MARK_RADIUS) * (hero.combo === HEAVY_SWING ? 1.2 : 1.05),
      scaleY: -way,
      tint: hero.combo === HEAVY_SWING || hero.blade ? GLAZE.gold : GLAZE.white,
      alpha: 1 - age * age,
    });
  }

  drawBoss(x: number, y: number): void {
    const { boss } = this.duel;
    const trembling = boss.windUp > 0 ? Math.sin(boss.windUp * 2.2) * 1.2 : 0;
    showHurt(this.minotaur.look, boss);
    this.minotaur.draw(x + trembling, y + boss.halfHeight / 2);
  }
}

/** Going straight up or down keeps the side that it last faced. */
function face(puppet: Puppet, heading: number): void {
  if (Math.abs(Math.cos(heading)) > 0.1) puppet.facing = Math.sign(Math.cos(heading));
}
