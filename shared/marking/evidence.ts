// The one score by which readings of an answer are ranked.

import type { Maze } from '../maze/maze';
import type { Finding, Judge } from './assignment';
import { COORDINATE_IDS, type Coordinates, Squares } from './coordinates';
import type { AnswerKind, Listing, Passage } from './listing';

/** What each fact is worth. Few misreadings land on an end, more keep to the corridors, and some are even right. */
const WORTH = { end: 3, valid: 2, right: 1 };
/** What counts against a reading: counting from 1, going backward, or taking x for the row. */
const UNUSUAL = 1;
/** A reading that leads by this much is taken without asking. */
export const CLEAR_LEAD = 3;

/** A listing laid on the maze, and judged. */
export interface Candidate {
  squares: Squares;
  listing: Listing;
  finding: Finding;
  score: number;
}

export function candidatesOf({ listings }: Passage, kind: AnswerKind, maze: Maze, judge: Judge): Candidate[] {
  return listings.flatMap((listing) => {
    const { axes, pairs, assumes } = listing;
    const isExact = axes === 'exact';
    const frames = (isExact || axes === 'row-col' ? (['row-col'] as const) : COORDINATE_IDS).flatMap((coordinates) =>
      (isExact ? ([0] as const) : ([0, 1] as const)).flatMap((countsFrom) =>
        (isExact || kind === 'visits' ? [false] : [false, true]).map((isReversed) => ({
          coordinates,
          countsFrom,
          isReversed,
        })),
      ),
    );
    return frames.map((frame) => {
      const squares = new Squares(maze, listing.pairsIn?.(frame) ?? pairs, frame);
      const finding = judge.judge(squares, listing);
      const fit =
        WORTH.end * finding.endsFitting + WORTH.valid * Number(finding.isValid) + WORTH.right * Number(finding.isRight);
      const unusual =
        frame.countsFrom +
        Number(frame.isReversed) +
        (axes === 'x-y' ? { 'x-y': 0, 'x-y-up': 2, 'row-col': 3 }[frame.coordinates] : 0);
      return { squares, listing, finding, score: fit - UNUSUAL * unusual - (assumes?.doubt ?? 0) };
    });
  });
}

/** Whether a candidate's coordinates are the class's to choose. Moves have none, and `x=1, y=2` names its own. */
export function takesCoordinates({ listing }: Candidate): boolean {
  return listing.axes === null;
}

/** Those that no other clearly leads, the best first. */
export function contenders<Rival extends { score: number }>(rivals: Rival[]): Rival[] {
  const ranked = rivals.toSorted((one, other) => other.score - one.score);
  return ranked.filter(({ score }) => score > ranked[0].score - CLEAR_LEAD);
}

/** The coordinates that the class's answers together leave open, the likeliest first. `usual` are the course's own. */
export function likelyCoordinates(passages: Candidate[][], usual: Coordinates[]): Coordinates[] {
  const voters = passages.map((candidates) => candidates.filter(takesCoordinates)).filter(({ length }) => length > 0);
  const rivals = COORDINATE_IDS.map((coordinates) => {
    const bestOf = (candidates: Candidate[]): number =>
      Math.max(
        ...candidates.filter(({ squares }) => squares.frame.coordinates === coordinates).map(({ score }) => score),
      );
    return {
      coordinates,
      score: voters.reduce((sum, each) => sum + bestOf(each), usual.includes(coordinates) ? UNUSUAL : 0),
    };
  });
  return contenders(rivals).map(({ coordinates }) => coordinates);
}
