// The page of `dedale grade --report`: one file with no script, which holds its replays.
import type { Side } from '../../lab/agent-file.ts';
import { intervalOf, percent, percents } from '../../lab/figures.ts';
import { replayFileName } from '../../labyrinth/replay/signature.ts';
import { escapeHtml } from '../page.ts';
import type { Mark, Verdict } from './marks.ts';
import style from './report.css?raw';
import { scoreOf, type Standing, type Total } from './standings.ts';

/** How every report begins. A file that does not is someone's, and is not replaced. */
export const REPORT_OPENING = '<!doctype html>\n<!-- dedale grade -->\n';

export interface Report {
  /** A sentence on what was played. */
  readonly summary: string;
  readonly mazes: readonly string[];
  readonly standings: Readonly<Record<Side, readonly Standing[]>>;
  /** The replay of each mark's telling game, where there was room for it. */
  readonly replays: ReadonlyMap<Mark, Uint8Array>;
}

const SIDE_WORDS = {
  hunter: { title: 'Hunters', score: 'The score is the share of games in which the treasure was stolen.' },
  guardian: { title: 'Guardians', score: 'The score is the share of games that were won or timed out.' },
} as const;
const GAME_WORDS: Readonly<Record<Verdict, string>> = {
  won: 'a win',
  lost: 'a loss',
  timeout: 'a timeout',
  forfeit: 'a forfeit',
};
/** Pixels. */
const BAR = 140;

function barOf(total: Total): string {
  const [low, high, score] = [...intervalOf(total.points, total.runs), scoreOf(total)].map((share) =>
    Math.round(BAR * share),
  );
  return `<svg width="${BAR}" height="12" aria-hidden="true"><path class="scale" d="M0 6H${BAR}M0 1V11M${BAR} 1V11"/><path stroke-width="3" d="M${low} 6H${high}"/><circle cx="${score}" cy="6" r="4"/></svg>`;
}

function cellOf(total: Total | undefined, { replays }: Report): string {
  if (!total) return '<td></td>';
  const { agent, maze, opponent, telling } = total.worst;
  const replay = replays.get(total.worst);
  const name = escapeHtml(replayFileName(`${agent}-${maze}-seed-${telling.seed}`));
  const tip = escapeHtml(`Seed ${telling.seed}, against ${opponent}`);
  const link =
    replay &&
    `<br><small><a download="${name}" title="${tip}" href="data:application/octet-stream;base64,${Buffer.from(replay).toString('base64')}">${GAME_WORDS[telling.outcome]}</a></small>`;
  return `<td>${percent(scoreOf(total))}${link ?? ''}</td>`;
}

function rowOf(standing: Standing, report: Report): string {
  const { rank, agent, points, runs, forfeits, byMaze } = standing;
  return [
    `<tr><td>${rank}</td><th scope="row" class="name"><bdi>${escapeHtml(agent)}</bdi></th>`,
    `<td><b>${percent(scoreOf(standing))}</b><br><small>${points} of ${runs}</small></td>`,
    `<td>${barOf(standing)}<br><small>${percents(intervalOf(points, runs))}</small></td>`,
    `<td${forfeits > 0 ? ' class="bad"' : ''}>${forfeits}</td>`,
    ...report.mazes.map((maze) => cellOf(byMaze.get(maze), report)),
    '</tr>\n',
  ].join('');
}

function* sectionOf(side: Side, report: Report): Generator<string> {
  const standings = report.standings[side];
  if (standings.length === 0) return;
  const headings = ['Score', '95% interval', 'Forfeits', ...report.mazes].map(
    (name) => `<th>${escapeHtml(name)}</th>`,
  );
  yield `<h2>${SIDE_WORDS[side].title}</h2>\n<p>${SIDE_WORDS[side].score}</p>\n`;
  yield `<div><table>\n<thead><tr><th>Rank</th><th class="name">Agent</th>${headings.join('')}</tr></thead>\n`;
  for (const standing of standings) yield rowOf(standing, report);
  yield '</table></div>\n';
  const offenders = standings.filter(({ forfeits }) => forfeits > 0);
  if (offenders.length > 0) yield '<h3>Why games were forfeited</h3>\n<dl>\n';
  for (const { agent, worst } of offenders)
    yield `<dt><bdi>${escapeHtml(agent)}</bdi>, in ${escapeHtml(worst.maze)}</dt><dd>${escapeHtml(worst.error)}</dd>\n`;
  if (offenders.length > 0) yield '</dl>\n';
}

export function pageOf(report: Report): string {
  return [
    `${REPORT_OPENING}<html lang="en">\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width">\n`,
    `<title>Dédale: grades</title>\n<style>\n${style}</style>\n<h1>Dédale: grades</h1>\n<p>${escapeHtml(report.summary)}</p>\n`,
    '<p>Where two intervals overlap, chance may explain the order. Each link downloads the replay of a telling game: ',
    'drop it on the game, or run <code>dedale FILE</code>.</p>\n',
    ...sectionOf('hunter', report),
    ...sectionOf('guardian', report),
  ].join('');
}
