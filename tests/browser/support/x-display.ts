// A screen of the tests' own, for a browser with a real window.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';

export async function openDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1024x768x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(server.stdout, 'data');
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: '' };
  return {
    env,
    /** Presses keys and moves the mouse as the system does, so that the browser's own shortcuts see them. */
    xdotool: (...words: (string | number)[]) =>
      execFileSync('xdotool', words.map(String), { env, encoding: 'utf8' }),
    close: () => server.kill(),
  };
}
