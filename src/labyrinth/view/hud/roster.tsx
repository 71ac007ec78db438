// The insight view's table: each guardian's behaviour and role, and its protection potential between the
// two thresholds that decide that role.
import type { JSX } from 'preact';
import { KINDS } from '../../../../maze-compiler/kinds.ts';
import { clamp } from '../../../core/math.ts';
import { say } from '../../../platform/language.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { BEHAVIOURS } from '../../rules/guardians/mind/mind.ts';
import type { World } from '../../rules/world.ts';
import { ALERT_INK } from '../plan/inks.ts';
import { ROLES, ROSTER } from './guardian-words.ts';

/** The gauge runs this far past each threshold, beyond the random amount. */
const OVERSHOOT = 0.1;

interface RosterProps {
  readonly world: World;
  readonly guardians: readonly Guardian[];
}

/** A mind of someone's own may give any name to what it is doing. */
function labelOf(doing: string): string {
  return Object.hasOwn(BEHAVIOURS, doing) ? say(BEHAVIOURS[doing as keyof typeof BEHAVIOURS].label) : doing;
}

export function Roster({ world, guardians }: RosterProps): JSX.Element {
  const { 'protection.low': low, 'protection.high': high, 'protection.noise': noise } = world.parameters;
  const least = low - noise - OVERSHOOT;
  const most = high + noise + OVERSHOOT;
  const along = (potential: number): string =>
    `${Math.round(clamp((potential - least) / (most - least), 0, 1) * 100)}%`;
  return (
    <aside>
      <table class="roster" style={`--low:${along(low)};--high:${along(high)}`}>
        <thead>
          <tr>
            <th colSpan={2}>{say(ROSTER.guardian)}</th>
            <th>{say(ROSTER.doing)}</th>
            <th>{say(ROSTER.role)}</th>
            <th colSpan={2}>{say(ROSTER.potential)}</th>
          </tr>
        </thead>
        <tbody>
          {guardians.map(({ id, kind, alertness, behaviour, role, potential }) => (
            <tr key={id} style={`--ink:${ALERT_INK[alertness]}`} data-role={role}>
              <td>{id + 1}</td>
              <td>{say(KINDS[kind].name)}</td>
              <td>{labelOf(behaviour)}</td>
              <td>{say(ROLES[role])}</td>
              <td>
                <span class="gauge">
                  <i style={`left:${along(potential)}`} />
                </span>
              </td>
              <td>{potential.toFixed(2)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{say(ROSTER.key, { low, high })}</p>
    </aside>
  );
}
