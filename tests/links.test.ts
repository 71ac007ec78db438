// Every link of the manual leads to a file that exists, and to a heading that it has.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const inDocs = readdirSync('docs', { recursive: true, encoding: 'utf8' }).map((name) => join('docs', name));
const PAGES = ['README.md', 'CHANGELOG.md', ...inDocs.filter((path) => path.endsWith('.md'))];

const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/```[^]*?```/g, '');

/** As GitHub names them. */
function anchorsOf(page: string) {
  const headings =
    proseOf(page)
      .toLowerCase()
      .match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) => heading.replace(/[^\p{L}\d -]/gu, '').replaceAll(' ', '-'));
}

function isBroken(page: string, link: string) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
}

it.each(PAGES)('%s has no broken link', (page) => {
  const links = proseOf(page).match(/(?<=\]\(|src=")(?!https:)[^)"]+/g) ?? [];
  expect(links.filter((link) => isBroken(page, link))).toEqual([]);
});

it('lists every page in the README', () => {
  expect(PAGES.slice(1).filter((page) => !proseOf('README.md').includes(`(${page})`))).toEqual([]);
});
