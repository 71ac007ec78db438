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

/** A phrase in the current language, with each `{name}` replaced from `values`. */
export function say(phrase: Phrase, values?: Readonly<Record<string, string | number>>): string {
  const text = phrase[language.value];
  return values ? text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name])) : text;
}
