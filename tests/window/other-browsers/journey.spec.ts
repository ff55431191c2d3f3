import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { generate, solve } from '../../../shared';
import { withFirefox, withWebKit } from '../../support/other-browsers';
import { pagesOf } from '../../support/pdf';
import { penDrawingOf } from '../../support/photo';

const MAZE = generate('wilson', { rows: 15, cols: 21, seed: 3, ends: 'border' });

// These run in the page.

function click(name) {
  const control = [...document.querySelectorAll('button, [role=tab], label')].find((each) => each.textContent === name);
  control?.click();
  return Boolean(control);
}

function drop(name, base64) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))], name));
  dispatchEvent(Object.assign(new Event('drop'), { dataTransfer }));
}

function catchDownloads() {
  const make = URL.createObjectURL;
  let last = null;
  URL.createObjectURL = (blob) => {
    last = blob;
    return make(blob);
  };
  HTMLAnchorElement.prototype.click = async () => {
    window.downloaded = [...new Uint8Array(await last.arrayBuffer())];
  };
}

for (const [name, withBrowser] of Object.entries({ Firefox: withFirefox, WebKit: withWebKit }))
  test(`${name} generates, solves a large picture with fine walls, and makes a PDF`, ({ baseURL }) =>
    withBrowser(async (page) => {
      const press = (words) => expect.poll(() => page.evaluate(click, words), { message: words }).toBe(true);
      const expectStatus = (words) =>
        expect.poll(() => page.evaluate(() => document.querySelector('.status')?.textContent ?? '')).toContain(words);
      await page.goto(baseURL);
      await press('Prims-Generator');
      await expectStatus('41 × 61 · seed');
      await press('SolveA*');
      await expectStatus('moves');

      const picture = await penDrawingOf(MAZE, 181, 2, 115).canvas.encode('jpeg');
      await page.evaluate(drop, 'fine.jpg', picture.toString('base64'));
      await expectStatus('fine.jpg · 15 × 21');
      await press('SolveQueue');
      await expectStatus(`${solve('queue', MAZE).moves} moves`);
      await press('View');
      await press('Dark');
      await expect
        .poll(() => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor))
        .toBe('rgb(27, 33, 44)');
      mkdirSync('test-results/screens', { recursive: true });
      writeFileSync(`test-results/screens/${name}.png`, await page.screenshot());

      // Straight away, so that only the last word can bring the new maze back.
      await press('Backtracker-Generator');
      await expectStatus('Backtracker maze');
      await page.goto(baseURL);
      await expectStatus('Backtracker maze');

      await page.evaluate(catchDownloads);
      await press('Print');
      await press('Save PDF…');
      await expect.poll(() => page.evaluate(() => window.downloaded?.length ?? 0)).toBeGreaterThan(0);
      expect(await pagesOf(await page.evaluate(() => window.downloaded))).toEqual(
        Array(4).fill(expect.stringContaining('Maze ')),
      );
    }));
