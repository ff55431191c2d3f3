import { MILLIMETRE, MILLIMETRES_AN_INCH } from '../drawing/units';

/** Such as `120mm`, `12 cm` or `5in`, in millimetres. */
export function parseLength(text: string): { length: number } | { problem: string } {
  const [, number, unit] = /^(\d+(?:[.,]\d+)?)\s*(mm|cm|in(?:ch(?:es)?)?|")$/.exec(text.trim().toLowerCase()) ?? [];
  if (!number) return { problem: 'Type a width with its unit, such as 120 mm or 5 in.' };
  return { length: Number(number.replace(',', '.')) * ({ mm: 1, cm: 10 }[unit] ?? MILLIMETRES_AN_INCH) };
}

/** Such as `1.5`, `1.5 pt` or, as a cutter's user thinks of it, `3 mm`. In points. */
export function parseWeight(text: string): { weight: number } | { problem: string } {
  const [, points] = /^(\d*[.,]?\d+)\s*(?:pt|points?)?$/i.exec(text.trim()) ?? [];
  if (points) return { weight: Number(points.replace(',', '.')) };
  const parsed = parseLength(text);
  return 'length' in parsed
    ? { weight: parsed.length * MILLIMETRE }
    : { problem: 'Type the line weight in points or with its unit, such as 1.5 or 3 mm.' };
}
