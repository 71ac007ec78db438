// What the hunter has in a descent: gear, purse and boons, and the depth to beat.
import type { JSX } from 'preact';
import { type BoonName, BOONS } from '../../labyrinth/rules/descent/boons.ts';
import { purseOf } from '../../labyrinth/rules/descent/descent.ts';
import { Icon } from '../../labyrinth/view/hud/icons.tsx';
import { say } from '../../platform/language.ts';
import type { RunProps } from '../menus/run-parts.tsx';
import { useShell } from '../shell.ts';
import type { Keeper } from './keeper.ts';
import { bestDepth, earlierBestDepth } from './note.ts';
import { DESCENT_WORDS } from './words.ts';

export type DescentProps = RunProps & { readonly keeper: Keeper };

type Kept = Pick<DescentProps, 'keeper'>;

const GEAR = ['health', 'crossbow', 'scattergun', 'lance', 'smoke'] as const;
/** These show only where there are shots for them. */
const FOUND = new Set(['scattergun', 'lance']);

export function Emblem({ boon }: { readonly boon: BoonName }): JSX.Element {
  return (
    <svg class="emblem" viewBox="-6 -6 36 36" aria-hidden="true">
      <circle cx="12" cy="12" r="17" />
      <path d={BOONS[boon].glyph} />
    </svg>
  );
}

export function GearRow({ keeper }: Kept): JSX.Element {
  const gear = keeper.gear();
  const slots = [
    ...GEAR.map((name) => ({ icon: name, label: DESCENT_WORDS[name], count: Math.ceil(gear?.[name] ?? 0) })),
    { icon: 'loot', label: DESCENT_WORDS.purse, count: purseOf(keeper.descent) } as const,
  ];
  return (
    <ul class="gear">
      {slots
        .filter(({ icon, count }) => count > 0 || !FOUND.has(icon))
        .map(({ icon, label, count }) => (
          <li key={icon} data-slot={icon}>
            <Icon name={icon} />
            <b>{count}</b>
            <small>{say(label)}</small>
          </li>
        ))}
    </ul>
  );
}

/** With `isBrief`, their names alone. */
export function BoonList({ keeper, isBrief }: Kept & { readonly isBrief?: boolean }): JSX.Element | false {
  const { boons } = keeper.descent;
  return (
    boons.length > 0 && (
      <ul class="boons" data-brief={isBrief} aria-label={say(DESCENT_WORDS.boons)}>
        {boons.map((boon) => (
          <li key={boon} title={isBrief ? say(BOONS[boon].sentence) : undefined}>
            <Emblem boon={boon} />
            <p>
              <b>{say(BOONS[boon].name)}</b> {!isBrief && say(BOONS[boon].sentence)}
            </p>
          </li>
        ))}
      </ul>
    )
  );
}

export function Records({ keeper }: Kept): JSX.Element {
  const { save } = useShell();
  const { difficulty, overrides } = keeper.descent;
  const [best, earlier] = [bestDepth(save, difficulty), earlierBestDepth(save)];
  const parts = [
    !overrides && say(DESCENT_WORDS[difficulty]),
    keeper.counts() ? best > 0 && say(DESCENT_WORDS.deepest, { best }) : say(DESCENT_WORDS.doesNotCount),
    earlier && say(DESCENT_WORDS.earlier, { best: earlier }),
  ];
  return <p class="hint">{parts.filter(Boolean).join(' · ')}</p>;
}
