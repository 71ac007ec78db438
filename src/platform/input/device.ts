// Notices which device the player is using. The gamepads say so themselves, as they are polled.
import { device } from './sources.ts';

export function watchDevice(): void {
  if (matchMedia('(pointer: coarse)').matches) device.value = 'touch';
  addEventListener('keydown', () => (device.value = 'keyboard'), { capture: true });
  addEventListener(
    'pointerdown',
    ({ pointerType }) => (device.value = pointerType === 'mouse' ? 'keyboard' : 'touch'),
    { capture: true },
  );
}
