import { dsvFormat } from 'd3-dsv';
import { NotAMaze } from './reading';
import { every, isFramed, type Rows, rewrite } from './rows';
import { MAX_SYMBOLS, TOO_MANY_SYMBOLS } from './sheet';

/** Rows rewritten to one character a square. */
export interface Layout {
  rows: Rows;
  format: string;
  /** Gives back the field that a stand-in character replaced. */
  textOf?: (character: string) => string;
}

const SEPARATORS = { '\t': 'tabs', ',': 'commas', ';': 'semicolons' };
const FIRST_STAND_IN = 0xe000;
const NUMBER_ROW = /^(?=.*[01])[\s[]*-?[\d.]+(?: +-?[\d.]+){2}/;
const EMOJI = /[\u{10000}-\u{10ffff}]|\ufe0f/u;
/** A whole row in one cell: quoted, as in a program's list of strings, or with empty cells after it. */
const ONE_CELL = /^(?:[\s[{]*["']([^"',;\t]{3,})["'][\s,;\]}]*|([^"',;\t]{3,})[,;]+)$/;
const HEAD_ROWS = 100;
const SAMPLE_LENGTH = 1000;

export function separated(rows: Rows): Layout | null {
  const samples = [0, rows.count >> 1, rows.count - 1].map((row) => rows.at(row).slice(0, SAMPLE_LENGTH));
  if (samples.every((sample) => ONE_CELL.test(sample)) && every(rows, (line) => ONE_CELL.test(line))) {
    return { rows: rewrite(rows, (line) => line.replace(ONE_CELL, '$1$2')), format: 'a list of rows' };
  }
  const head = Array.from({ length: Math.min(rows.count, HEAD_ROWS) }, (_, row) =>
    rows.at(row).slice(0, SAMPLE_LENGTH),
  );
  for (const [separator, name] of Object.entries(SEPARATORS)) {
    // A tab at either end of a row may be an empty field, but on its own it is only indentation.
    const standsBetween = head.some((sample) => sample.trim().includes(separator));
    if (!standsBetween || !samples[0].includes(separator) || !samples[2].includes(separator)) continue;
    const { parseRows } = dsvFormat(separator);
    return fields(rows, `squares separated by ${name}`, (line) => parseRows(line)[0] ?? []);
  }
  const spaced = 'squares separated by spaces';
  if (NUMBER_ROW.test(samples[0])) return fields(rows, spaced, (line) => line.replaceAll('[', '').trim().split(/ +/));
  if (samples.some((sample) => EMOJI.test(sample)))
    return fields(rows, 'text', (line) => [...line.replaceAll('\ufe0f', '')]);

  const indent = samples[0].search(/\S/) & 1;
  const unspaced = rewrite(rows, (line) => line.slice(indent).replace(/(.) ?/g, '$1'));
  const isSpaced = (line: string): boolean => {
    for (let gap = 1 - indent; gap < line.length; gap += 2) if (line[gap] !== ' ') return false;
    return true;
  };
  return every(rows, isSpaced) && isFramed(unspaced) ? { rows: unspaced, format: spaced } : null;
}

function fields(rows: Rows, format: string, split: (line: string) => string[]): Layout {
  const longFields: string[] = [];
  const characterOf = (field: string): string => {
    // Lists copied from a program bring their brackets and quotes, and write 1 as 1.0.
    const text =
      field.length === 1
        ? field
        : field
            .replace(/[[\]{}'"]/g, '')
            .trim()
            .replace(/(?<=\d)\.0*$/, '');
    if (text.length <= 1) return text || ' ';
    if (!longFields.includes(text) && longFields.push(text) > MAX_SYMBOLS) {
      throw new NotAMaze(TOO_MANY_SYMBOLS);
    }
    return String.fromCharCode(FIRST_STAND_IN + longFields.indexOf(text));
  };
  return {
    rows: rewrite(rows, (line) => split(line).map(characterOf).join('')),
    format,
    textOf: (character) => longFields[character.charCodeAt(0) - FIRST_STAND_IN] ?? character,
  };
}
