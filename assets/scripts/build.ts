// `npm run assets`: rebuilds every model, texture and sprite atlas from the scripts in this folder.
import { writeFile } from 'node:fs/promises';
import { buildEffects } from './effects/build-effects.ts';
import { buildModels } from './modelling/build-models.ts';
import { buildTextures } from './textures/build-textures.ts';

/** Each gives the bytes of its files, by their paths below assets/. */
const BUILDERS = [buildTextures, buildModels, buildEffects];

for (const build of BUILDERS) {
  for (const [path, built] of Object.entries(await build())) {
    const bytes = await built;
    await writeFile(new URL(`../${path}`, import.meta.url), bytes);
    console.log(`assets/${path}: ${bytes.length} bytes`);
  }
}
