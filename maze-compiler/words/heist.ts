// The words for pieces that make no sense together, and for a theft that would leave the hunter stuck.
import type { Lock } from '../maze.ts';
import { FEMININE, MASCULINE } from './colours.ts';
import { OBSTACLES } from './obstacles.ts';
import { at, quote, type Wording, type Wordings } from './wording.ts';

function lockedIn({ lock }: { readonly lock: Lock }): Wording {
  return {
    en: `this guardian carries the ${lock} key, but is itself behind the ${lock} door`,
    fr: `ce gardien porte la clé ${FEMININE[lock]}, mais se trouve lui-même derrière la porte ${FEMININE[lock]}`,
    help: {
      en: "guardians do not unlock doors; move it to the hunter's side, or open another way to it",
      fr: 'les gardiens n’ouvrent pas les serrures ; placez-le du côté du chasseur, ou ouvrez un autre passage',
    },
  };
}

export const HEIST_WORDS = {
  'forked-beat': () => ({
    en: 'the beat forks here',
    fr: 'la ronde bifurque ici',
    help: {
      en: 'a beat is a line or a loop; rub out a branch, draw it on across, or leave a cell between two beats',
      fr: 'une ronde est une ligne ou une boucle ; effacez une branche, prolongez-la en croisement, ou laissez une case entre deux rondes',
    },
  }),
  'facing-on-beat': () => ({
    en: 'this guardian is on a beat, but `facing` tells it to keep its post',
    fr: 'ce gardien est sur une ronde, mais `facing` lui ordonne de garder son poste',
    help: {
      en: 'take `facing` out of its orders, or leave a cell between it and the beat',
      fr: 'retirez `facing` de ses ordres, ou laissez une case entre lui et la ronde',
    },
  }),
  'unwalked-beat': () => ({
    en: 'no guardian walks this beat',
    fr: 'aucun gardien ne fait cette ronde',
    help: {
      en: 'draw one in the trail or at its end, not beside it; a trail has no gaps and no diagonal steps',
      fr: 'dessinez-en un dans le tracé ou à son bout, et non à côté ; un tracé n’a ni trou ni pas en diagonale',
    },
  }),
  'hole-in-wall': ({ symbol }) => ({
    en: `${quote(symbol)} stands on the floor, so here it makes a way through the wall`,
    fr: `${quote(symbol)} se pose au sol, et ouvre donc ici un passage dans le mur`,
    help: {
      en: 'draw it beside the wall; if the way is meant, put a `+` on each side of it',
      fr: 'dessinez-le à côté du mur ; si le passage est voulu, mettez un `+` de chaque côté',
    },
  }),
  'never-woken': ({ lock }) => ({
    en: `this guardian is \`dormant ${lock}\`, but the maze has no ${lock} lever or plate to wake it`,
    fr: `ce gardien est \`dormant ${lock}\`, mais aucun levier ni aucune dalle de cette couleur ne le réveille`,
    help: {
      en: `draw a \`plate ${lock}\` or a \`lever ${lock}\`, or write \`dormant\` alone to wake it with the theft`,
      fr: `dessinez \`plate ${lock}\` ou \`lever ${lock}\`, ou écrivez \`dormant\` seul pour que le vol le réveille`,
    },
  }),
  'idle-switch': ({ piece, lock }) => ({
    en: `this ${lock} ${piece} has no gate to raise`,
    fr: `${piece === 'lever' ? `ce levier ${MASCULINE[lock]}` : `cette dalle ${FEMININE[lock]}`} n’a aucune herse à lever`,
    help: {
      en: `draw a \`gate ${lock}\`, or a guardian that is \`dormant ${lock}\`; a \`door ${lock}\` takes a key`,
      fr: `dessinez \`gate ${lock}\`, ou un gardien \`dormant ${lock}\` ; \`door ${lock}\` s’ouvre avec une clé`,
    },
  }),
  'needs-carry': ({ isExit }) => ({
    en: `this ${isExit ? 'exit is never used' : 'gate never shuts'}, since taking the treasure ends the game`,
    fr: `${isExit ? 'cette sortie ne sert jamais' : 'cette herse ne tombe jamais'}, car prendre le trésor termine la partie`,
    help: { en: 'set `goal` to `carry`', fr: 'donnez à `goal` la valeur `carry`' },
  }),
  'key-locked-in': lockedIn,
  'locked-in': lockedIn,
  'no-way-out': ({ obstacle, at: where }) => {
    const { en, fr, help } = OBSTACLES[obstacle];
    return {
      en: `the hunter cannot reach the exit: ${en} is in the way ${at(where).en}`,
      fr: `le chasseur ne peut pas atteindre la sortie : ${fr} barre le passage ${at(where).fr}`,
      help,
    };
  },
  'alarm-trap': () => ({
    en: 'the alarm shuts this gate, and leaves the hunter no way out',
    fr: 'l’alarme fait tomber cette herse, et ne laisse aucune issue au chasseur',
    help: {
      en: "draw a second way out, or an `exit` on the treasure's side of the gate",
      fr: 'dessinez une seconde issue, ou une sortie (`exit`) du même côté de la herse que le trésor',
    },
  }),
  'alarm-lock': ({ obstacle, at: where }) => {
    const { en, fr } = OBSTACLES[obstacle];
    const isGate = obstacle.startsWith('gate');
    return {
      en: `the alarm shuts this gate, and the hunter may then be unable to open ${en} ${at(where).en}, on the way out`,
      fr: `l’alarme fait tomber cette herse, et le chasseur risque alors de ne pas pouvoir ouvrir ${fr} ${at(where).fr}, sur le chemin de la sortie`,
      help: isGate
        ? {
            en: "put its lever or its plate on the treasure's side of the alarm's gates",
            fr: 'placez son levier ou sa dalle du même côté des herses d’alarme que le trésor',
          }
        : {
            en: "put its key on the treasure's side of the alarm's gates: on the floor, or on a `dormant` guardian, as any other may wander off",
            fr: 'placez sa clé du même côté des herses d’alarme que le trésor : au sol, ou sur un gardien `dormant`, car tout autre peut s’éloigner',
          },
    };
  },
  'tangled-escape': () => ({
    en: 'the alarm shuts this gate, and the way out depends on too many choices of key and lever to be checked',
    fr: 'l’alarme fait tomber cette herse, et l’issue dépend de trop de choix de clés et de leviers pour être vérifiée',
    help: {
      en: "put all that opens one way out on the treasure's side of the alarm's gates",
      fr: 'placez tout ce qui ouvre une issue du même côté des herses d’alarme que le trésor',
    },
  }),
} satisfies Partial<Wordings>;
