import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { pdfPageOf } from '../../cli/pdf';
import { nodePlatform } from '../../cli/platform';
import { openBitmap } from '../../shared/pictures/open-picture';
import { layOut } from '../../shared/printing/layout';
import { toPdf } from '../../shared/printing/pdf';
import { layoutOf, orderOf, WORKSHEET } from '../../shared/printing/plan';
import { makePuzzles } from '../../shared/puzzles/puzzles';
import { textOf } from '../support/oracle';

const PLAN = { ...WORKSHEET, perPage: 1, count: '2' };
const PUZZLES = makePuzzles(orderOf(PLAN, '40'));
const BOOK = await toPdf(layOut(PUZZLES, layoutOf(PLAN)));

test.each([1, 2])('page %i of our own book opens as its maze', async (page) => {
  const { maze } = openBitmap((await pdfPageOf(BOOK, page)).context.canvas, {}, nodePlatform, false);
  expect(textOf(maze)).toBe(textOf(PUZZLES[page - 1].maze));
});

test('names a page that is not there', async () => {
  await expect(pdfPageOf(BOOK, 99)).rejects.toThrow(/This PDF has \d pages, so there is no page 99/);
});

test('names a damaged file, and one that needs a password', async () => {
  await expect(pdfPageOf(BOOK.slice(0, 300), 1)).rejects.toThrow(/damaged/);
  const locked = await PDFDocument.create();
  locked.addPage();
  locked.encrypt({ userPassword: 'open', ownerPassword: 'sesame' });
  await expect(pdfPageOf(new Uint8Array(await locked.save()), 1)).rejects.toThrow(/password/);
});
