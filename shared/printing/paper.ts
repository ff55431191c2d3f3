import { INCH, MILLIMETRE } from '../drawing/units';

/** In points, of which there are 72 to the inch. */
export interface Paper {
  width: number;
  height: number;
}

const NAMED: Record<string, string> = {
  a3: '297x420mm',
  a4: '210x297mm',
  a5: '148x210mm',
  letter: '8.5x11',
  legal: '8.5x14',
};
export const USUAL_PAPERS = ['A4', 'Letter', 'A5', '6 × 9 in', '8 × 10 in'];
const UNITS: Record<string, number> = { in: INCH, '"': INCH, mm: MILLIMETRE, cm: 10 * MILLIMETRE };
const SIDE = /^([\d.]+)\s*(?:(in|mm|cm|")(?:ch|ches)?)?$/;

/** A name, or a width and a height: `8.5x11`, `6 × 9 in`, `148 x 210 mm`. With no unit, numbers past 50 are millimetres. */
export function parsePaper(text: string): { paper: Paper } | { problem: string } {
  const plain = text.trim().toLowerCase().replaceAll(',', '.');
  const sides = (Object.hasOwn(NAMED, plain) ? NAMED[plain] : plain)
    .split(/[x×*]/)
    .map((side) => SIDE.exec(side.trim()));
  const [across, down] = sides;
  if (!across || !down || sides.length > 2)
    return { problem: 'Type a paper such as A4, Letter, 6 x 9 in or 148 x 210 mm.' };
  const usual = down[2] ?? across[2] ?? (Number(across[1]) > 50 ? 'mm' : 'in');
  const [width, height] = [across, down].map(([, length, unit = usual]) => Number(length) * UNITS[unit]);
  const paper = { width, height };
  const fits = Object.values(paper).every((side) => side >= 3 * INCH && side <= 50 * INCH);
  return fits ? { paper } : { problem: 'Each side of the paper must be from 3 to 50 inches.' };
}
