// The daily's twists, in words, and which of them a date has. The menu imports this without the
// generator; what each twist changes is in `recipe.ts`.

export const TWISTS = {
  blackout: {
    name: { en: 'Blackout', fr: 'Nuit noire' },
    sentence: {
      en: 'Every torch is out, and the guardians have grown used to the dark.',
      fr: 'Toutes les torches sont éteintes, et les gardiens se sont faits à la nuit.',
    },
  },
  hounds: {
    name: { en: 'The kennels', fr: 'Le chenil' },
    sentence: {
      en: 'Only hounds keep the place, and they follow your scent.',
      fr: 'Seuls des limiers gardent les lieux, et ils flairent votre piste.',
    },
  },
  statues: {
    name: { en: 'Statues that wake', fr: 'Le réveil des statues' },
    sentence: {
      en: 'Whatever raises a gate also wakes the statues that you have passed.',
      fr: 'Ce qui lève une herse réveille aussi les statues que vous avez croisées.',
    },
  },
  noBolts: {
    name: { en: 'Empty quiver', fr: 'Carquois vide' },
    sentence: {
      en: 'There is not a bolt to be had, and every other weapon is loud.',
      fr: 'Pas un seul carreau, et toutes les autres armes sont bruyantes.',
    },
  },
  sleepers: {
    name: { en: 'After the feast', fr: 'Lendemain de fête' },
    sentence: {
      en: 'The garrison is large, but most of it is asleep. Tread softly.',
      fr: 'La garnison est nombreuse, mais presque toute endormie. Marchez sans bruit.',
    },
  },
  marksmen: {
    name: { en: 'Long sights', fr: 'En ligne de mire' },
    sentence: {
      en: 'Marksmen watch the halls, and see you from afar in the light.',
      fr: 'Des tireurs surveillent les salles, et vous voient de loin dans la lumière.',
    },
  },
  gongs: {
    name: { en: 'Sound the gongs', fr: 'Sonnez les gongs' },
    sentence: {
      en: 'A gong hangs in every hall. Unhook it, or do not be seen.',
      fr: 'Un gong pend dans chaque salle. Décrochez-le, ou passez inaperçu.',
    },
  },
  wardens: {
    name: { en: 'Shield wall', fr: 'Mur de boucliers' },
    sentence: {
      en: 'Wardens have come in force. They are slow, and open from behind.',
      fr: 'Les geôliers sont venus en force. Ils sont lents, et sans défense de dos.',
    },
  },
  gravel: {
    name: { en: 'After the earthquake', fr: 'Après le séisme' },
    sentence: {
      en: 'Rubble lies in every room, and even a soft step on it is heard.',
      fr: 'Des gravats jonchent chaque salle, et le moindre pas s’y entend.',
    },
  },
  rounds: {
    name: { en: 'Clockwork', fr: 'Comme une horloge' },
    sentence: {
      en: 'Hardly a guardian stands still. Learn their rounds.',
      fr: 'Presque aucun gardien ne tient en place. Apprenez leurs rondes.',
    },
  },
  spikes: {
    name: { en: 'Mind your step', fr: 'Gare à vos pieds' },
    sentence: {
      en: 'Spikes rise in the doorways. Count before you cross.',
      fr: 'Des pointes jaillissent aux seuils. Comptez avant de passer.',
    },
  },
} as const;

export type TwistName = keyof typeof TWISTS;

const NAMES = Object.keys(TWISTS) as TwistName[];

/** The twists take turns, and a short month skips a few. `date` is such as `2027-01-31`. */
export function twistOf(date: string): TwistName {
  const [year, month, day] = date.split('-').map(Number);
  return NAMES[((year * 12 + month) * 31 + day) % NAMES.length];
}
