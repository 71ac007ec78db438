// The three medals of a maze, lit where they have been earned.
import type { JSX } from 'preact';
import { type Medal, MEDALS } from '../../platform/game.ts';
import { type Phrase, say } from '../../platform/language.ts';

/** An hourglass, a closed eye and a gem, in a box 24 units square. */
const EMBLEMS: Readonly<Record<Medal, { readonly label: Phrase; readonly path: string }>> = {
  par: { label: { en: 'Under par', fr: 'Dans les temps' }, path: 'M8 6.5h8L8 17.5h8Z' },
  unseen: {
    label: { en: 'Ghost', fr: 'Fantôme' },
    path: 'M5.5 10.5q6.5 6 13 0M8 12.5l-1.5 2.5M12 13.5v3M16 12.5l1.5 2.5',
  },
  secrets: { label: { en: 'Every secret', fr: 'Tous les secrets' }, path: 'M9 7.5h6l3 3.5-6 7-6-7ZM6 11h12' },
};

export function Medals({
  earned,
  offered = MEDALS,
  named,
}: {
  readonly earned: readonly string[];
  readonly offered?: readonly Medal[];
  readonly named?: boolean;
}): JSX.Element {
  return (
    <span class="medals">
      {offered.map((medal) => (
        <span key={medal} data-earned={earned.includes(medal)} aria-hidden={!earned.includes(medal)}>
          <svg viewBox="0 0 24 24" role="img" aria-label={say(EMBLEMS[medal].label)}>
            <title>{say(EMBLEMS[medal].label)}</title>
            <circle cx="12" cy="12" r="11" />
            <path d={EMBLEMS[medal].path} />
          </svg>
          {named && say(EMBLEMS[medal].label)}
        </span>
      ))}
    </span>
  );
}
