// A mouse and a finger that do the same things on the workshop's plan.
import type { Locator, Page } from '@playwright/test';

type Cell = readonly [column: number, row: number];
type Point = { x: number; y: number };

/** Finds the drawing by the pixels of its first rows, which must be whole and in view. */
export async function frameOf(page: Page) {
  const columns = parseInt((await page.locator('.measures').textContent())!);
  return page.locator('.board canvas').evaluate(async (canvas: HTMLCanvasElement, across) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const { data, width } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    const rows = Array.from({ length: canvas.height }, (_, y) =>
      Array.from({ length: width }, (__, x) => data[4 * (y * width + x) + 3] === 255),
    );
    // The cursor may stick out, but not along half a side.
    const top = rows.findIndex((row) => row.filter(Boolean).length > 2 * across);
    const below = rows[top + Math.round((2.5 * rows[top].filter(Boolean).length) / across)];
    const [left, right] = [below.indexOf(true), below.lastIndexOf(true) + 1];
    const { x, y } = canvas.getBoundingClientRect();
    const ratio = devicePixelRatio;
    return { x: x + left / ratio, y: y + top / ratio, scale: (right - left) / ratio / across };
  }, columns);
}

export async function handOn(page: Page, kind: 'mouse' | 'touch') {
  const devtools = await page.context().newCDPSession(page);
  /** Each step has a point for each finger. */
  async function touch(...steps: Point[][]) {
    for (const [at, touchPoints] of steps.entries())
      await devtools.send('Input.dispatchTouchEvent', { type: at ? 'touchMove' : 'touchStart', touchPoints });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  const press = (control: Locator) => (kind === 'touch' ? control.tap() : control.click());
  return {
    touch,
    press,
    push: (name: string) => press(page.getByRole('button', { name, exact: true })),
    /** With one cell, it is a click or a tap. */
    async drag(...cells: Cell[]) {
      const { x, y, scale } = await frameOf(page);
      const points = cells.map(([column, row]) => ({
        x: x + (column + 0.5) * scale,
        y: y + (row + 0.5) * scale,
      }));
      if (kind === 'touch') return touch(...points.map((point) => [point]));
      for (const [at, point] of points.entries()) {
        await page.mouse.move(point.x, point.y);
        if (at === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },
  };
}
