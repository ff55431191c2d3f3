import { generate } from '../../../shared';
import { textOf } from '../../support/oracle';
import { expect, test } from '../../support/window';

test.use({ hasTouch: true, viewport: { width: 390, height: 760 } });

async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
}

for (const wobble of [0, 25])
  test(`a pinch under Edit zooms and draws nothing, after a wobble of ${wobble} pixels`, async ({ app, page }) => {
    const touch = await fingersOn(page);
    await app.open('room.dat', `${'#'.repeat(9)}\n#S      #\n${'#       #\n'.repeat(5)}#      E#\n${'#'.repeat(9)}\n`);
    await expect(app.status).toContainText('room.dat');
    await app.tab('Edit');
    const before = await app.pixels();
    await Promise.all([
      touch('touchStart', [180, 220]),
      touch('touchMove', [180, 220 + wobble]),
      touch('touchStart', [180, 220 + wobble], [220, 260]),
    ]);
    await touch('touchMove', [140, 200], [260, 300]);
    await touch('touchEnd');
    await expect.poll(async () => (await app.pixels()).floor).toBeGreaterThan(before.floor);
    await expect(app.status).not.toContainText('edited');
    await expect(app.button('Redo')).toBeDisabled();

    await page.touchscreen.tap(180, 220);
    await expect(app.status).toContainText('edited');
  });

test('where the view follows the face, a drag of two cells walks two cells', async ({ app, page }) => {
  const touch = await fingersOn(page);
  // Too large to be shown whole before the first step.
  const maze = generate('sidewinder', { rows: 41, cols: 161, seed: 1 });
  await app.open('long.dat', textOf({ ...maze, start: 161 + 79 }));
  await expect(app.status).toContainText('long.dat');
  await app.tab('Play');
  const face = () =>
    app.canvas.evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const pixels = [...new Uint32Array(data.buffer).entries()].filter(([, pixel]) => pixel === 0xff3fd2ff);
      const [middle] = pixels[pixels.length >> 1] ?? [];
      return (
        pixels.length > 60 && [canvas.width / 2, canvas.getBoundingClientRect().top + Math.floor(middle / canvas.width)]
      );
    });
  await expect.poll(face).toBeTruthy();
  const [x, y] = await face();
  await touch('touchStart', [x, y]);
  // A cell is 34 pixels wide.
  for (let moved = 4; moved <= 68; moved += 4) await touch('touchMove', [x + moved, y]);
  await touch('touchEnd');
  await expect(page.getByTitle('Moves')).toHaveText('4');
});
