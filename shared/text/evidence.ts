// The one place where ways to read a text are weighed against each other.
import { commonestOnBorder, keyOf, knownLegend } from '../formats/legends';
import { NotAMaze } from '../formats/reading';
import type { GridSymbol } from '../formats/symbol-grid';
import type { Proposal } from './proposal';
import { Misfit } from './proposal';
import { rowsOf, samplesOf } from './rows';
import { cropped, symbolGridOf } from './rows-to-symbols';

const SAMPLED_ROWS = 40;
const SAMPLED_COLS = 400;

/** Each piece of evidence is from 0 to 1, but for `patterns`, which is a count. These are what they are worth. */
const WEIGHTS = {
  /** The share of the squares whose symbol has a meaning in a maze. */
  meaningful: 4,
  /** The share of the rows that are as long as most. */
  rectangular: 3,
  /** The share of the border that is one kind of ink. */
  walled: 2,
  /** The share of the file's lines that are in the maze. */
  covered: 2,
  /** A pattern that holds all through a file is no accident. */
  patterns: 1,
  /** A reading that has lost the start is hardly the right one. */
  hasStart: 1.5,
  /** One row or column, or a few squares among many captions, can be cut out of any text. */
  isScrap: -3,
  skipsRows: -10,
};
/** Scores that are nearer than this settle nothing. */
const CLEAR_LEAD = 0.25;
/** A number, or a symbol that much of the grid is made of, is likely to mean something that the user can tell us. */
const LIKELY = 0.7;

export interface Ranked extends Proposal {
  score: number;
  /** The same for two proposals that give the same maze. */
  sample(): string;
}

/** The likeliest first. Each is judged by a sample of its rows, so that a large file is read whole only once. */
export function rank(proposals: Proposal[]): Ranked[] {
  const ranked = proposals.flatMap((proposal) => {
    try {
      return scored(proposal);
    } catch (error) {
      if (error instanceof Misfit || error instanceof NotAMaze) return [];
      throw error;
    }
  });
  return ranked.sort((one, other) => other.score - one.score);
}

/** A proposal that fits about as well as the best, and gives another maze. */
export function rivalOf(best: Ranked, others: Ranked[]): Ranked | undefined {
  return others.find(
    ({ score, sample, fault }) => !fault && best.score - score < CLEAR_LEAD && sample() !== best.sample(),
  );
}

function scored(proposal: Proposal): Ranked {
  const { rows, setAside, patterns, textOf = String } = proposal;
  const whole = samplesOf(rows, SAMPLED_ROWS);
  const sample = cropped(rowsOf(whole.map((row) => row.slice(0, SAMPLED_COLS))), proposal.isVerbatim === true);
  const grid = symbolGridOf(sample.rows, sample.cols, textOf);
  const roles = proposal.roles ?? knownLegend(grid).roles;
  const meaningOf = ({ text, count }: GridSymbol): number => {
    if (roles[keyOf(text)]) return 1;
    return /^-?\d{1,3}$/.test(text) || (text.length === 1 && count > grid.cells.length / 5) ? LIKELY : 0;
  };
  const border = commonestOnBorder(grid);
  const shareAlike = (lengths: number[]): number =>
    Math.max(...lengths.map((length) => lengths.filter((other) => other === length).length)) / lengths.length;

  const evidence: typeof WEIGHTS = {
    meaningful: grid.symbols.reduce((sum, symbol) => sum + symbol.count * meaningOf(symbol), 0) / grid.cells.length,
    rectangular: Math.max(
      shareAlike(whole.map((row) => row.length)),
      shareAlike(whole.map((row) => row.trimEnd().length)),
    ),
    walled: roles[border.key] === 'open' ? 0 : border.share,
    covered: rows.count / (rows.count + setAside),
    patterns,
    hasStart: Number(grid.symbols.some(({ text }) => roles[keyOf(text)] === 'start')),
    isScrap: Number(Math.min(grid.rows, grid.cols) === 1 || (grid.cells.length < 9 && setAside >= rows.count)),
    skipsRows: Number(proposal.skipsRows ?? false),
  };
  const names = Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[];
  const texts = new Map(grid.symbols.map(({ code, text }) => [code, text]));
  return {
    ...proposal,
    score: names.reduce((sum, name) => sum + WEIGHTS[name] * evidence[name], 0),
    sample: () => [rows.count, grid.cols, Array.from(grid.cells, (code) => texts.get(code))].join(),
  };
}
