// What the header's lines mean. The English for a piece is its row's own, in maze-compiler/pieces.ts.
import type { CHOICES } from '../../../maze-compiler/text/settings.ts';
import type { PieceName } from '../../../maze-compiler/things.ts';
import type { Phrase } from '../../platform/language.ts';

export const SETTING_HELP: Readonly<Record<keyof typeof CHOICES | 'name' | 'par' | 'drawing', Phrase>> = {
  name: { en: 'The maze’s name', fr: 'Le nom du labyrinthe' },
  theme: {
    en: 'The look and the sound of the place: {choices}',
    fr: 'L’aspect et le son du lieu : {choices}',
  },
  goal: {
    en: '`take` the treasure, or `carry` it to an exit or, where none is drawn, back to the start',
    fr: 'Prendre le trésor (`take`), ou le rapporter (`carry`) à une sortie ou, à défaut, au départ',
  },
  lighting: {
    en: 'The torches that the game adds: plenty (`lit`), few (`dim`) or none (`drawn`)',
    fr: 'Les torches que le jeu ajoute : beaucoup (`lit`), peu (`dim`) ou aucune (`drawn`)',
  },
  par: { en: 'The time to beat, as `90` or `1:30`', fr: 'Le temps à battre, comme `90` ou `1:30`' },
  dialect: {
    en: 'How to read the drawing, instead of judging by its look: {choices}',
    fr: 'Comment lire le dessin, au lieu d’en juger par son aspect : {choices}',
  },
  populate: {
    en: '`yes` adds the hunter, the treasure and the guardians where the maze has none',
    fr: '`yes` ajoute le chasseur, le trésor et les gardiens s’ils manquent au labyrinthe',
  },
  drawing: {
    en: '`exact` ends the header: every line below is a row of the drawing, even a blank one',
    fr: '`exact` clôt l’en-tête : chaque ligne en dessous est une rangée du dessin, même vide',
  },
};

export const WORDS = {
  parameter: {
    en: '{meaning}. From {min} to {max}{unit}; `{value}` by default',
    fr: '{meaning}. De {min} à {max}{unit} ; `{value}` par défaut',
  },
  piece: { en: '{name}. {about}', fr: '{name}. {about}' },
  image: {
    en: '`{symbol}` shows the image `{image}`. Drop that file on the page, or choose it with Open',
    fr: '`{symbol}` montre l’image `{image}`. Déposez ce fichier sur la page, ou choisissez-le avec Ouvrir',
  },
  blank: {
    en: 'A line here is a setting, such as `theme = forge`, or a meaning, such as `K = key red`. Ctrl+Space lists them',
    fr: 'Ici, une ligne est un réglage, comme `theme = forge`, ou un sens, comme `K = key red`. Ctrl+Espace en donne la liste',
  },
  guardian: {
    en: 'Its orders may follow: {orders}',
    fr: 'Ses ordres peuvent suivre : {orders}',
  },
} satisfies Record<string, Phrase>;

/** By the field that each clause sets. */
export const ORDER_HELP: Readonly<Partial<Record<string, Phrase>>> = {
  facing: { en: 'Keeps its post, looking that way', fr: 'Garde son poste, tourné de ce côté' },
  asleep: {
    en: 'Blind until a noise or the alarm wakes it',
    fr: 'Aveugle jusqu’à ce qu’un bruit ou l’alarme le réveille',
  },
  dormant: {
    en: 'A statue until the theft or, with a colour, until such a lever or plate is worked',
    fr: 'Statue jusqu’au vol ou, avec une couleur, jusqu’à l’action d’un tel levier ou d’une telle dalle',
  },
  key: {
    en: 'Its key can be stolen, and drops when it falls',
    fr: 'Sa clé peut être volée, et tombe avec lui',
  },
  loot: {
    en: 'Its loot can be stolen, and drops when it falls',
    fr: 'Son butin peut être volé, et tombe avec lui',
  },
};

export const PIECES_IN_FRENCH: Readonly<Record<Exclude<PieceName, 'guardian'>, string>> = {
  floor: 'Sol dégagé',
  wall: 'Se dessine avec `-` et `|`, ou avec `+` pour un pilier',
  cracked: 'Un mur qui cède aux tirs, dessiné avec `*` ou `=`',
  hunter: 'Le départ du joueur. Un labyrinthe en a un seul',
  treasure: 'Ce que vient chercher le chasseur. Un labyrinthe en a un seul',
  crate: 'Une pile de caisses, plus haute que toutes les têtes',
  poster: 'Une image au mur : une fresque, sauf si l’en-tête nomme un fichier',
  mark: 'Une image au sol',
  medkit: 'Soigne une fois, et attend qu’on en ait besoin',
  teleporter: 'Ils vont par deux. Un symbole qui ne sert pas exactement deux fois reste du sol',
  door: 'S’ouvre pour de bon à la clé de sa couleur',
  key: 'Ouvre toutes les portes de sa couleur',
  cabinet:
    'Un jeu d’arcade. Gagner ouvre (`opens`) les portes d’une couleur, ou donne (`gives`) une arme ou des soins',
  weapon: 'Une arme, avec ses munitions',
  torch: 'Fixée au mur voisin, ou suspendue s’il n’y en a pas',
  secret: 'Une relique cachée, comptée dans le bilan',
  hint: 'Un endroit où le jeu affiche un court conseil',
  beat: 'Un trajet que suivent les gardiens dessinés dessus : en boucle, ou en aller et retour',
  pause: 'Un point d’une ronde où le gardien s’arrête et regarde autour de lui',
  plainDoor: 'Chacun l’ouvre et la ferme. Fermée, elle cache la vue et étouffe les bruits',
  gate: 'N’arrête que les corps. Un levier ou une dalle de sa couleur la lève pour de bon. Une herse `alarm` reste ouverte jusqu’au vol',
  lever: 'Tiré, il lève les herses de sa couleur et éveille les statues qui l’attendent',
  plate: 'Agit comme un levier, dès que le chasseur marche dessus',
  grille: 'Une fenêtre. Elle arrête les corps, mais ni la vue, ni le son, ni la lumière, ni les tirs',
  jar: 'Une cachette, sauf si un gardien voit le chasseur y entrer',
  spikes: 'Un piège qui sort à un rythme régulier, et blesse quiconque est dessus',
  gravel: 'Sol bruyant : même un pas de loup s’y entend',
  carpet: 'Sol silencieux, même en courant',
  gong: 'Un gardien court le sonner, ce qui alerte la garnison. Le chasseur peut le décrocher avant',
  loot: 'Des richesses de cette valeur, comptées dans le bilan',
  bolts: 'Un carquois de carreaux pour l’arbalète',
  smoke: 'Sa fumée met fin à un combat',
  note: 'Les mots de l’auteur, affichés tels quels. Un second texte est le français',
  exit: 'Là où finit `goal = carry`, au lieu du départ. S’il y en a plusieurs, une seule suffit',
  shrine: 'Une fois touché, on peut en repartir après une défaite, sans record de temps',
};
