// An ordinary glTF, served in place of the medkit's model, takes its place among the walls.
import { Document, NodeIO } from '@gltf-transform/core';
import type { Page } from '@playwright/test';
import { chooseMaze, expect, PIXELS, test } from '../support/fixtures.ts';
import { photograph, plainPng } from '../support/pixels.ts';
import { frames } from '../support/player.ts';

/**
 * A block with a magenta texture, 2 cells wide and 10 high. It is modelled far under the floor, on a bone
 * whose animation holds it up for the first half second.
 */
function buildBlock() {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor('', buffer).setType(type).setArray(array);
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((at) => [
    at & 1 ? 1 : -1,
    at & 2 ? -25 : -35,
    at & 4 ? 1 : -1,
  ]);
  const each = (...values: number[]) => corners.flatMap(() => values);
  const sides = [0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5];
  const texture = document
    .createTexture()
    .setImage(plainPng(255, 0, 255))
    .setMimeType('image/png');
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', new Float32Array(corners.flat())))
    .setAttribute('TEXCOORD_0', accessor('VEC2', new Float32Array(each(0.5, 0.5))))
    .setAttribute('JOINTS_0', accessor('VEC4', new Uint8Array(each(0, 0, 0, 0))))
    .setAttribute('WEIGHTS_0', accessor('VEC4', new Float32Array(each(1, 0, 0, 0))))
    .setIndices(accessor('SCALAR', new Uint16Array(sides)))
    .setMaterial(document.createMaterial().setBaseColorTexture(texture));
  const bone = document.createNode('Bone');
  const block = document.createNode('Block').setMesh(document.createMesh().addPrimitive(primitive));
  block.setSkin(document.createSkin().addJoint(bone));
  const armature = document.createNode('Armature').setTranslation([0, 10, 0]).addChild(bone);
  document.getRoot().setDefaultScene(document.createScene().addChild(armature).addChild(block));
  const sampler = document
    .createAnimationSampler()
    .setInterpolation('STEP')
    .setInput(accessor('SCALAR', Float32Array.of(0, 0.5, 1000)))
    .setOutput(accessor('VEC3', Float32Array.of(0, 20, 0, 0, 0, 0, 0, 0, 0)));
  const channel = document.createAnimationChannel().setTargetNode(bone).setTargetPath('translation');
  document.createAnimation().addSampler(sampler).addChannel(channel.setSampler(sampler));
  return new NodeIO().writeBinary(document);
}

/** Each magenta pixel, as tangents from the middle of the view. */
async function findMagenta(page: Page) {
  await frames(page, 2);
  const { data, channels, width, height } = await photograph(page, '#shell, .game-hud');
  const found = [];
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [red, green, blue] = data.subarray(pixel * channels);
    const [x, y] = [(pixel % width) - width / 2, Math.floor(pixel / width) - height / 2];
    if (Math.min(red, blue) > 80 + green) found.push({ x: x / (width / 2), y: y / (width / 2) });
  }
  return found;
}

test.use({ viewport: { width: 480, height: 270 } });

test(
  'a textured, skinned and animated glTF is lit, hidden by walls, and hides what is behind',
  PIXELS,
  async ({ page }) => {
    const body = Buffer.from(await buildBlock());
    await page.route(/medkit-.*\.glb/, (route) => route.fulfill({ body }));
    await page.goto('?play=labyrinth&scale=1');
    await chooseMaze(page, '+----------+\n|C     H  T|\n+----------+');

    // Its front is from 4.6 to 5 cells away, where the corridor, 1 wide and 2 high, is all that shows of it.
    const block = await findMagenta(page);
    expect(Math.max(...block.map(({ x }) => Math.abs(x)))).toBeLessThan(0.5 / 4.5);
    expect(Math.max(...block.map(({ y }) => Math.abs(y)))).toBeLessThan(1.3 / 4.5);
    // Nothing of the treasure shows in the middle, a square 25 pixels wide. A mote of dust may.
    expect(block.filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) < 0.0501).length).toBeGreaterThan(
      0.98 * 25 ** 2,
    );

    await page.keyboard.press('Enter');
    await expect.poll(() => findMagenta(page)).toEqual([]);
  },
);
