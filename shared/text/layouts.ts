// The ways in which a line of text can hold a row of squares.

import { dsvFormat } from 'd3-dsv';
import { isEndMark } from '../formats/legends';
import { PLAIN_TEXT } from '../formats/symbol-grid';
import { isFramed, type Rows } from './rows';

export interface Layout {
  id: string;
  format: string;
  /** A line's squares: as a string with a character for each, or as a list of fields. Null if it is no such line. */
  split(line: string): string | string[] | null;
  /** What must be so of the whole grid, where the pattern could hold by chance. */
  holds?(rows: Rows): boolean;
  /** Symbols that belong in such a grid, however rare they are in it. */
  alphabet?: RegExp;
  /** It finds no pattern in the text. */
  isPlain?: boolean;
}

const EMOJI = /[\u{10000}-\u{10ffff}]|\ufe0f/u;
const EVENLY_SPACED = /^\S+(?: \S+)+$/;
const ALIGNED_NUMBERS = /^(?=.*\d)(?:[-+\d.e]+|\S)(?: +(?:[-+\d.e]+|\S))+$/;
const CHECKED_LENGTH = 2000;

export const VERBATIM: Layout = { id: 'plain', format: PLAIN_TEXT, split: (line) => line, isPlain: true };

export const PLAIN: Layout = {
  ...VERBATIM,
  split: (line) => (EMOJI.test(line) ? [...line.replaceAll('\ufe0f', '')] : line),
};

function separatedBy(separator: string, id: string): Layout {
  const { parseRows } = dsvFormat(separator);
  return {
    id,
    format: `squares separated by ${id}`,
    split: (line) => (line.includes(separator) ? parseRows(line)[0] : null),
  };
}

export const COMMAS = separatedBy(',', 'commas');

/** No square is blank, so any run of spaces parts two. */
const SPACES: Layout = {
  id: 'spaces',
  format: 'squares separated by spaces',
  split(line) {
    const head = line.trim().slice(0, CHECKED_LENGTH).trimEnd();
    return EVENLY_SPACED.test(head) || ALIGNED_NUMBERS.test(head) ? line.trim().split(/ +/) : null;
  },
};

/** Squares may be blank too, so they are told by their columns: every even one, or every odd one. */
export const SPACED_OUT: Layout[] = [0, 1].map((first) => ({
  ...SPACES,
  split(line) {
    for (let gap = 1 - first; gap < line.length; gap += 2) if (line[gap] !== ' ') return null;
    return line.slice(first).replace(/(.) ?/g, '$1');
  },
  holds: isFramed,
}));

/** As programs print a maze, to make its squares square. */
const DOUBLED: Layout = {
  id: 'doubled',
  format: 'two characters a square',
  split(line) {
    let squares = '';
    for (let at = 0; at < line.length; at += 2) {
      const pair = line.slice(at, at + 2).padEnd(2);
      if (pair[0] !== pair[1] && pair !== '[]' && !isEndMark(pair.trim()) && pair.trim() !== '.') return null;
      squares += pair === '[]' ? '#' : (pair.trim()[0] ?? ' ');
    }
    return squares;
  },
  // A maze that is doubled downward too only has wide corridors.
  holds: (rows) => rows.count >= 5 && rows.at(0).length >= 5 && isFramed(rows) && rows.at(0) !== rows.at(1),
};

/** A whole row in a spreadsheet's first cell, with empty cells after it. */
const FIRST_CELL: Layout = {
  id: 'first-cell',
  format: 'a list of rows',
  split: (line) => /^([^"',;\t]{3,})[,;]+$/.exec(line)?.[1] ?? null,
};

export const LAYOUTS: Layout[] = [
  PLAIN,
  COMMAS,
  separatedBy(';', 'semicolons'),
  separatedBy('\t', 'tabs'),
  SPACES,
  ...SPACED_OUT,
  DOUBLED,
  FIRST_CELL,
];
