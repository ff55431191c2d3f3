import { dsvFormat } from 'd3-dsv';
import { Prose } from '../formats/reading';
import { MAX_SYMBOLS, TOO_MANY_SYMBOLS } from '../formats/symbol-grid';
import { every, isFramed, type Rows, rewrite, samplesOf } from './rows';

/** Rows rewritten to one character a square. */
export interface Layout {
  rows: Rows;
  format: string;
  /** Gives back the field that a stand-in character replaced. */
  textOf?: (character: string) => string;
}

const SEPARATORS = { '\t': 'tabs', ',': 'commas', ';': 'semicolons' };
const FIRST_STAND_IN = 0xe000;
const NUMBER = /^[-+]?\d+(\.\d*)?(e[-+]?\d+)?$/i;
const NUMBER_ROW = /^(?=.*[01])\s*-?[\d.e+]+(?: +-?[\d.e+]+){2}/;
const EMOJI = /[\u{10000}-\u{10ffff}]|\ufe0f/u;
/** A whole row in a spreadsheet's first cell, with empty cells after it. */
const ONE_CELL = /^([^"',;\t]{3,})[,;]+$/;
const HEAD_ROWS = 100;
const SAMPLE_LENGTH = 1000;

export function separated(rows: Rows): Layout | null {
  const samples = [0, rows.count >> 1, rows.count - 1].map((row) => rows.at(row).slice(0, SAMPLE_LENGTH));
  if (every(rows, (line) => ONE_CELL.test(line))) {
    return { rows: rewrite(rows, (line) => line.replace(ONE_CELL, '$1')), format: 'a list of rows' };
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
  if (NUMBER_ROW.test(samples[0])) return fields(rows, spaced, (line) => line.trim().split(/ +/));
  if (samplesOf(rows).some((sample) => EMOJI.test(sample)))
    return fields(rows, 'text', (line) => [...line.replaceAll('\ufe0f', '')]);

  const indent = samples[0].search(/\S/) & 1;
  const unspaced = rewrite(rows, (line) => line.slice(indent).replace(/(.) ?/g, '$1'));
  const isSpaced = (line: string): boolean => {
    for (let gap = 1 - indent; gap < line.length; gap += 2) if (line[gap] !== ' ') return false;
    return true;
  };
  return every(rows, isSpaced) && isFramed(unspaced) ? { rows: unspaced, format: spaced } : doubled(rows);
}

/** Two characters a square, as programs print a maze to make its squares square. */
function doubled(rows: Rows): Layout | null {
  const PAIRS = /^(?:(.)\1|[^#█X ] | [^#█X ]|\[\])+ ?$/;
  const halve = (pair: string): string => (pair === '[]' ? '#' : (pair.trim()[0] ?? ' '));
  const halved = rewrite(rows, (line) => line.replace(/..?/g, halve));
  const isPaired = (line: string): boolean => (line.match(/.{1,1000}/g) ?? []).every((piece) => PAIRS.test(piece));
  if (rows.count < 5 || rows.at(0).length < 10 || !every(rows, isPaired) || !isFramed(halved)) return null;
  // A .dat file with its ends may look so by chance, and one that is doubled both ways only has wide corridors.
  const isDat = rows.at(0).includes('#') && !every(rows, (line) => !/[SE]/.test(line));
  return isDat || rows.at(0) === rows.at(1) ? null : { rows: halved, format: 'two characters a square' };
}

function fields(rows: Rows, format: string, split: (line: string) => string[]): Layout {
  const longFields: string[] = [];
  const characterOf = (field: string): string => {
    // A program's lists bring their quotes, and write 1 as 1.0 or 1.0e+00.
    const bare = field.length === 1 ? field : field.replace(/['"]/g, '').trim();
    const text = bare.length > 1 && NUMBER.test(bare) ? String(Number(bare)) : bare;
    if (text.length <= 1) return text || ' ';
    if (!longFields.includes(text) && longFields.push(text) > MAX_SYMBOLS) {
      throw new Prose(TOO_MANY_SYMBOLS);
    }
    return String.fromCharCode(FIRST_STAND_IN + longFields.indexOf(text));
  };
  return {
    rows: rewrite(rows, (line) => split(line).map(characterOf).join('')),
    format,
    textOf: (character) => longFields[character.charCodeAt(0) - FIRST_STAND_IN] ?? character,
  };
}
