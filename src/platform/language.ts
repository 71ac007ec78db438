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

type Values = Readonly<Record<string, string | number>>;

function fillText(text: string, values: Values): string {
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

/** A phrase with each `{name}` replaced from `values`, to be said later. */
export function fill({ en, fr }: Phrase, values: Values): Phrase {
  return { en: fillText(en, values), fr: fillText(fr, values) };
}

/** A phrase in the current language, with each `{name}` replaced from `values`. */
export function say(phrase: Phrase, values?: Values): string {
  const text = phrase[language.value];
  return values ? fillText(text, values) : text;
}
