// Draws whichever menu the flow calls for, over the stage.
import type { JSX } from 'preact';
import { device } from '../platform/input/sources.ts';
import { ending, failure, isDemo, run, screen } from './flow/state.ts';
import { Ended } from './menus/ended.tsx';
import { Failed } from './menus/failed.tsx';
import { Paused } from './menus/paused.tsx';
import { Ready } from './menus/ready.tsx';
import { Title } from './menus/title.tsx';
import { TouchPad } from './menus/touch-pad.tsx';

function Menu(): JSX.Element | undefined {
  const current = run.value;
  switch (screen.value) {
    case 'title':
      return <Title />;
    case 'ready':
      return current && <Ready run={current} />;
    case 'playing':
      return current && device.value === 'touch' && !isDemo(current.plan) ? (
        <TouchPad run={current} />
      ) : undefined;
    case 'paused':
      return current && <Paused run={current} />;
    case 'won':
    case 'lost':
      return current && ending.value && <Ended run={current} {...ending.value} />;
    case 'error':
      return failure.value && <Failed failure={failure.value} />;
    default:
      return undefined;
  }
}

export function App(): JSX.Element {
  return <Menu />;
}
