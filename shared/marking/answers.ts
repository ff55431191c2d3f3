import { MOVES_LABEL } from '../formats/alphabet';
import { geometryOf, positionOf } from '../maze/geometry';
import { type Graph, neighboursOf } from '../maze/graph';
import { isGrid, type Maze, type Position, WALL } from '../maze/maze';
import { formatPosition, formatSize } from '../maze/words';
import { readText } from '../text/read';

/** `positions` begins at the start. With a `problem`, it goes as far as could be followed. */
export interface Answer {
  positions: Position[];
  problem?: { text: string; at?: Position };
  /** How it was read, where that was not the plain way. */
  note?: string;
}

const MAX_MOVES = 10_000_000;
const SEARCH_BUDGET = 300_000;
const LABEL = /^\s*(?:(?:my |the )?(?:path|moves?|answer|solution|route|directions)[\w ]*[:=])?/i;
const WORDS = /\b(?:up|down|left|right|north|south|east|west)\b|(?:north|south)(?:east|west)/gi;
const SIGNS: Record<string, string> = {
  '^': 'U',
  '↑': 'U',
  V: 'D',
  '↓': 'D',
  '<': 'L',
  '←': 'L',
  '>': 'R',
  '→': 'R',
  N: 'U',
  S: 'D',
  W: 'L',
  E: 'R',
};
const ALPHABETS = [/^[UDLR\d\s]+$/, /^[NSEW\d\s]+$/, /^[\^V<>↑↓←→\d\s]+$/];

/** The ways to write a position as two numbers. Berkeley's Pac-Man counts y from the bottom. */
const AXES = {
  rows: { note: '', place: (row: number, col: number) => ({ row, col }) },
  yDown: { note: 'read as (x, y)', place: (col: number, row: number) => ({ row, col }) },
  yUp: {
    note: 'read as (x, y), with y upward',
    place: (col: number, y: number, rows: number) => ({ row: rows - 1 - y, col }),
  },
};

/** Where y fits as well either way up, it goes as `prefersYUp` says. */
export function readAnswer(text: string, maze: Maze, graph: Graph, prefersYUp: boolean): Answer {
  const spelt = text.lastIndexOf(MOVES_LABEL);
  const answer =
    (spelt < 0 && readStars(text, maze, graph)) ||
    readCoordinates(text, maze, prefersYUp) ||
    readMoves(text.slice(Math.max(0, spelt)), maze, graph);
  return answer || { positions: [], problem: { text: 'It holds no maze with *, no coordinates and no moves.' } };
}

function readCoordinates(text: string, maze: Maze, prefersYUp: boolean): Answer | null {
  const bracketed = [...text.matchAll(/[([]\s*(-?\d+)\s*[,;\s]\s*(-?\d+)\s*[)\]]/g)];
  const pairs =
    bracketed.length > 1
      ? bracketed
      : [...text.matchAll(/(?<=^|[\s>;])"?(-?\d+)"?(?:,[ "]*|[ \t]+|;)(-?\d+)"?(?=[ \t]*(?:$|-+>|→|;|\d+,))/gm)];
  if (pairs.length < 2) return null;
  const [start, end] = [positionOf(maze, maze.start), positionOf(maze, maze.end)];
  const gap = (one: Position, other: Position): number => Math.abs(one.row - other.row) + Math.abs(one.col - other.col);
  const geometry = geometryOf(maze);

  // People also count from 1, put x first, or work back from the end. The first way that fits the maze best is taken.
  const allAxes = prefersYUp ? [AXES.rows, AXES.yUp, AXES.yDown] : [AXES.rows, AXES.yDown, AXES.yUp];
  const ways = [false, true].flatMap((isReversed) =>
    [0, 1].flatMap((base) => allAxes.map((axes) => ({ base, axes, isReversed }))),
  );
  const readings = ways.map(({ base, axes, isReversed }) => {
    const listed = pairs.map(([, one, other]) => axes.place(Number(one) - base, Number(other) - base, maze.rows));
    if (isReversed) listed.reverse();
    const walls = listed.filter((position) => !(maze.squares[geometry.nodeOf(position)] > WALL)).length;
    const misfit =
      Math.min(3, gap(listed[0], start)) +
      Math.min(3, gap(listed[listed.length - 1], end)) +
      (4 * walls) / listed.length;
    const note = [axes.note, base === 1 && 'counted from 1', isReversed && 'read from the end']
      .filter(Boolean)
      .join(', ');
    const positions = gap(listed[0], start) === 0 ? listed : [start, ...listed];
    return { positions, note: note || undefined, misfit };
  });
  return readings.reduce((best, reading) => (reading.misfit < best.misfit ? reading : best));
}

function readMoves(text: string, maze: Maze, graph: Graph): Answer | null {
  const lines = text.split(/[\r\n]+/).map((line) =>
    line
      .replace(LABEL, '')
      .replace(WORDS, (word) =>
        word.replace(/(n|s)(?:orth|outh)|(e|w)(?:ast|est)|(u|d|l|r)(?:p|own|eft|ight)/gi, '$1$2$3'),
      )
      .toUpperCase()
      .replace(/-+>|[,;.'"[\]()×X*-]/g, ' ')
      .trim(),
  );
  // A name such as Wes is made of moves too, so only the alphabet that most of the text is in counts.
  const [spelt] = ALPHABETS.map((alphabet) =>
    lines.filter((line) => alphabet.test(line) && /[^\d\s]/.test(line)).join(' '),
  ).sort((one, other) => other.length - one.length);
  if (!spelt) return null;
  if (!isGrid(maze)) return { positions: [], problem: { text: 'Moves need a square maze. Give coordinates.' } };

  const plain = spelt.replace(/[^UDLR\d\s]/g, (sign) => SIGNS[sign]);
  const move =
    graph.hasDiagonals && /\s/.test(plain) ? '(?:(?<![A-Z])(?:[UD][LR]|[LR][UD])(?![A-Z])|[UDLR])' : '[UDLR]';
  const isCountFirst = /^\D*\d+\s?[A-Z]/.test(plain) && !/\d$/.test(plain);
  const tokens = plain.matchAll(
    new RegExp(isCountFirst ? `(?<count>\\d*)\\s*(?<way>${move})` : `(?<way>${move})\\s*(?<count>\\d*)`, 'g'),
  );
  const positions = [positionOf(maze, maze.start)];
  for (const { groups: { way = '', count = '' } = {} } of tokens) {
    const [down, across] = [
      Number(way.includes('D')) - Number(way.includes('U')),
      Number(way.includes('R')) - Number(way.includes('L')),
    ];
    for (
      let done = 0;
      done < Math.min(Number(count || 1), maze.rows + maze.cols) && positions.length < MAX_MOVES;
      done++
    ) {
      const { row, col } = positions[positions.length - 1];
      positions.push({ row: row + down, col: col + across });
    }
  }
  return { positions };
}

function readStars(text: string, maze: Maze, graph: Graph): Answer | null {
  if (!text.includes('*') || !isGrid(maze)) return null;
  const result = readText(new TextEncoder().encode(text), { roles: { '*': 'open' }, findsPath: true });
  const opened = 'maze' in result ? result : result.guess;
  if (!opened?.reading.starred || opened.maze.rows < 2) return null;
  const theirs = opened.maze;
  if (theirs.rows !== maze.rows || theirs.cols !== maze.cols)
    return { positions: [], problem: { text: `Its maze is ${formatSize(theirs)}, not ${formatSize(maze)}.` } };

  const stars = new Set([...opened.reading.starred, maze.end]);
  stars.delete(maze.start);
  const walk = walkThrough(stars, maze, graph);
  const positions = walk.map((node) => positionOf(maze, node));
  const walked = new Set(walk);
  const wall = [...stars].find((node) => maze.squares[node] === WALL);
  const stray = wall ?? (walk.at(-1) === maze.end ? [...stars].find((node) => !walked.has(node)) : undefined);
  if (stray === undefined) return { positions };
  const at = positionOf(maze, stray);
  return {
    positions,
    problem: {
      text: `${formatPosition(at)} is ${wall === undefined ? 'marked, but is not on the path' : 'a wall'}.`,
      at,
    },
  };
}

/** Stars have no order, so this looks for one that takes in them all. Failing that, it gives the best try. */
function walkThrough(stars: Set<number>, { start, end }: Maze, graph: Graph): number[] {
  const left = new Set(stars);
  const onward = (node: number): number[] =>
    node === end ? [] : neighboursOf(graph, node).filter((next) => left.has(next));
  // The neighbour with the fewest ways on is tried first, or it would be cut off.
  const choicesAt = (node: number): number[] =>
    onward(node).sort(
      (one, other) => Number(other === end) * 9 + onward(other).length - Number(one === end) * 9 - onward(one).length,
    );
  const scoreOf = (walk: number[]): number => walk.length + (walk.at(-1) === end ? stars.size : 0);
  const [walk, untried] = [[start], [choicesAt(start)]];
  let best = [start];
  for (let tries = 0; walk.length > 0 && tries < SEARCH_BUDGET + 2 * stars.size; tries++) {
    const next = untried[untried.length - 1].pop();
    if (next === undefined) {
      if (scoreOf(walk) > scoreOf(best)) best = [...walk];
      if (left.size === 0) break;
      left.add(walk.pop() as number);
      untried.pop();
    } else {
      left.delete(next);
      walk.push(next);
      untried.push(choicesAt(next));
    }
  }
  return best;
}
