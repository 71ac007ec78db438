// English and French. Each folder keeps its words in a `words.ts` of phrases, which hold both
// languages side by side, so a missing translation fails the type check.
import { computed } from '@preact/signals';
import { settings } from './settings.ts';

export type Language = 'en' | 'fr';
export type Phrase = Readonly<Record<Language, string>>;

/** The player's choice, or else the first language of the browser's that the game speaks. */
export const language = computed((): Language => {
  if (settings.value.language !== 'auto') return settings.value.language;
  return navigator.languages.find((tag) => /^(en|fr)\b/.test(tag))?.startsWith('fr') ? 'fr' : 'en';
});

type Values = Readonly<Record<string, string | number | Phrase>>;

function fillText(phrase: Phrase, tongue: Language, values: Values): string {
  const point = tongue === 'fr' ? ',' : '.';
  const write = (value: Values[string]): string => {
    if (typeof value === 'object') return value[tongue];
    return typeof value === 'number' ? String(value).replace('.', point) : value;
  };
  return phrase[tongue].replace(/\{(\w+)\}/g, (_, name: string) => write(values[name]));
}

/** A phrase with each `{name}` replaced from `values`, to be said later. */
export function fill(phrase: Phrase, values: Values): Phrase {
  return { en: fillText(phrase, 'en', values), fr: fillText(phrase, 'fr', values) };
}

/** A phrase in the current language, with each `{name}` replaced from `values`. */
export function say(phrase: Phrase, values?: Values): string {
  return values ? fillText(phrase, language.value, values) : phrase[language.value];
}
