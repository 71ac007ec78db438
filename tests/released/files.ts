// Reads the files that a release wrote.
import { readFileSync } from 'node:fs';

export const released = (name: string) => readFileSync(new URL(name, import.meta.url), 'utf8');
