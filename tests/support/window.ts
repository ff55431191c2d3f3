import { test as base, expect } from '@playwright/test';
import { transformOf } from '../../renderer/canvas/camera';
import { LIGHT } from '../../shared/drawing/theme';

export { expect };

/** Drives the window as a person would, by the names on its controls. */
export function driverOf(page) {
  const status = page.getByRole('status');
  const canvas = page.getByRole('application').first();
  const button = (name) => page.getByRole('button', { name, exact: true });
  const field = (name) => page.getByLabel(name, { exact: true });

  /** Where a square's middle is, in the canvas's pixels, while the maze is fitted. */
  async function placeOf(row, col) {
    const [rows, cols] = /(\d+) × (\d+)/
      .exec(await status.textContent())
      .slice(1)
      .map(Number);
    const view = await canvas.evaluate(({ width, height }) => ({ width, height, ratio: devicePixelRatio }));
    const { x, y, scale } = transformOf(null, { left: 0, top: 0, right: cols, bottom: rows }, view);
    return { x: x + (col + 0.5) * scale, y: y + (row + 0.5) * scale, ratio: view.ratio };
  }

  /** The text of each small file in one of the page's databases, and the facts kept with it. */
  const inStorage = (...where) =>
    page.evaluate(async ([name, table]) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      if (!(await indexedDB.databases()).some((database) => database.name === name)) return {};
      const database = await done(indexedDB.open(name));
      const store = database.transaction(table).objectStore(table);
      const [keys, entries] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      database.close();
      return Object.fromEntries(
        entries.map(({ facts, bytes }, at) => [keys[at], { ...facts, text: new TextDecoder().decode(bytes) }]),
      );
    }, where);

  const app = {
    page,
    status,
    canvas,
    button,
    field,
    alert: page.getByRole('alert'),
    click: (name) => button(name).click(),
    tab: (name) => page.getByRole('tab', { name, exact: true }).click(),
    pick: (name, label) => field(name).selectOption({ label }),

    async menu(name) {
      await app.click('More');
      await page.getByRole('menuitem', { name }).click();
    },

    async listed() {
      await app.click('Load');
      await expect(page.getByRole('menuitem').nth(1)).toBeVisible();
      const names = await page.getByRole('menuitem').allTextContents();
      await page.keyboard.press('Escape');
      await expect(page.getByRole('menu')).toBeHidden();
      // The first item opens any other file.
      return names.slice(1);
    },

    async choose(name) {
      await app.click('Load');
      await page.getByRole('menuitem', { name, exact: true }).click();
    },

    async load(name) {
      await app.choose(name);
      await expect(status).toContainText(name);
    },

    async generate(size, seed = '1', name = 'Prims-Generator') {
      const isInCells = await field('Size in cells').isVisible();
      await (isInCells ? field('Size in cells').fill(`${size} squares`) : field('HEIGHT,WIDTH').fill(size));
      await field('Seed').fill(seed);
      await app.click(name);
      const [rows, cols = rows] = size.split(/\D+/);
      await expect(status).toContainText(`${rows} × ${cols} · seed ${seed}`);
    },

    /** Browser edition only. */
    async open(name, content) {
      const chooser = page.waitForEvent('filechooser');
      await app.menu('Open…');
      await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
    },

    /** Browser edition only. */
    async saveAs(name) {
      await app.menu('Save As…');
      await field('Name').fill(name);
      await page.keyboard.press('Enter');
      await expect(status).toContainText('saved as');
    },

    /** Browser edition only: the text of a file in its Mazes folder, or null. */
    stored: async (name) => (await inStorage('mazesolve-mazes', 'files'))[name]?.text ?? null,
    copies: async () => Object.values(await inStorage('mazesolve-copies', 'copies')),
    hasDraft: async () => (await app.copies()).some(({ isUnsaved }) => isUnsaved),

    /** Sets what is behind one of the buttons that hold the less common choices. */
    async behind(name, choose) {
      await app.click(name);
      await choose();
      await page.keyboard.press('Escape');
      await expect(page.locator('.popover')).toBeHidden();
    },

    /** Takes file names and their contents. */
    drop: (files) =>
      page.evaluate(
        (files) => {
          const dataTransfer = new DataTransfer();
          for (const [name, bytes] of files) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
          document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
        },
        Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
      ),

    rowsOf: (name) =>
      page
        .getByRole('table', { name })
        .locator('tbody tr:has(th, td)')
        .evaluateAll((rows) =>
          rows
            .map((row) =>
              [...row.cells]
                .map((cell) => cell.textContent)
                .join(' ')
                .trim(),
            )
            .filter(Boolean),
        ),

    /** How many of the canvas's pixels have each colour of the light palette. */
    pixels: (pane = canvas) =>
      pane.evaluate((element, colours) => {
        const { data } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
        const counts = new Map();
        for (let at = 0; at < data.length; at += 4) {
          const colour = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
          counts.set(colour, (counts.get(colour) ?? 0) + 1);
        }
        return Object.fromEntries(Object.entries(colours).map(([name, colour]) => [name, counts.get(colour) ?? 0]));
      }, LIGHT),

    /** Where on the page the middle of what has a colour of the light palette is. */
    middleOf: (name) =>
      canvas.evaluate((canvas, colour) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        const found = [];
        for (let at = 0; at < data.length; at += 4)
          if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === colour) found.push(at / 4);
        const mean = (place) => found.reduce((sum, at) => sum + place(at), 0) / found.length / devicePixelRatio;
        const { x, y } = canvas.getBoundingClientRect();
        return { x: x + mean((at) => at % canvas.width), y: y + mean((at) => Math.floor(at / canvas.width)) };
      }, LIGHT[name]),

    async colourAt(row, col) {
      const colour = await canvas.evaluate(
        (element, { x, y }) => {
          const [red, green, blue] = element.getContext('2d').getImageData(x, y, 1, 1).data;
          return (red << 16) | (green << 8) | blue;
        },
        await placeOf(row, col),
      );
      return Object.entries(LIGHT).find(([, known]) => known === colour)?.[0];
    },

    async pointAt(row, col) {
      const [box, { x, y, ratio }] = [await canvas.boundingBox(), await placeOf(row, col)];
      await page.mouse.move(box.x + x / ratio, box.y + y / ratio);
    },

    /** Presses on the first square, and jumps to the second, as a fast hand does. */
    async drag(from, to = from) {
      await app.pointAt(...from);
      await page.mouse.down();
      await app.pointAt(...to);
      await page.mouse.up();
    },

    async download(action) {
      const started = page.waitForEvent('download');
      await action();
      const file = await started;
      return { name: file.suggestedFilename(), bytes: Buffer.concat(await (await file.createReadStream()).toArray()) };
    },

    async exported(format) {
      await app.menu('Export…');
      await app.pick('Format', format);
      return (await app.download(() => app.click('Export'))).bytes;
    },
  };
  return app;
}

export const pathPixels = (app) => expect.poll(async () => (await app.pixels()).path);

/** Opens the browser edition in a page, and waits for its first maze. */
export async function visit(page, address = '/') {
  await page.goto(address);
  const app = driverOf(page);
  await expect(app.status).toContainText(' · ');
  return app;
}

/** Fails the test on any error in the page. */
export const test = base.extend({
  app: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const app = await visit(page);
    await expect(app.status).toContainText('welcome.dat');
    await use(app);
    expect(errors).toEqual([]);
  },
});
