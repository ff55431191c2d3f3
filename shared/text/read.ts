// Reads a text as a maze. A format that names itself is read as it says. Any other text is read by evidence: every
// reader in `readers.ts` proposes what it can account for, and `evidence.ts` ranks the proposals.

import { DAT_ROLES } from '../formats/alphabet';
import { interpret } from '../formats/interpret';
import { isOurJson, readJson } from '../formats/json';
import type { Choices, Opened, Question, TextPlan, Unopened } from '../formats/reading';
import { NotAMaze, orProblem, Prose } from '../formats/reading';
import type { Parsed } from '../formats/symbol-grid';
import { plural } from '../maze/words';
import { blocksIn, isFiller, linesOutside, withoutLabel } from './captions';
import type { Trailer } from './dat';
import { datKindOf, isOurCsv, withoutTrailer } from './dat';
import { decodeText } from './decode';
import { rank, rivalOf } from './evidence';
import { gridReader } from './grid-reader';
import { COMMAS } from './layouts';
import { mazProposals } from './micromouse';
import { parseMovingAi } from './moving-ai';
import type { Proposal } from './proposal';
import { Misfit } from './proposal';
import { DAT_READERS, READERS, readVerbatim } from './readers';
import type { Rows } from './rows';
import { every, linesOf, placeOf, within } from './rows';
import { cropped, symbolGridOf } from './rows-to-symbols';

const SCENARIO_LIST = /^\s*(version .*\s+)?\d+\W.*\.map(?:[ \t,;]+\d+){7}/;

/** Goes by content alone, and never throws on bad input. */
export function readText(bytes: Uint8Array, choices: Choices): Opened | Unopened {
  return orProblem(() => {
    const binary = mazProposals(bytes);
    if (binary.length > 0) return openBest(binary, linesOf(''), choices, {});
    const file = decodeText(bytes);
    if (isOurJson(file)) return readJson(file);
    if (SCENARIO_LIST.test(file.slice(0, 1000)))
      throw new NotAMaze('It lists scenarios. Open it as a file whose name ends in .scen, with its map beside it.');
    const { text, ...trailer } = withoutTrailer(file);
    const lines = linesOf(text);
    const map = parseMovingAi(lines);
    return map ? interpret(map, choices) : openBest(proposalsFor(text, lines, choices), lines, choices, trailer);
  });
}

function proposalsFor(text: string, lines: Rows, choices: Choices): Proposal[] {
  const { from, to } = choices.lines ?? { from: 0, to: lines.count };
  if (choices.lines && (from >= to || from < 0 || to > lines.count))
    throw new NotAMaze(`Choose lines from 1 to ${lines.count}, the first not after the last.`);
  const dat = choices.lines ? null : datKindOf(text, lines);
  const source = {
    lines: within(lines, { from, to }),
    isAllGrid: Boolean(choices.lines) || dat === 'exact',
    emptyLines: choices.emptyLines,
  };
  if (dat === 'exact') return readVerbatim(source).map((each) => ({ ...each, roles: DAT_ROLES }));
  if (choices.verbatim) return readVerbatim(source);
  const own = dat ? DAT_READERS : isOurCsv(text, source.lines) ? [gridReader(COMMAS)] : null;
  const bare = withoutLabel(source.lines);
  const proposals = (own ?? READERS).flatMap((read) =>
    read({ ...source, lines: bare?.lines ?? source.lines, isAllRows: own !== null }),
  );
  if (!bare) return proposals;
  const problem = `Line ${from + bare.line + 1} could be a caption, or a label and the first row.`;
  const question = bare.isSure || choices.lines ? undefined : ({ problem, settledBy: 'lines' } as const);
  return proposals.map((each) => ({
    ...each,
    question: question ?? each.question,
    notes: ['label skipped', ...(each.notes ?? [])],
  }));
}

function openBest(proposals: Proposal[], lines: Rows, choices: Choices, trailer: Trailer): Opened | Unopened {
  const ranked = rank(proposals);
  const notations = [...new Map(ranked.map(({ id, format }) => [id, format]))];
  const chosen = ranked.filter(({ id }) => id === (choices.notation ?? id));
  if (ranked.length > 0 && chosen.length === 0)
    throw new NotAMaze(
      `It cannot be read as “${choices.notation}”. It can as ${notations.map(([id]) => id).join(', ')}.`,
    );

  let failure: NotAMaze | undefined;
  for (const [place, proposal] of chosen.entries()) {
    const rival = rivalOf(proposal, chosen.slice(place + 1));
    const doubt = rival && questionBetween(proposal, rival);
    try {
      return interpret(
        parsedFrom({ ...proposal, question: doubt ?? proposal.question }, lines, notations, choices, trailer),
        choices,
      );
    } catch (error) {
      // It was ranked by a sample of its rows, and the rest may not fit.
      if (!(error instanceof Misfit || error instanceof Prose)) throw error;
      if (error instanceof Prose) failure ??= error;
    }
  }
  if (failure) throw failure;
  throw every(lines, isFiller) ? new NotAMaze('It is empty.') : new Prose('No line of it is a row of squares.');
}

function questionBetween(best: Proposal, rival: Proposal): Question {
  const linesOfIt = ({ lines: { from, to } }: Proposal): string => `lines ${from + 1} to ${to}`;
  if (best.id !== rival.id)
    return { problem: `It could be read as ${best.format}, or as ${rival.format}.`, settledBy: 'notation' };
  const [one, other] = [best, rival].map(linesOfIt);
  const problem =
    one === other ? `The spaces in ${one} could be squares, or a margin.` : `Its maze could be ${one}, or ${other}.`;
  return { problem, settledBy: 'lines' };
}

function parsedFrom(
  proposal: Proposal,
  lines: Rows,
  notations: TextPlan['notations'],
  choices: Choices,
  { goals, hasMoves }: Trailer,
): Parsed {
  if (proposal.fault) throw new NotAMaze(proposal.fault);
  const { rows, cols } = cropped(proposal.rows, proposal.isVerbatim === true);
  const skipped = linesOutside(lines, proposal.lines) + Number(hasMoves ?? false);
  const blocks = choices.lines || proposal.emptyLines ? blocksIn(lines) : [];
  return {
    grid: symbolGridOf(rows, cols, proposal.textOf),
    format: proposal.format,
    notes: [...(skipped > 0 ? [`${plural(skipped, 'line')} around the grid skipped`] : []), ...(proposal.notes ?? [])],
    question: proposal.question,
    verbatim: proposal.isVerbatim,
    isTranscribed: proposal.isTranscribed,
    roles: proposal.roles,
    goals: goals ?? 'any',
    locate: (row, col, symbol) => placeOf(lines, rows.lineOf(row), col, symbol),
    text: {
      lineCount: lines.count,
      lines: proposal.lines,
      emptyLines: proposal.emptyLines ?? 'skip',
      blocks: proposal.emptyLines || blocks.length > 1 ? blocks : [],
      notation: proposal.id,
      notations,
    },
  };
}
