import { dsvFormat } from 'd3-dsv';
import { formatCount } from '../maze/words';

export const MAX_CLASS = 1000;

const HEADING = /^(?:(?:first|last|given|family|full|student|sur)?[ _-]?name|student)s?$/i;

/** The marks that people leave off when they type a name. The vowel signs of other scripts are not among them. */
const OPTIONAL_MARKS = {
  accents: '\u0300-\u036f',
  hebrewPoints: '\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7',
  arabicVowels: '\u064b-\u065f',
  indicDots: '\u093c\u09bc\u0a3c\u0abc\u0b3c\u0cbc',
  emojiVariants: '\ufe00-\ufe0f',
  apostrophes: "'’",
};
const OPTIONAL_MARK = new RegExp(`[${Object.values(OPTIONAL_MARKS).join('')}]`, 'g');

/** In lower case and without accents, as a name is spelt in a file's name. */
export function wordsOfName(text: string): string[] {
  return (
    text
      .normalize('NFKD')
      .replace(OPTIONAL_MARK, '')
      .toLowerCase()
      .match(/[\p{L}\p{M}]+|\d+/gu) ?? []
  );
}

/** A name on each line. Of a spreadsheet whose head says which columns hold the names, only those are read. */
export function namesIn(text: string): string[] {
  const separator = /[\t;]/.exec(text)?.[0] ?? ',';
  const rows = dsvFormat(separator)
    .parseRows(text)
    .map((cells) => cells.map((cell) => cell.trim()));
  const columns = rows[0]?.flatMap((cell, column) => (HEADING.test(cell) ? [column] : [])) ?? [];
  return (columns.length > 0 ? rows.slice(1).map((cells) => columns.map((column) => cells[column])) : rows)
    .map((cells) => cells.filter(Boolean).join(columns.length > 0 || separator !== ',' ? ' ' : ', '))
    .filter(Boolean);
}

/** No two may have one name, since answers are matched by it. */
export function parseClassList(text: string): { names: string[] } | { problem: string } {
  const names = namesIn(text);
  if (names.length === 0) return { problem: 'Give a name on each line.' };
  if (names.length > MAX_CLASS) return { problem: `A class can have ${formatCount(MAX_CLASS)} names.` };

  const seen = new Set<string>();
  for (const name of names) {
    const key = wordsOfName(name).sort().join();
    if (key === '') return { problem: `“${name}” has no letters or digits.` };
    if (seen.has(key)) return { problem: `“${name}” is on the list twice. Add an initial to tell the two apart.` };
    seen.add(key);
  }
  return { names };
}
