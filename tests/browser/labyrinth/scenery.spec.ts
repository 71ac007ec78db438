// The maze on screen, in each theme and at each quality preset.
import type { Page } from '@playwright/test';
import { chooseMaze, expect, PIXELS, test } from '../support/fixtures.ts';
import { photograph } from '../support/pixels.ts';
import { frames, openGame } from '../support/player.ts';

const ROOM = `
+-----------+
|           |
| C     X   |
|           |
+ +---------+
|          T|
+-----------+`;

/** The mean red, green and blue of the upper half of the view, where the weapon is not, and its variety. */
async function look(page: Page) {
  await frames(page, 4);
  const { data, channels } = await photograph(page, '#shell, .game-hud');
  const mean = [0, 0, 0];
  const colours = new Set<number>();
  for (let at = 0; at < data.length / 2; at += channels) {
    for (const channel of [0, 1, 2]) mean[channel] += (data[at + channel] * 2 * channels) / data.length;
    colours.add((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]);
  }
  return { mean, colours: colours.size };
}

/**
 * Stands in for the extension that browsers offer on Apple's GPUs, as Khronos specifies it: the last vertex
 * provokes until told otherwise, and again in a restored context. `flatDraws` says what `flat` shaders drew with.
 */
function offerProvokingVertex(page: Page) {
  return page.addInitScript(() => {
    const [FIRST, LAST] = [0x8e4d, 0x8e4e];
    const flatDraws = { byFirstVertex: false, byLastVertex: false };
    let convention = LAST;
    Object.assign(window, { flatDraws });
    addEventListener('webglcontextlost', () => (convention = LAST), true);
    const extension = {
      FIRST_VERTEX_CONVENTION_WEBGL: FIRST,
      provokingVertexWEBGL: (chosen: number) => (convention = chosen),
    };
    const [flatShaders, flatPrograms] = [new WeakSet(), new WeakSet()];
    let isFlat = false;
    const watchers = {
      getExtension: (name: string) => (name === 'WEBGL_provoking_vertex' ? extension : undefined),
      shaderSource(shader: object, source: string) {
        if (/\bflat\b/.test(source)) flatShaders.add(shader);
      },
      attachShader(program: object, shader: object) {
        if (flatShaders.has(shader)) flatPrograms.add(program);
      },
      useProgram(program: object) {
        isFlat = flatPrograms.has(program);
      },
      drawElements() {
        if (isFlat) flatDraws[convention === FIRST ? 'byFirstVertex' : 'byLastVertex'] = true;
      },
    };
    for (const [name, watch] of Object.entries(watchers)) {
      const real = Reflect.get(WebGL2RenderingContext.prototype, name);
      Reflect.set(WebGL2RenderingContext.prototype, name, function (this: unknown, ...args: unknown[]) {
        return Reflect.apply(watch, this, args) ?? real.apply(this, args);
      });
    }
  });
}

test.use({ viewport: { width: 480, height: 270 } });

for (const [theme, quality, strongest] of [
  ['palace', 'low', 0],
  ['cistern', 'medium', 1],
  ['forge', 'high', 0],
] as const) {
  test(
    `the ${theme} shows in its own colours at ${quality} quality, also after a lost context`,
    PIXELS,
    async ({ page }) => {
      await offerProvokingVertex(page);
      await page.goto(`?play=labyrinth&quality=${quality}&scale=1`);

      await chooseMaze(page, `theme = ${theme}\n${ROOM}`);
      const before = await look(page);
      expect(before.colours).toBeGreaterThan(2000);
      expect(before.mean[strongest]).toBeGreaterThan(before.mean[1 - strongest] + 5);

      await page.evaluate(async () => {
        const canvas = document.querySelector('canvas')!;
        const next = (name: string) =>
          new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve), { once: true }));
        const context = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
        context.loseContext();
        await next('webglcontextlost');
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        context.restoreContext();
        await next('webglcontextrestored');
      });
      await expect
        .poll(async () => (await look(page)).mean)
        .toEqual(before.mean.map((value) => expect.closeTo(value, 0)));
      expect(await page.evaluate('flatDraws')).toEqual({ byFirstVertex: true, byLastVertex: false });
    },
  );
}

/** Notes each shader program, and the uniforms that have been looked up in it. */
function watchUniforms() {
  const gl = WebGL2RenderingContext.prototype;
  const known = new Map<WebGLProgram, string[]>();
  const lookUp = Reflect.get(gl, 'getUniformLocation');
  gl.getUniformLocation = function (program, name) {
    known.set(program, [...(known.get(program) ?? []), name]);
    return lookUp.call(this, program, name);
  };
  const listUnknown = () => {
    const context = document.querySelector('canvas')!.getContext('webgl2')!;
    return [...known].map(([program, names]) =>
      Array.from(
        { length: context.getProgramParameter(program, context.ACTIVE_UNIFORMS) },
        (_, at) => context.getActiveUniform(program, at)!.name,
      ).filter((name) => !names.includes(name)),
    );
  };
  Object.assign(window, { listUnknown });
}

test('no shader reads a uniform that Babylon cannot set', async ({ page }) => {
  await page.addInitScript(watchUniforms);
  await openGame(page, 'labyrinth');
  expect(await page.evaluate('listUnknown()')).toEqual([[], [], [], [], []]);
});
