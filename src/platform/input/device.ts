// Notices which device the player is using. The gamepads say so themselves, as they are polled.
import { signal } from '@preact/signals';

type Device = 'keyboard' | 'pad' | 'touch';

/** The device used last, which decides what prompts show. */
export const device = signal<Device>('keyboard');

export function watchDevice(): void {
  if (matchMedia('(pointer: coarse)').matches) device.value = 'touch';
  addEventListener('keydown', () => (device.value = 'keyboard'), { capture: true });
  addEventListener(
    'pointerdown',
    ({ pointerType }) => (device.value = pointerType === 'mouse' ? 'keyboard' : 'touch'),
    { capture: true },
  );
}
