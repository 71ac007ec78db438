// The settings that an import would change, in the words that the settings themselves use.
import type { JSX } from 'preact';
import { keyName } from '../../platform/input/button-names.ts';
import { PAD_AXES } from '../../platform/input/pad-axes.ts';
import { type Phrase, say } from '../../platform/language.ts';
import type { Clash } from '../../platform/save/transfer.ts';
import { CATALOGUE, GAME_IDS, type GameId } from '../catalogue.ts';
import { useModule } from '../use-module.ts';
import { formatAmount } from './fields.tsx';
import { SETTING_WORDS } from './words.ts';

function ActionName({ game, action }: { readonly game: GameId; readonly action: string }): JSX.Element {
  const label = useModule(() => CATALOGUE[game].load())?.default.controls[action]?.label;
  return <>{`${say(CATALOGUE[game].title)} › ${label ? say(label) : action}`}</>;
}

function nameOf({ setting, part = '' }: Clash): JSX.Element | string {
  if (setting === 'custom') return part;
  if (setting !== 'bindings') return say(SETTING_WORDS[setting]);
  const game = GAME_IDS.find((id) => part.startsWith(`${id}/`));
  if (game) return <ActionName game={game} action={part.slice(game.length + 1)} />;
  const axis = PAD_AXES.find((each) => part.endsWith(`/${each}`));
  return axis ? `${say(SETTING_WORDS.pad)} › ${say(SETTING_WORDS[axis])}` : part;
}

function formatValue({ setting }: Clash, value: unknown): string {
  if (Array.isArray(value)) return value.map(keyName).join(', ');
  if (typeof value === 'number') return setting === 'custom' ? String(value) : formatAmount(setting, value);
  if (typeof value === 'boolean') return say(value ? SETTING_WORDS.yes : SETTING_WORDS.no);
  return say(
    typeof value === 'string' ? (SETTING_WORDS as Record<string, Phrase>)[value] : SETTING_WORDS.usual,
  );
}

export function ClashTable({ clashes }: { readonly clashes: readonly Clash[] }): JSX.Element {
  return (
    <table class="clashes">
      <thead>
        <tr>
          <td />
          <th>{say(SETTING_WORDS.mine)}</th>
          <th>{say(SETTING_WORDS.theirs)}</th>
        </tr>
      </thead>
      <tbody>
        {clashes.map((clash) => (
          <tr key={clash.part ?? clash.setting}>
            <th>{nameOf(clash)}</th>
            <td>{formatValue(clash, clash.mine)}</td>
            <td>{formatValue(clash, clash.theirs)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
