// The parameters of each kind of guardian, such as `hound.speed`: one for each number in its row's `tuning`.
import { type Kind, KINDS, type Tuning } from './kinds.ts';
import type { ParameterSpec } from './parameters.ts';

type Kinds = typeof KINDS;
export type KindParameterName = {
  [Name in keyof Kinds]: `${Name}.${keyof Kinds[Name]['tuning'] & Tuning}`;
}[keyof Kinds];

type Spec = ParameterSpec & { readonly french: string };

function specsOf({ one: { en, fr }, bites, isFarSighted }: Kind): Record<Tuning, Omit<Spec, 'value'>> {
  const ratio = (min: number, max: number, what: string, quoi: string): Omit<Spec, 'value'> => ({
    min,
    max,
    unit: 'ratio',
    meaning: `A${en.slice(1)}'s ${what}, against a sentinel's`,
    french: `${quoi} d’${fr}, par rapport à une sentinelle`,
  });
  return {
    health: ratio(0.05, 100, 'health', 'Santé'),
    speed: ratio(0.2, 2, 'pace and turning', 'Vitesse'),
    damage: ratio(0, 100, 'hit', 'Dégâts'),
    windUp: ratio(0.2, 10, 'warning', bites ? 'Élan' : 'Mise en joue'),
    range: {
      min: 1,
      max: 40,
      unit: 'cells',
      meaning: `How far ${en} ${bites ? 'bites' : 'shoots'}${isFarSighted ? ', and sees in full light' : ''}`,
      french: `Portée de ${bites ? 'la morsure' : 'tir'} d’${fr}${isFarSighted ? ', et de sa vue en pleine lumière' : ''}`,
    },
    scent: {
      min: 0,
      max: 60,
      unit: 's',
      meaning: `How long ${en} can smell the hunter's trail`,
      french: `Durée pendant laquelle ${fr} flaire la piste du chasseur`,
    },
    shield: {
      min: 0,
      max: 300,
      unit: 'degrees',
      meaning: `The arc that ${en}'s shield covers, except as it aims`,
      french: `Arc couvert par le bouclier d’${fr}, sauf quand il vise`,
    },
  };
}

export const KIND_PARAMETERS = Object.fromEntries(
  Object.entries<Kind>(KINDS).flatMap(([name, kind]) => {
    const specs = specsOf(kind);
    return Object.entries(kind.tuning).map(([of, value]) => [
      `${name}.${of}`,
      { value, ...specs[of as Tuning] },
    ]);
  }),
) as Readonly<Record<KindParameterName, Spec>>;
