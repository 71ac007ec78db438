// How each kind of pickup looks as it hovers, and what the player hears and reads on taking it.
import type { Weapon } from '../../../maze-compiler/maze.ts';
import { bronze, knock, lyre, run } from '../../platform/audio/instruments.ts';
import type { Sound } from '../../platform/audio/sound.ts';
import { fill, type Phrase } from '../../platform/language.ts';
import type { Pickup } from '../rules/things.ts';
import type { World } from '../rules/world.ts';
import { WORDS } from '../words.ts';
import { BALM, DAYLIGHT, FIRE, LOCK_TINTS, SUN, type Tint } from './actors/colours.ts';
import type { Model } from './actors/model.ts';
import type { Placement } from './actors/placement.ts';
import { colourOf } from './hud/words.ts';

export interface PickupLook {
  /** The name of a model in assets/models/. */
  readonly model: string;
  /** The colour of its glow, its glints, and the model's lamps and enamel. */
  readonly tint: Tint;
  /** It lies still, with its origin on the floor. Otherwise it hovers, and turns. */
  readonly lies?: boolean;
  /** There may be many about, so it has no glow. */
  readonly isSlight?: boolean;
  /** Changes how it hangs, or the pose of its joints. */
  readonly pose?: (root: Placement, model: Model) => unknown;
  readonly voice: () => Sound;
  readonly caption: (world: World) => Phrase;
}

type PickupOf<Kind> = Pickup & { readonly kind: Kind };

const WEAPON_CAPTIONS: Readonly<Record<Weapon, Phrase>> = {
  crossbow: {
    en: 'Crossbow: quiet, and best from close by.',
    fr: 'Arbalète : discrète, et meilleure de près.',
  },
  scattergun: {
    en: 'Scattergun: deadly up close, and very loud.',
    fr: 'Tromblon : mortel de près, et très bruyant.',
  },
  lance: {
    en: 'Sun lance: it pierces a whole line of them.',
    fr: 'Lance solaire : elle transperce toute une file.',
  },
};

/** Loot is a purse, and from each worth on has one part more. */
const LOOT_PARTS = Object.entries({ goblet: 25, heap: 75, chest: 200 });

const PICKUP_LOOKS: { readonly [Kind in Pickup['kind']]: (pickup: PickupOf<Kind>) => PickupLook } = {
  medkit: () => ({
    model: 'medkit',
    tint: BALM,
    voice: () => [
      { wave: 'sine', from: 260, to: 520, seconds: 0.1, gain: 0.25 },
      { wave: 'sine', from: 300, to: 620, seconds: 0.1, gain: 0.25, delay: 0.12 },
      ...lyre(659, 0.7, 0.2, 0.26),
    ],
    caption: () => ({ en: 'Your wounds close.', fr: 'Vos plaies se referment.' }),
  }),
  secret: () => ({
    model: 'secret',
    tint: DAYLIGHT,
    voice: () => run(lyre, [659, 698, 880, 988, 1319], 0.09, 1, 0.16),
    caption: ({ tally, maze }) =>
      fill(
        { en: 'A secret! {found} of {all}', fr: 'Un secret ! {found} sur {all}' },
        { found: tally.secrets, all: maze.secrets.length },
      ),
  }),
  loot: ({ value }) => ({
    model: 'loot',
    tint: SUN,
    lies: true,
    pose(_root, { joint }) {
      for (const [part, worth] of LOOT_PARTS) joint[part].scale = Number(value >= worth);
    },
    voice: () => run(bronze, [2093, 2637, 2349, 3136], 0.04, 0.25, 0.1),
    caption: () => ({ en: `Loot +${value}`, fr: `Butin +${value}` }),
  }),
  bolts: ({ dropped }) => ({
    model: 'bolts',
    tint: DAYLIGHT,
    lies: dropped === 1,
    isSlight: dropped === 1,
    pose(root, { joint }) {
      joint[dropped === 1 ? 'quiver' : 'bolt'].scale = 0;
      root.turn(0, 0, 0.45).move(0, dropped === 1 ? 0.2 : 0, 0);
    },
    voice: () => [...knock(520, 0.25), ...knock(660, 0.25, 0.07)],
    caption: ({ parameters }) =>
      fill(
        { en: 'Bolts +{count}', fr: 'Carreaux +{count}' },
        { count: dropped ?? parameters['bolts.count'] },
      ),
  }),
  smoke: () => ({
    model: 'smoke',
    tint: DAYLIGHT,
    voice: () => knock(180, 0.35),
    caption: () => ({ en: 'A smoke pot', fr: 'Un pot à fumée' }),
  }),
  key: ({ lock }) => ({
    model: 'key',
    tint: LOCK_TINTS[lock],
    pose: (root) => root.resize(1.3),
    voice: () => run(bronze, [1568, 1976, 1760], 0.06, 0.4, 0.13),
    caption: () =>
      fill(
        { en: 'You have the {colour} key.', fr: 'Vous avez la clé {colour}.' },
        { colour: colourOf(lock) },
      ),
  }),
  weapon: ({ weapon, dropped }) => ({
    model: weapon,
    tint: dropped ? FIRE : SUN,
    lies: dropped !== undefined,
    voice: () => [...knock(240, 0.35), ...knock(380, 0.35, 0.11), ...run(lyre, [220, 330], 0.11, 0.7, 0.22)],
    caption: () =>
      dropped
        ? { en: `${WORDS[weapon].en} +${dropped}`, fr: `${WORDS[weapon].fr} +${dropped}` }
        : WEAPON_CAPTIONS[weapon],
    pose(root, { joint }) {
      joint.leftHand.scale = joint.rightHand.scale = 0;
      // Spoils stand out of the wreck, with the muzzle driven into the floor.
      if (dropped) root.turn(0, 1.15, 0).resize(1.3).move(0, 0, -0.42);
      else root.turn(0, -0.35, 0.4).move(0, 0.03, -0.17);
    },
  }),
};

export function lookOf<Kind extends Pickup['kind']>(pickup: PickupOf<Kind>): PickupLook {
  return PICKUP_LOOKS[pickup.kind](pickup);
}
