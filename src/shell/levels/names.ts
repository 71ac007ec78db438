// What the cards call each level, and what they say of it.
import { fill, type Phrase } from '../../platform/language.ts';
import { nameOf, type PackMaze, phraseIn } from '../../platform/pack/pack.ts';
import { CATALOGUE } from '../catalogue.ts';
import { gameOf } from '../flow/level.ts';
import { WORDS } from '../words.ts';
import type { PreparedLevel } from './prepare.ts';

const entryOf = ({ level, pack }: PreparedLevel): PackMaze | undefined =>
  pack?.mazes.find(({ id }) => level.kind === 'pack' && id === level.id);

export function titleOf(prepared: PreparedLevel): Phrase {
  const { level, maze } = prepared;
  const entry = entryOf(prepared);
  if (entry) return nameOf(entry);
  if (level.kind === 'palace') return WORDS.palace;
  if (level.kind === 'daily') return WORDS.daily;
  if (level.kind === 'endless') return fill(WORDS.depth, { depth: level.depth ?? 1 });
  if (prepared.keeper) return fill(WORDS.depth, { depth: prepared.keeper.descent.depth });
  const name = maze?.maze.name ?? ('name' in level ? level.name?.replace(/\.\w+$/, '') : undefined);
  return name === undefined ? CATALOGUE[gameOf(level)].title : { en: name, fr: name };
}

function dailySubtitle(date: string): Phrase {
  const inWords = (locale: string): Phrase =>
    fill(WORDS.dailySubtitle, {
      date: new Date(date).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' }),
    });
  return { en: inWords('en-GB').en, fr: inWords('fr').fr.replace(/\b1 /, '1er ') };
}

export function subtitleOf(prepared: PreparedLevel): Phrase {
  const { level, maze, mode } = prepared;
  const about = phraseIn(entryOf(prepared)?.words ?? {}, 'about');
  if (about) return about;
  if (level.kind === 'daily' && level.date) return dailySubtitle(level.date);
  return maze?.maze.goal === 'carry' ? WORDS.carryGoal : mode.goal;
}
