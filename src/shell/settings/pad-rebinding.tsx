// Lets the player show which way each stick of their pad goes.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { bindingsWithout } from '../../platform/input/bindings.ts';
import { keyName } from '../../platform/input/button-names.ts';
import { axisOf, findPushedAxis, ownerOfPad, PAD_AXES, type PadAxis } from '../../platform/input/pad-axes.ts';
import { say } from '../../platform/language.ts';
import { settings } from '../../platform/settings.ts';
import { useShell } from '../shell.ts';
import { SETTING_WORDS } from './words.ts';

export function PadRebinding(): JSX.Element | undefined {
  const { save, pads } = useShell();
  const awaited = useSignal<PadAxis | undefined>();

  useLayoutEffect(() => {
    const axis = awaited.value;
    if (!axis) return undefined;
    let resting: readonly number[] | undefined;
    pads.watcher = (pad) => {
      const pushed = findPushedAxis((resting ??= [...pad.axes]), pad.axes);
      if (!pushed) return;
      save.changeSetting('bindings', {
        ...settings.value.bindings,
        [`${ownerOfPad(pad)}/${axis}`]: [pushed],
      });
      awaited.value = undefined;
    };
    return () => (pads.watcher = undefined);
  }, [awaited.value]);

  const pad = pads.inUse.value;
  if (!pad) return undefined;
  return (
    <>
      <p class="field">{say(SETTING_WORDS.sticksOf, { pad: pad.id })}</p>
      <div class="bindings">
        {PAD_AXES.map((axis) => {
          const isAwaited = awaited.value === axis;
          const bound = axisOf(pad, axis, settings.value.bindings);
          return (
            <button
              key={axis}
              data-awaited={isAwaited}
              onClick={() => (awaited.value = isAwaited ? undefined : axis)}
              onBlur={() => isAwaited && (awaited.value = undefined)}
            >
              <span>{say(SETTING_WORDS[axis])}</span>{' '}
              {isAwaited ? say(SETTING_WORDS.pushStick) : <kbd>{bound ? keyName(bound) : '?'}</kbd>}
            </button>
          );
        })}
      </div>
      <button onClick={() => save.changeSetting('bindings', bindingsWithout(ownerOfPad(pad)))}>
        {say(SETTING_WORDS.resetSticks)}
      </button>
    </>
  );
}
