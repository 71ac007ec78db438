// No module of the shell or the platform does anything on import, but for the two that a browser starts.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const modules = ['shell', 'platform'].flatMap((folder) =>
  readdirSync(`src/${folder}`, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path) && !/(main\.tsx|service-worker\.ts)$/.test(path))
    .map((path) => `src/${folder}/${path}`),
);

test('each holds declarations alone, and loads where there is no browser', async () => {
  expect(modules.length).toBeGreaterThan(50);
  for (const path of modules) {
    // The formatter starts each top-level statement at the margin.
    const statements = readFileSync(path, 'utf8').match(/^\w.*/gm) ?? [];
    const declares = /^(import (?!'@)|export |const |(async )?function |class |interface |type )/;
    expect(
      statements.filter((line) => !declares.test(line)),
      path,
    ).toEqual([]);
    await import(/* @vite-ignore */ `../../${path}`);
  }
});
