import { commonDivisor } from '../structures/divisor';
import { gridReader } from './grid-reader';
import { PLAIN } from './layouts';
import type { Reader } from './proposal';
import { every, indexesWhere, type Rows, samplesOf, within } from './rows';

const WIDEST_PITCH = 9;

/** The box-drawing characters that have an arm in each direction. */
const RIGHTWARD = '─━═╶╺┌┏╔╭└┗╚╰├┣╠┬┳╦┴┻╩┼╋╬';
const DOWNWARD = '│┃║╷╻┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬';
const BOX = /[\u2500-\u257f]/;
const ART = /[-+|_\u2500-\u257f]/;
const UPRIGHT = /[|│┃║]/;
const FLAT = /[-─━═]/;
const OUTSIDE_LABEL = /\b(?:[SEGF]|start|end|goal|finish)\b/gi;

/** What may stand beside a drawing: labels, and the stems of arrows. */
const MARGIN = /^[\s|]*(?:\p{L}+:?[\s|]*)*$/u;

/** Walls drawn as lines: with `+`, `-` and `|`, with box-drawing characters, or with `_` and `|`. */
export const readLineArt: Reader = (source) => {
  if (!samplesOf(source.lines).some((line) => UPRIGHT.test(line) || BOX.test(line))) return [];
  const lines = withArrowsAsLabels(source.lines);
  return gridReader({ ...PLAIN, alphabet: ART })({ ...source, lines }).flatMap((found) => {
    const rows = found.skipsRows ? null : squaresOfArt(found.rows);
    return rows ? { ...found, id: 'line-art', format: 'line art', rows, patterns: 1, isTranscribed: true } : [];
  });
};

/** An arrow that points into the drawing marks the start, and one that points out of it the end. */
function withArrowsAsLabels(lines: Rows): Rows {
  const labelled = (arrow: string, isInward: boolean): string => (isInward ? 'S' : 'E').padEnd(arrow.length);
  const at = (row: number): string =>
    lines
      .at(row)
      .replace(/^ *\p{L}* *(?:[-=]*>|<[-=]*|[→←])/u, (arrow) => labelled(arrow, /[>→]/.test(arrow)))
      .replace(/(?<= |\|)(?:[-=]*>|<[-=]*|[→←]) *\p{L}* *$/u, (arrow) => labelled(arrow, /[<←]/.test(arrow)))
      .replace(/(?<=^ *)[vV↓^↑](?= *$)/, (arrow) => labelled(arrow, /[vV↓]/.test(arrow) === row < lines.count / 2));
  return { ...lines, at };
}

/** A square for each post, wall and cell. Null unless that accounts for all that is drawn. */
function squaresOfArt(rows: Rows): Rows | null {
  const sample = samplesOf(rows).join('\n');
  const lines = /\|/.test(sample) && /^[ _.,]*_[ _.,]*$/.test(rows.at(0)) ? withPostLines(rows) : rows;
  const post = /^\s*([oO])[- ]+\1/m.exec(sample)?.[1] ?? '+';
  if (!BOX.test(sample) && !(/[|]/.test(sample) && /[-_]/.test(sample))) return null;

  const isPost = (character: string): boolean => character === post || BOX.test(character);
  const hasPosts = new RegExp(`[-+\u2500\u2501\u2504-\u2550\u2552-\u257f]|^\\s*[${post}]`);
  const flatLines = indexesWhere(lines, (line) => hasPosts.test(line));
  // A line of dashes alone, right above the top wall, underlines a title.
  const isUnderlined = flatLines[1] === flatLines[0] + 1 && /^[\s-]+$/.test(lines.at(flatLines[0]));
  const postLines = flatLines.subarray(Number(isUnderlined));
  if (postLines.length < 2) return null;
  const [top, bottom] = [postLines[0], postLines[postLines.length - 1]];
  const drawing = within(lines, { from: top, to: bottom + 1 });
  const { left, right, pitch } = columnsOf(drawing, (character, row) =>
    UPRIGHT.test(character) ? true : !FLAT.test(character) && isPost(character) && hasPosts.test(drawing.at(row)),
  );
  const height = heightOfCells(
    drawing,
    postLines.reduce((divisor, line) => commonDivisor(line - top, divisor), 0),
  );
  if (pitch < (BOX.test(sample) ? 1 : 2) || pitch > WIDEST_PITCH || (height < 2 && !BOX.test(sample))) return null;

  const isMargin = (line: string, row: number): boolean =>
    row < top || row > bottom
      ? row === flatLines[0] || MARGIN.test(line)
      : MARGIN.test(line.slice(0, left)) && /^[\s-]*$|^[\s\p{L}]*$/u.test(line.slice(right + 1));
  if (indexesWhere(lines, isMargin).length < lines.count) return null;
  const insideOf = (line: string, col: number): string => line.slice(col + 1, col + pitch);
  const markIn = (text: string): string => text.replace(/[-+|\s\u2500-\u257f]/g, '');
  const posts = Array.from({ length: (right - left) / pitch + 1 }, (_, index) => left + index * pitch);
  // A frame drawn around some other kind of maze has cells too crowded to be one square each.
  if (!every(drawing, (line) => posts.slice(0, -1).every((col) => new Set(markIn(insideOf(line, col))).size <= 1)))
    return null;

  function postRow(row: number, beyond: string): string[] {
    const [above, line, below] = [row - 1, row, row + 1].map((each) =>
      each >= 0 && each < drawing.count ? drawing.at(each) : '',
    );
    return posts.flatMap((col) => {
      const inside = insideOf(line, col);
      const isWall = pitch === 1 ? RIGHTWARD.includes(line[col] ?? ' ') : FLAT.test(inside) && !markIn(inside);
      const isJoined = isWall || FLAT.test(line[col - 1] ?? '') || UPRIGHT.test(`${above[col]}${below[col]}`);
      const isSolid = isJoined || /\S/.test(line[col] ?? ' ');
      return [isSolid ? '#' : ' ', isWall ? '#' : (markIn(inside)[0] ?? labelIn(insideOf(beyond, col)))];
    });
  }

  function cellRow(first: number): string[] {
    const band = Array.from({ length: height - 1 }, (_, index) => drawing.at(first + 1 + index));
    const across = (piece: (line: string) => string): string => band.map(piece).join(' ');
    return posts.flatMap((col) => {
      const edge = across((line) => line[col] ?? ' ');
      const isWall = height === 1 ? DOWNWARD.includes(drawing.at(first)[col] ?? ' ') : UPRIGHT.test(edge);
      const beyond = across((line) => (col === left ? line.slice(0, left) : col === right ? line.slice(right) : ''));
      const cell = markIn(across((line) => insideOf(line, col)))[0] ?? ' ';
      return [isWall ? '#' : (markIn(edge)[0] ?? labelIn(beyond)), cell];
    });
  }

  const count = (2 * (bottom - top)) / height + 1;
  const beyondRow = (row: number): string => {
    const line = row === 0 ? top - 1 : row === count - 1 ? bottom + 1 : -1;
    return line >= 0 && line < lines.count ? lines.at(line) : '';
  };
  const at = (row: number): string => {
    const first = (row >> 1) * height;
    return (row % 2 === 0 ? postRow(first, beyondRow(row)) : cellRow(first)).slice(0, -1).join('');
  };
  const lineOf = (row: number): number => drawing.lineOf(Math.ceil((row * height) / 2));
  return { count, at, lineOf };
}

/** A label outside the drawing marks the gap beside it. */
function labelIn(text: string): string {
  return text.match(OUTSIDE_LABEL)?.[0][0] ?? ' ';
}

/** An underscore is both a cell and the wall under it, so each line becomes two. */
function withPostLines(rows: Rows): Rows {
  const at = (row: number): string => {
    const line = rows.at((row + 1) >> 1);
    return row % 2 === 0 ? `${line.replace(/[^_]/g, ' ').replaceAll('_', '-')} -` : line.replace(/[_.,]/g, ' ');
  };
  return { count: 2 * rows.count - 1, at, lineOf: (row) => rows.lineOf((row + 1) >> 1) };
}

/** Where the posts stand. A drawing may leave out those along a straight wall. */
function columnsOf(
  drawing: Rows,
  isOnPost: (character: string, row: number) => boolean,
): { left: number; right: number; pitch: number } {
  const seen = new Set<number>();
  for (let row = 0; row < drawing.count; row++) {
    const line = drawing.at(row);
    for (let col = 0; col < line.length; col++) if (!seen.has(col) && isOnPost(line[col], row)) seen.add(col);
  }
  const columns = [...seen].sort((one, other) => one - other);
  const pitch = columns.reduce((divisor, col) => commonDivisor(col - columns[0], divisor), 0);
  return { left: columns[0], right: columns[columns.length - 1], pitch };
}

/** The most lines from post to post that leaves the upright walls of each row of cells in agreement. */
function heightOfCells(drawing: Rows, longest: number): number {
  const wallsOf = (row: number): string =>
    drawing
      .at(row)
      .replace(/[^|│┃║]/g, ' ')
      .trimEnd();
  const disagrees = (height: number): boolean =>
    indexesWhere(drawing, (_, row) => row % height > 1 && wallsOf(row) !== wallsOf(row - 1)).length > 0;
  let height = Math.min(longest, WIDEST_PITCH);
  while (longest % height !== 0 || disagrees(height)) height--;
  return height;
}
