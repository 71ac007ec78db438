// What the page's address asks for. None of it is saved.
import * as v from 'valibot';
import { SETTINGS } from '../platform/save/schema.ts';
import { GAME_IDS } from './catalogue.ts';

const flag = v.pipe(
  v.optional(v.string(), 'absent'),
  v.transform((value) => value !== 'absent'),
);
const number = v.pipe(v.string(), v.decimal(), v.transform(Number));

const QUERY = v.object({
  play: v.optional(v.picklist(GAME_IDS)),
  mode: v.optional(v.string()),
  seed: v.optional(v.pipe(number, v.safeInteger())),
  quality: v.optional(SETTINGS.entries.quality),
  scale: v.optional(v.pipe(number, v.minValue(0.1), v.maxValue(4))),
  demo: flag,
  workshop: flag,
});

const query = v.safeParse(QUERY, Object.fromEntries(new URLSearchParams(location.search)));

export const address = query.success ? query.output : v.parse(QUERY, {});

/** What is wrong with the address, one line a parameter. */
export const addressFaults = (query.issues ?? []).map((issue) => `${v.getDotPath(issue)}: ${issue.message}`);
