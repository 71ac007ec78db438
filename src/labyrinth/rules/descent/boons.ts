// The boons that a descent's stairs sell. Each works through parameters, or by answering a tick's events once the
// rules have run, so that it changes no game in which it is not held.
import type { Parameters } from '../../../../maze-compiler/parameters.ts';
import type { Phrase } from '../../../../maze-compiler/words/wording.ts';
import { distance } from '../../../core/math.ts';
import { heal, isNearDeath } from '../body.ts';
import type { WorldEvent } from '../events.ts';
import { stopGuardian } from '../guardians/states.ts';
import { isVeiled, throwSmoke } from '../hunter/smoke.ts';
import { isTorch, setLight } from '../pieces/torches.ts';
import { isClear } from '../space/sight.ts';
import type { World } from '../world.ts';
import type { Deeds, Gear } from './descent.ts';

export interface Boon {
  readonly name: Phrase;
  readonly sentence: Phrase;
  /** Strokes in a box of 24 by 24. */
  readonly glyph: string;
  /** In loot, to a hunter who holds no other. */
  readonly price: number;
  readonly parameters?: Partial<Parameters>;
  /** Each maze is entered with at least this much. */
  readonly supplies?: Partial<Gear>;
  /** Hears each event of each tick. */
  readonly answer?: (world: World, event: WorldEvent) => void;
  /** What it adds to the loot brought to a stair. */
  readonly pays?: (deeds: Deeds) => number;
}

const PRICE = { low: 40, fair: 70, high: 100 } as const;
/** Cells from a pebble's fall within which torches go out. */
const GUST = 3;

const TABLE = {
  sandals: {
    name: { en: 'Sandals of Hermes', fr: 'Sandales d’Hermès' },
    sentence: {
      en: 'You walk and run without a sound, even on gravel.',
      fr: 'Vous marchez et courez sans bruit, même sur le gravier.',
    },
    glyph: 'M3 20h18c0-3-5-3-8-5V9H8v7c-3 0-5 1-5 4M8 11C4 10 3 7 3 4c2 2 4 2 6 3',
    price: PRICE.fair,
    parameters: { 'noise.walk': 0, 'noise.run': 0, 'gravel.noise': 0 },
  },
  helm: {
    name: { en: 'Helm of Hades', fr: 'Casque d’Hadès' },
    sentence: {
      en: 'In the dark, a guardian that is not fighting sees you only at arm’s length.',
      fr: 'Dans le noir, un gardien qui ne se bat pas ne vous voit qu’à bout portant.',
    },
    glyph: 'M5 19v-8a7 7 0 0 1 14 0v8l-5 2v-6l3-3h-4l-1 4-1-4H7l3 3v6z',
    price: PRICE.high,
    parameters: { 'sight.darkRange': 0 },
  },
  lethe: {
    name: { en: 'Water of Lethe', fr: 'Eau du Léthé' },
    sentence: {
      en: 'Nobody notices a stopped comrade, a dark torch, an open door or missing loot.',
      fr: 'Nul ne remarque un gardien arrêté, une torche éteinte, une porte ouverte ou un butin disparu.',
    },
    glyph: 'M3 7q3-3 6 0t6 0 6 0M3 12q3-3 6 0t6 0 6 0M3 17q3-3 6 0t6 0 6 0',
    price: PRICE.fair,
    parameters: { 'evidence.range': 0, 'evidence.closeRange': 0 },
  },
  shroud: {
    name: { en: 'Penelope’s Shroud', fr: 'Linceul de Pénélope' },
    sentence: {
      en: 'Guardians fall in silence, and nobody misses them.',
      fr: 'Les gardiens tombent en silence, et personne ne remarque leur absence.',
    },
    glyph: 'M3 4h18M6 4v16l3-2 3 2 3-2 3 2V4M10 4v9M14 4v9M6 9h12',
    price: PRICE.fair,
    parameters: { 'noise.fall': 0, 'guardian.missTime': 3600 },
  },
  eye: {
    name: { en: 'Eye of Apollo', fr: 'Œil d’Apollon' },
    sentence: {
      en: 'A bolt takes a calm guardian by surprise from any distance.',
      fr: 'Un carreau surprend un gardien calme à n’importe quelle distance.',
    },
    glyph: 'M2 14q10-10 20 0-10 10-20 0M12 11.5a2.5 2.5 0 1 0 .01 0M12 2v3M5 4l2 3M19 4l-2 3',
    price: PRICE.high,
    parameters: { 'crossbow.closeRange': 80 },
  },
  quiver: {
    name: { en: 'Quiver of Artemis', fr: 'Carquois d’Artémis' },
    sentence: {
      en: 'No bolt breaks, and you enter each maze with at least eight.',
      fr: 'Aucun carreau ne casse, et vous entrez dans chaque labyrinthe avec au moins huit.',
    },
    glyph: 'M8 10h8l-1 11H9zM10 10V5L8 3M10 5l2-2M14 10V6l2-2M8.5 14h7',
    price: PRICE.fair,
    parameters: { 'crossbow.recovery': 1 },
    supplies: { crossbow: 8 },
  },
  muffler: {
    name: { en: 'Gift of Hephaestus', fr: 'Don d’Héphaïstos' },
    sentence: {
      en: 'A scattergun as quiet as the crossbow, with at least four shots in each maze.',
      fr: 'Un tromblon aussi discret que l’arbalète, avec au moins quatre coups par labyrinthe.',
    },
    glyph: 'M3 7h18c0 3-3 4-6 4v4l3 4H6l3-4v-4C6 11 4 10 3 7',
    price: PRICE.high,
    parameters: { 'scattergun.noise': 4 },
    supplies: { scattergun: 4 },
  },
  echo: {
    name: { en: 'Voice of Echo', fr: 'Voix d’Écho' },
    sentence: {
      en: 'Guardians never see through a pebble, and peer after it twice as long.',
      fr: 'Les gardiens se laissent toujours prendre à un caillou, et le cherchent deux fois plus longtemps.',
    },
    glyph: 'M5 10a2 2 0 1 0 .01 0M10 8q3 4 0 8M14 5.5q5 6.5 0 13M18 3q7 9 0 18',
    price: PRICE.low,
    parameters: { 'pebble.tricks': 9999, 'pebble.time': 12 },
  },
  gust: {
    name: { en: 'Breath of Boreas', fr: 'Souffle de Borée' },
    sentence: {
      en: 'A pebble blows out the torches near where it falls.',
      fr: 'Un caillou souffle les torches près desquelles il tombe.',
    },
    glyph: 'M2 9h11a3 3 0 1 0-3-3M2 13h17a3 3 0 1 0-3-3M2 17h11a2.5 2.5 0 1 1-2.5 2.5',
    price: PRICE.low,
    answer(world, event) {
      if (event.type !== 'pebble-landed') return;
      const { x, y } = event.at;
      for (const source of world.lights.within(x - GUST, y - GUST, x + GUST, y + GUST)) {
        const isNear = distance(source, event.at) < GUST && isClear(world.terrain, x, y, source.x, source.y);
        if (isNear && isTorch(source)) setLight(world, source, false);
      }
    },
  },
  philtre: {
    name: { en: 'Medea’s Philtre', fr: 'Philtre de Médée' },
    sentence: {
      en: 'Smoke stops the guardians that it bursts on. You enter each maze with a pot at least.',
      fr: 'La fumée arrête les gardiens sur qui elle éclate. Au moins un pot par labyrinthe.',
    },
    glyph: 'M9 3h6M10 3v6c-7 4-5 12 2 12s9-8 2-12V3M6 15q3-2 6 0t6 0',
    price: PRICE.high,
    supplies: { smoke: 1 },
    answer(world, event) {
      if (event.type !== 'smoke-burst') return;
      const { x, y } = event.cloud;
      for (const guardian of world.crowd.near(x, y, world.parameters['smoke.radius'], []))
        if (!guardian.isStatue && isVeiled(world, guardian, guardian)) stopGuardian(world, guardian);
    },
  },
  mist: {
    name: { en: 'Aphrodite’s Mist', fr: 'Brume d’Aphrodite' },
    sentence: {
      en: 'A blow that leaves you near death wraps you in smoke.',
      fr: 'Un coup qui vous laisse près de la mort vous enveloppe de fumée.',
    },
    glyph: 'M6 15a4 4 0 0 1 0-8 6 6 0 0 1 11 0 4 4 0 0 1 1 8zM4 19h9M16 19h4',
    price: PRICE.high,
    answer(world, { type }) {
      const { hunter } = world;
      if (type !== 'hunter-hit' || !isNearDeath(hunter) || isVeiled(world, hunter, hunter)) return;
      const pots = hunter.smokePots++;
      throwSmoke(world);
      hunter.smokePots = pots;
    },
  },
  ichor: {
    name: { en: 'Ichor of Talos', fr: 'Ichor de Talos' },
    sentence: {
      en: 'Each guardian that you stop heals you by 25.',
      fr: 'Chaque gardien que vous arrêtez vous rend 25 points de santé.',
    },
    glyph: 'M12 2c3 5 7 8 7 13a7 7 0 0 1-14 0c0-5 4-8 7-13M12 11v7M8.5 14.5h7',
    price: PRICE.low,
    answer({ hunter }, event) {
      if (event.type === 'guardian-changed' && event.guardian.state === 'stopped') heal(hunter, 25);
    },
  },
  salve: {
    name: { en: 'Salve of Asclepius', fr: 'Baume d’Asclépios' },
    sentence: {
      en: 'Given time, your wounds heal completely.',
      fr: 'Avec le temps, vos blessures guérissent tout à fait.',
    },
    glyph: 'M12 2v20M15 5c-9-1-9 5-3 5s6 5 0 5-4 4 1 4',
    price: PRICE.fair,
    parameters: { 'hunter.recoveryLimit': 1 },
  },
  pelt: {
    name: { en: 'The Nemean Pelt', fr: 'Peau du lion de Némée' },
    sentence: {
      en: 'A hit neither slows you nor spoils your aim.',
      fr: 'Un coup ne vous ralentit pas, et ne trouble pas votre visée.',
    },
    glyph:
      'M12 13c4 0 7 7 3 7-2 0-2-1-3-1s-1 1-3 1c-4 0-1-7 3-7M4.5 9a1.5 2 0 1 0 .01 0M9.5 4a1.5 2.2 0 1 0 .01 0M14.5 4a1.5 2.2 0 1 0 .01 0M19.5 9a1.5 2 0 1 0 .01 0',
    price: PRICE.fair,
    parameters: { 'hunter.stagger': 0, 'hunter.woundedAim': 0 },
  },
  scales: {
    name: { en: 'Scales of Themis', fr: 'Balance de Thémis' },
    sentence: {
      en: 'However many guardians you face, only one takes aim at a time.',
      fr: 'Si nombreux que soient les gardiens, un seul vous vise à la fois.',
    },
    glyph: 'M12 3v18M8 21h8M5 6h14M5 6l-3 8q3 3 6 0zM19 6l-3 8q3 3 6 0z',
    price: PRICE.fair,
    parameters: { 'guardian.shooters': 1 },
  },
  fennel: {
    name: { en: 'Theft of Prometheus', fr: 'Larcin de Prométhée' },
    sentence: {
      en: 'The garrison has lost its fire: its lamps give no light, and it throws no fire pots.',
      fr: 'La garnison a perdu le feu : ses lampes n’éclairent plus, et elle ne lance plus de pots à feu.',
    },
    glyph: 'M8 13h8l-3 9h-2zM9 10C6 6 12 6 11 2c4 2 7 5 4 8',
    price: PRICE.fair,
    parameters: { 'lamp.radius': 0, 'fire.range': 0 },
  },
  wager: {
    name: { en: 'Wager of Autolycus', fr: 'Pari d’Autolycos' },
    sentence: {
      en: 'Leave a maze unseen, and the stair pays 100 more.',
      fr: 'Quittez un labyrinthe sans être repéré, et l’escalier paie 100 de plus.',
    },
    glyph: 'M4 4h16v16H4zM8 8h.5v.5H8zM12 12h.5v.5H12zM16 16h.5v.5H16z',
    price: PRICE.low,
    pays: ({ timesSeen }) => (timesSeen === 0 ? 100 : 0),
  },
  bounty: {
    name: { en: 'Bounty of Ares', fr: 'Prime d’Arès' },
    sentence: {
      en: 'The stair pays 15 for each guardian felled.',
      fr: 'L’escalier paie 15 par gardien abattu.',
    },
    glyph: 'M4 3l14 14M20 3L6 17M14 19l6-6M4 13l6 6M18 17l3 4M6 17l-3 4',
    price: PRICE.low,
    pays: ({ kills }) => 15 * kills,
  },
} satisfies Record<string, Boon>;

/** Saves hold these names. */
export type BoonName = keyof typeof TABLE;

export const BOONS: Readonly<Record<BoonName, Boon>> = TABLE;
export const BOON_NAMES = Object.keys(BOONS) as readonly BoonName[];

export const isBoonName = (name: string): name is BoonName => Object.hasOwn(BOONS, name);
