// Builds the commands once, for all the tests that call them.
import { execSync } from 'node:child_process';

export function setup() {
  execSync('npm run build:commands');
}
