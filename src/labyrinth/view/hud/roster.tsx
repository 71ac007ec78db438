// The insight view's table: each guardian's behaviour and role, and its protection potential between the
// two thresholds that decide that role.
import type { JSX } from 'preact';
import { KINDS } from '../../../../maze-compiler/kinds.ts';
import { clamp } from '../../../core/math.ts';
import { type Phrase, say } from '../../../platform/language.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { BEHAVIOURS } from '../../rules/guardians/mind/mind.ts';
import type { World } from '../../rules/world.ts';
import { STATE_MARKS } from '../map/guardian-marks.ts';
import { inkOf } from '../map/minds.ts';
import { VIGILANCE_INK } from '../map/inks.ts';
import { warinessWords } from './garrison-words.ts';
import { ROLES, ROSTER } from './guardian-words.ts';

/** The gauge runs this far past each threshold, beyond the random amount. */
const OVERSHOOT = 0.1;

interface RosterProps {
  readonly world: World;
  readonly guardians: readonly Guardian[];
  /** What to read it by. */
  readonly legend?: Phrase;
}

/** A mind of someone's own may give any name to what it is doing. */
export function labelOf({ state, behaviour: doing }: Guardian): string {
  if (state !== 'awake') return say(STATE_MARKS[state].name);
  return Object.hasOwn(BEHAVIOURS, doing) ? say(BEHAVIOURS[doing as keyof typeof BEHAVIOURS].label) : doing;
}

export function Roster({ world, guardians, legend = ROSTER.key }: RosterProps): JSX.Element {
  const { 'protection.low': low, 'protection.high': high, 'protection.noise': noise } = world.parameters;
  const { state, level, cause } = world.garrison.wariness;
  const least = low - noise - OVERSHOOT;
  const most = high + noise + OVERSHOOT;
  const along = (potential: number): string =>
    `${Math.round(clamp((potential - least) / (most - least), 0, 1) * 100)}%`;
  return (
    <aside>
      <table class="roster" style={`--low:${along(low)};--high:${along(high)}`}>
        <caption style={{ color: VIGILANCE_INK[state] }}>
          {say(ROSTER.garrison, {
            state: warinessWords(state, cause?.evidence),
            level: Number(level.toFixed(2)),
          })}
        </caption>
        <thead>
          <tr>
            <th colSpan={2}>{say(ROSTER.guardian)}</th>
            <th>{say(ROSTER.doing)}</th>
            <th>{say(ROSTER.role)}</th>
            <th colSpan={2}>{say(ROSTER.potential)}</th>
          </tr>
        </thead>
        <tbody>
          {guardians.map((guardian) => (
            <tr key={guardian.id} style={`--ink:${inkOf(guardian)}`} data-role={guardian.role}>
              <td>{guardian.id}</td>
              <td>{say(KINDS[guardian.kind].name)}</td>
              <td>{labelOf(guardian)}</td>
              <td>{say(ROLES[guardian.role])}</td>
              <td>
                <span class="gauge">
                  <i style={`left:${along(guardian.potential)}`} />
                </span>
              </td>
              <td>{guardian.potential.toFixed(2)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{say(legend, { low, high })}</p>
    </aside>
  );
}
