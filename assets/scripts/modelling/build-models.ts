// Builds a file from each script in ../models/, whose default export is a model or a list of them.
import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import { encodeModels, type Part } from './glb.ts';

/** The bytes of each file, by its path below assets/. */
export async function buildModels(): Promise<Record<string, Uint8Array>> {
  const files: Record<string, Uint8Array> = {};
  for (const script of readdirSync(new URL('../models/', import.meta.url))) {
    const { name } = parse(script);
    const { default: models }: { default: Part | Part[] } = await import(`../models/${name}.ts`);
    files[`models/${name}.glb`] = await encodeModels([models].flat());
  }
  return files;
}
