export function parseCount(text: string, most: number): { count: number } | { problem: string } {
  const count = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
  return count >= 1 && count <= most ? { count } : { problem: `Type a number from 1 to ${most}.` };
}

export function problemOf(parsed: object): string | undefined {
  return 'problem' in parsed ? String(parsed.problem) : undefined;
}
