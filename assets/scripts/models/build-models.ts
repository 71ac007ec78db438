// Every model of the labyrinth, in the three files that the game loads.
import { FIXTURES } from './fixtures.ts';
import { encodeModels } from './glb.ts';
import { HOUND } from './hound.ts';
import { MARKSMAN } from './marksman.ts';
import { PRIZES } from './prizes.ts';
import { SENTINEL } from './sentinel.ts';
import { WARDEN } from './warden.ts';
import { WEAPON_MODELS } from './weapons.ts';

/** The bytes of each file, by its path below assets/. */
export async function buildModels(): Promise<Record<string, Uint8Array>> {
  return {
    'models/guardians.glb': await encodeModels([SENTINEL, HOUND, MARKSMAN, WARDEN]),
    'models/weapons.glb': await encodeModels(WEAPON_MODELS),
    'models/things.glb': await encodeModels([...PRIZES, ...FIXTURES]),
  };
}
