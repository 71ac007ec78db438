// The labyrinth's words on the controls card and in the tally.
import type { Phrase } from '../platform/language.ts';

export const WORDS = {
  mode: { en: 'The labyrinth', fr: 'Le labyrinthe' },
  goal: {
    en: 'Steal the treasure. The guardians see you in the light, and hear you run.',
    fr: 'Volez le trésor. Les gardiens vous voient dans la lumière et vous entendent courir.',
  },
  walk: { en: 'Walk', fr: 'Marcher' },
  forward: { en: 'Forward', fr: 'Avancer' },
  back: { en: 'Back', fr: 'Reculer' },
  left: { en: 'Step left', fr: 'Pas à gauche' },
  right: { en: 'Step right', fr: 'Pas à droite' },
  turnLeft: { en: 'Turn left', fr: 'Tourner à gauche' },
  turnRight: { en: 'Turn right', fr: 'Tourner à droite' },
  lookUp: { en: 'Look up', fr: 'Lever les yeux' },
  lookDown: { en: 'Look down', fr: 'Baisser les yeux' },
  fire: { en: 'Fire', fr: 'Tirer' },
  run: { en: 'Run', fr: 'Courir' },
  sneak: { en: 'Sneak', fr: 'Furtif' },
  use: { en: 'Use', fr: 'Utiliser' },
  lean: { en: 'Lean', fr: 'Se pencher' },
  smoke: { en: 'Smoke', fr: 'Fumée' },
  pebble: { en: 'Pebble', fr: 'Caillou' },
  nextWeapon: { en: 'Weapon +', fr: 'Arme +' },
  previousWeapon: { en: 'Weapon −', fr: 'Arme −' },
  crossbow: { en: 'Crossbow', fr: 'Arbalète' },
  scattergun: { en: 'Scattergun', fr: 'Tromblon' },
  lance: { en: 'Sun lance', fr: 'Lance solaire' },
  map: { en: 'Map', fr: 'Carte' },
  insight: { en: 'Insight', fr: 'Analyse' },
  insightQuestion: { en: 'Open the insight view?', fr: 'Ouvrir la vue d’analyse ?' },
  insightUsed: {
    en: 'No record or medal: the insight view was opened.',
    fr: 'Ni record ni médaille : la vue d’analyse a été ouverte.',
  },
} satisfies Record<string, Phrase>;

export const RESULT_WORDS = {
  time: { en: 'Time', fr: 'Temps' },
  par: { en: 'Par', fr: 'Temps à battre' },
  kills: { en: 'Guardians felled', fr: 'Gardiens abattus' },
  pins: { en: 'Pins pulled', fr: 'Chevilles ôtées' },
  timesSeen: { en: 'Times seen', fr: 'Fois repéré' },
  loot: { en: 'Loot', fr: 'Butin' },
  secrets: { en: 'Secrets', fr: 'Secrets' },
  hits: { en: 'Shots that hit', fr: 'Tirs au but' },
  withBonus: { en: 'Time kept (−25%)', fr: 'Temps retenu (−25 %)' },
  resumed: {
    en: 'No time record: you went on from a shrine.',
    fr: 'Pas de record de temps : reprise à un autel.',
  },
  oneSighting: { en: 'one sighting', fr: 'un repérage' },
  sightings: { en: '{count} sightings', fr: '{count} repérages' },
  oneKill: { en: 'one kill', fr: 'une victime' },
  someKills: { en: '{count} kills', fr: '{count} victimes' },
  both: { en: '{seen} and {felled}', fr: '{seen} et {felled}' },
  struck: {
    en: 'Struck down by {who}, {cells} cells away, {where}.',
    fr: 'Abattu par {who}, à {cells} cases, {where}.',
  },
  struckFromClose: {
    en: 'Struck down by {who} at arm’s length, {where}.',
    fr: 'Abattu par {who} à bout portant, {where}.',
  },
  spikes: { en: 'Spikes rose under your feet.', fr: 'Des pointes ont jailli sous vos pieds.' },
  fire: { en: 'You stood in the flames of a fire pot.', fr: 'Brûlé par les flammes d’un pot à feu.' },
} satisfies Record<string, Phrase>;
