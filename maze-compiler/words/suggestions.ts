// Works out what an author may have meant by a name or a phrase that does not exist.
import { distance } from 'fastest-levenshtein';
import { BY_PHRASE, MEANINGS } from '../text/legend.ts';
import { loosely } from '../text/settings.ts';
import { oneOf, type Phrase, quote } from './wording.ts';

const MOST_SUGGESTIONS = 3;

/** The few `names` that are nearest to `typed`: by its spelling, as its group, or as holding it. */
function nearestNames(typed: string, names: readonly string[]): string[] {
  const loose = loosely(typed);
  const group = `${typed.toLowerCase().split('.')[0]}.`;
  const related = names
    .map((name) => ({ name, slips: distance(loosely(name), loose) }))
    .filter(
      ({ name, slips }) =>
        slips <= Math.ceil(loose.length / 3) ||
        name.startsWith(group) ||
        (loose.length > 3 && loosely(name).includes(loose)),
    )
    .toSorted((a, b) => a.slips - b.slips);
  return related
    .filter(({ slips }) => slips <= 2 * related[0].slips)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ name }) => name);
}

export function didYouMean(typed: string, names: readonly string[]): Phrase | undefined {
  const nearest = nearestNames(typed, names);
  if (nearest.length === 0) return undefined;
  return { en: `did you mean ${oneOf(nearest).en}?`, fr: `vouliez-vous dire ${oneOf(nearest).fr} ?` };
}

/** Says which words could stand where `phrase` first goes wrong. */
export function helpWithPhrase(phrase: string): Phrase {
  const reversed = phrase.split(' ').toReversed().join(' ');
  if (MEANINGS.has(reversed)) return { en: `write ${quote(reversed)}`, fr: `écrivez ${quote(reversed)}` };
  const [first] = phrase.split(' ');
  let candidates = [
    ...new Map([...BY_PHRASE.filter(([, { type }]) => type !== 'mark'), ...MEANINGS]).keys(),
  ].map((known) => known.split(' '));
  let agreed = 0;
  for (const word of phrase.split(' ', 5)) {
    const next = candidates.filter((words) => words[agreed] === word);
    if (next.length === 0) break;
    candidates = next;
    agreed++;
  }
  // A slip in the first word, as in `wardn asleep`.
  const meant = agreed === 0 && nearestNames(first, [...new Set(candidates.map(([word]) => word))]).at(0);
  if (meant) return { en: `did you mean ${quote(meant)}?`, fr: `vouliez-vous dire ${quote(meant)} ?` };
  const start = quote(candidates[0].slice(0, agreed).join(' '));
  if (agreed === candidates[0].length)
    return { en: `nothing may follow ${start}`, fr: `rien ne doit suivre ${start}` };
  const { en, fr } = oneOf([...new Set(candidates.flatMap((words) => words[agreed] ?? []))]);
  return agreed === 0
    ? { en: `a meaning starts with ${en}`, fr: `le sens d’un symbole commence par ${fr}` }
    : { en: `after ${start}, write ${en}`, fr: `après ${start}, écrivez ${fr}` };
}
