import { type ReactNode, useState } from 'react';
import { freeFormCorridorOf } from '../../shared/formats/picture-reading';
import { missingEnds } from '../../shared/maze/maze';
import { formatCount, plural } from '../../shared/maze/words';
import { nameOfLevel, shownLevel } from '../../shared/puzzles/difficulty';
import { useApp } from '../state/context';
import { useJob } from '../state/use-job';

/** A larger maze is measured only when asked. */
const QUICK_TO_MEASURE = 10_000_000;

/** How hard the open maze is. */
export function DifficultyLine({ isBrief }: { isBrief?: boolean }): ReactNode {
  const { maze, reading } = useApp((state) => state.doc);
  const revision = useApp((state) => state.revision);
  const [askedAt, setAskedAt] = useState(-1);
  const isWanted = maze.squares.length <= QUICK_TO_MEASURE || askedAt === revision;
  const cell = freeFormCorridorOf(reading?.picture);
  const hasEnds = missingEnds(maze).length === 0;
  const difficulty = useJob(
    'difficulty',
    { label: 'Measuring the maze', doing: 'measure the maze' },
    isWanted && hasEnds ? { maze, cell } : null,
    revision,
  );
  if (!hasEnds) return null;
  if (!isWanted) {
    return (
      <button type="button" className="button" onClick={() => setAskedAt(revision)}>
        Measure its difficulty
      </button>
    );
  }
  if (!difficulty) return <p className="about-text difficulty">{difficulty === null && 'This maze has no path.'}</p>;
  const { level, length, waste } = difficulty;
  return (
    <p className="about-text difficulty">
      <strong>
        {nameOfLevel(level)}, level {shownLevel(level)}
      </strong>
      <br />
      {!isBrief &&
        `The way is ${plural(length, 'cell')} long, and ${waste < 0.5 ? 'nothing leads a person astray' : `a person goes about ${formatCount(waste)} more in vain`}.`}
    </p>
  );
}
