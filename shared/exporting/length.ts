/** Such as `120mm`, `12 cm` or `5in`, in millimetres. */
export function parseLength(text: string): { length: number } | { problem: string } {
  const [, number, unit] = /^(\d+(?:[.,]\d+)?)\s*(mm|cm|in(?:ch(?:es)?)?|")$/.exec(text.trim().toLowerCase()) ?? [];
  if (!number) return { problem: 'Type a width with its unit, such as 120 mm or 5 in.' };
  return { length: Number(number.replace(',', '.')) * ({ mm: 1, cm: 10 }[unit] ?? 25.4) };
}
