// The page's address: what it asks for, and the one that leads back to each place. None of it is saved.
import * as v from 'valibot';
import { fill } from '../../platform/language.ts';
import { CAMPAIGN_ID } from '../../platform/pack/pack.ts';
import { SETTINGS } from '../../platform/save/schema.ts';
import { GAME_IDS } from '../catalogue.ts';
import { agentsServed, type Hosting } from '../hosting.ts';
import { CAMPAIGN } from '../packs/campaign.ts';
import { WORDS } from '../words.ts';
import { advance } from './advance.ts';
import { hasHunterAgent } from './agents.ts';
import { AT_TITLE, type Flow, type FlowEvent, isRun, type FlowPlace } from './flow.ts';
import type { Level } from './level.ts';

const number = v.pipe(v.string(), v.decimal(), v.transform(Number));

/** A parameter with a wrong value counts as absent. */
const QUERY = v.object({
  play: v.fallback(v.optional(v.picklist(GAME_IDS)), undefined),
  seed: v.fallback(v.optional(v.pipe(number, v.safeInteger())), undefined),
  quality: v.fallback(v.optional(SETTINGS.entries.quality), undefined),
  scale: v.fallback(v.optional(v.pipe(number, v.minValue(0.1), v.maxValue(4))), undefined),
});

export type Query = v.InferOutput<typeof QUERY>;

const EXPECTED: Readonly<Record<keyof Query, string>> = {
  play: GAME_IDS.join(', '),
  seed: '0, 1, 2…',
  quality: SETTINGS.entries.quality.options.join(', '),
  scale: '0.1 … 4',
};

export const readQuery = (url: URL): Query => v.parse(QUERY, Object.fromEntries(url.searchParams));

function wrongParameters(url: URL): (keyof Query)[] {
  const query = readQuery(url);
  const names = Object.keys(EXPECTED) as (keyof Query)[];
  return names.filter((name) => url.searchParams.has(name) && query[name] === undefined);
}

export function linkIn({ hash }: URL): Level | undefined {
  if (hash.startsWith('#ghost')) return { kind: 'link', fragment: hash, raceLink: hash };
  return hash.startsWith('#maze') ? { kind: 'link', fragment: hash } : undefined;
}

function mazeNamed(mode: string | null, isDemo: boolean): Level | undefined {
  if (mode === 'endless' && !isDemo) return { kind: 'descent' };
  if (mode === 'daily' || mode === 'endless') return { kind: mode };
  return CAMPAIGN.mazes.some(({ id }) => id === mode)
    ? { kind: 'pack', pack: CAMPAIGN_ID, id: mode ?? '' }
    : undefined;
}

/** The way from the title to what the address asks for. */
function wayTo(url: URL, served: Level | undefined, sitePack: string | undefined): FlowEvent[] {
  const { searchParams } = url;
  const [name] = wrongParameters(url);
  if (name) {
    const detail = fill(WORDS.badParameter, {
      name,
      given: searchParams.get(name) ?? '',
      expected: EXPECTED[name],
    });
    return [{ type: 'failed', failure: { cause: 'refused', reason: WORDS.badAddress, detail } }];
  }
  const { play } = readQuery(url);
  const [mode, isDemo, link] = [searchParams.get('mode'), searchParams.has('demo'), linkIn(url)];
  const open = (level: Level): FlowEvent => ({
    type: 'open',
    level,
    isDemo: isDemo || hasHunterAgent(level),
  });
  if (link) return [open(link)];
  if (searchParams.has('workshop')) return [{ type: 'edit' }];
  if (play && play !== 'labyrinth')
    return [
      { type: 'visit', place: { kind: 'arcade' } },
      open({ kind: 'arcade', game: play, mode: mode ?? undefined }),
    ];
  const isPlayed = play !== undefined || isDemo;
  const named = searchParams.has('pack') ? undefined : mazeNamed(mode, isDemo);
  const pack =
    searchParams.get('pack') ?? (served?.kind === 'pack' ? served.pack : isPlayed ? sitePack : undefined);
  if (pack === undefined || named)
    return isPlayed || served ? [open(named ?? served ?? { kind: 'palace' })] : [];
  const place = served?.kind === 'pack' && served.pack === pack ? served : ({ kind: 'pack', pack } as const);
  const page: FlowEvent = { type: 'visit', place };
  return isPlayed || mode ? [page, open({ ...place, id: mode ?? undefined })] : [page];
}

function servedBy(hosting: Hosting): Level | undefined {
  const { maze, replay, pack } = hosting;
  const agents = agentsServed(hosting);
  if (maze !== undefined) return { kind: 'served', name: maze, agents };
  if (replay !== undefined) return { kind: 'replay', name: replay };
  return pack === undefined ? agents && { kind: 'palace', agents } : { kind: 'pack', pack, agents };
}

/** `sitePack` is the id of an exported site's own. */
export function openingFlow(url: URL, hosting: Hosting = {}, sitePack?: string): Flow {
  const served = servedBy(hosting);
  const start = {
    ...AT_TITLE,
    ownMazes: served?.kind === 'served' || served?.kind === 'palace' ? [served] : [],
  };
  // Pausing changes nothing at the title, but brings on its demo.
  return wayTo(url, served, sitePack).reduce(advance, advance(start, { type: 'pause' }));
}

/** The parameters and the fragment that open a place, where there are any. */
export function wayBackTo(place: FlowPlace): { readonly query: string; readonly hash?: string } | undefined {
  if (place.kind === 'error') return place.retry && wayBackTo(place.retry);
  if (place.kind === 'pack' && place.pack !== CAMPAIGN_ID)
    return { query: `pack=${encodeURIComponent(place.pack)}` };
  if (!isRun(place)) return place.kind === 'workshop' ? { query: 'workshop' } : undefined;
  const { level } = place;
  const demo = place.isDemo && !hasHunterAgent(level) ? '&demo' : '';
  if (level.raceLink) return { query: demo.slice(1), hash: level.raceLink };
  switch (level.kind) {
    case 'arcade':
      return {
        query: `play=${level.game}${level.mode ? `&mode=${encodeURIComponent(level.mode)}` : ''}${demo}`,
      };
    case 'pack': {
      const pack = level.pack === CAMPAIGN_ID ? '' : `&pack=${encodeURIComponent(level.pack)}`;
      return {
        query: `play=labyrinth${pack}${level.id ? `&mode=${encodeURIComponent(level.id)}` : ''}${demo}`,
      };
    }
    case 'descent':
      return { query: 'play=labyrinth&mode=endless' };
    case 'daily':
    case 'endless':
      return { query: `play=labyrinth&mode=${level.kind}${demo}` };
    case 'palace':
    case 'served':
      return { query: `play=labyrinth${demo}` };
    case 'link':
      return { query: demo.slice(1), hash: level.fragment };
    default:
      return undefined;
  }
}

/** An address for each place. One that has none of its own shares that of the place before. */
export function addressesOf({ places }: Flow, url: URL): string[] {
  const kept = new URLSearchParams(url.searchParams);
  for (const name of ['play', 'pack', 'mode', 'demo', 'workshop', ...wrongParameters(url)]) kept.delete(name);
  let way: ReturnType<typeof wayBackTo>;
  return places.map((place) => {
    way = wayBackTo(place) ?? way;
    const search = [way?.query, kept.toString()].filter(Boolean).join('&');
    return `${url.origin}${url.pathname}${search && `?${search}`}${way?.hash ?? ''}`;
  });
}
