// Installs a Chromium for the browser tests when the machine has none.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium.ts';

const isDebian =
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

if (!findChromium()) {
  const command =
    isDebian && process.getuid?.() === 0
      ? 'apt-get update && apt-get install -y --no-install-recommends chromium'
      : 'npx playwright install chromium';
  execSync(command, { stdio: 'inherit' });
}
