// Installs what the browser tests need and the machine lacks.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium.ts';
import { findFirefox, findProgram } from './programs.ts';

const isDebian =
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

const missing = [
  !findChromium() && 'chromium',
  !findFirefox() && 'firefox-esr libegl1 libgl1 libgl1-mesa-dri libpci3',
  !findProgram('Xvfb') && 'xvfb',
  !findProgram('xdotool') && 'xdotool',
].filter(Boolean);

const run = (command: string) => execSync(command, { stdio: 'inherit' });

if (!isDebian || process.getuid?.() !== 0) {
  if (!findChromium()) run('npx playwright install chromium');
} else if (missing.length > 0) {
  run(
    `apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${missing.join(' ')}`,
  );
}
