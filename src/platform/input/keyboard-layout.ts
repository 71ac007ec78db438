// The character on each key, by position. Chromium tells it. Elsewhere it is learnt as keys are hit,
// and one telling key is enough to recognise a common layout.
import { signal } from '@preact/signals';

type Layout = Readonly<Record<string, string | undefined>>;

/** The letters that are not where QWERTY has them. */
const COMMON_LAYOUTS: readonly Layout[] = [
  { KeyQ: 'a', KeyW: 'z', KeyA: 'q', KeyZ: 'w', Semicolon: 'm', KeyM: ',' },
  { KeyY: 'z', KeyZ: 'y' },
];
const AZERTY = COMMON_LAYOUTS[0];

const known = signal<Layout>({});

const onQwerty = (code: string): string | undefined => /^Key(.)$/.exec(code)?.[1].toLowerCase();

/** The likeliest layout that agrees with every letter key seen so far. */
function guessLayout(seen: Layout, languages: readonly string[]): Layout {
  const letters = Object.keys(seen).filter((code) => onQwerty(code) ?? AZERTY[code]);
  const agrees = (layout: Layout): boolean =>
    letters.every((code) => (layout[code] ?? onQwerty(code) ?? seen[code]) === seen[code]);
  // Canada and Switzerland write French on other keyboards.
  const likeliest = /^fr(-FR|-BE)?$/.test(languages[0] ?? '') ? AZERTY : {};
  return [likeliest, {}, ...COMMON_LAYOUTS].find(agrees) ?? {};
}

export function characterOn(code: string): string | undefined {
  return known.value[code] ?? onQwerty(code);
}

interface KeyboardApi {
  readonly keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> };
}

export function learnKeyboardLayout(): void {
  let seen: Layout = {};
  function learn(characters: Layout): void {
    seen = { ...seen, ...characters };
    known.value = { ...guessLayout(seen, navigator.languages), ...seen };
  }
  learn({});
  (navigator as KeyboardApi).keyboard?.getLayoutMap().then(
    (map) => learn(Object.fromEntries(map)),
    // A page in a frame may not ask.
    () => {},
  );
  addEventListener(
    'keydown',
    ({ code, key, shiftKey, altKey, ctrlKey }) => {
      const isPlain = key.length === 1 && !altKey && !ctrlKey && (!shiftKey || /\p{Lu}/u.test(key));
      if (isPlain && !seen[code]) learn({ [code]: key.toLowerCase() });
    },
    { capture: true },
  );
}
