import { ArrowBigRight, Baby, CloudFog, Footprints, Lightbulb, RotateCcw, Star, Timer } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { cssColour } from '../../../shared/drawing/theme';
import { endsOf, goalRuleOf } from '../../../shared/maze/goals';
import { isGrid } from '../../../shared/maze/maze';
import { formatCount } from '../../../shared/maze/words';
import { useTheme } from '../../canvas/use-theme';
import { useApp, useAppStore, useField, useSetting } from '../../state/context';
import { DifficultyLine } from '../../ui/difficulty-line';
import { LookChoice } from '../../ui/maze-fields';
import { makeNextMaze, restart, showHint, useGame } from './game';
import { stopwatch } from './stopwatch';

/** The most moves, against the fewest, for one, two and three stars. */
const STAR_RATIOS = [Number.POSITIVE_INFINITY, 2, 1.25];

export function PlayPanel(): ReactNode {
  const store = useAppStore();
  const { walk, best } = useGame();
  const theme = useTheme();
  const { maze, reading } = useApp((state) => state.doc);
  const look = useField('playLook');
  const [hasFog, setFog] = useSetting('hasFog');
  const inMoves = (count: number): number => Math.round(count / (walk?.corridor ?? 1));
  const moves = inMoves((walk?.steps.length ?? 1) - 1);
  const goals = endsOf(maze).length;
  const stars = best ? STAR_RATIOS.filter((ratio) => moves <= ratio * inMoves(best.moves)).length : 0;
  return (
    <>
      <section className="scoreboard main">
        <p title="Time">
          <Timer role="img" aria-label="Time" />
          <Clock />
        </p>
        <p title="Moves">
          <Footprints role="img" aria-label="Moves" />
          {formatCount(moves)}
        </p>
      </section>
      {walk && !best && goalRuleOf(maze) === 'all' && (
        <p className="goals-left main">
          Visit every goal: {goals - walk.endsLeft.size} of {goals}
        </p>
      )}
      {best && (
        <section className="finish main" role="alert">
          <div className="stars" role="img" aria-label={`${stars} of 3 stars`}>
            {STAR_RATIOS.map((ratio, index) => (
              <Star key={ratio} className={index < stars ? 'earned' : undefined} />
            ))}
          </div>
          <ul className="legend">
            <li>
              <span className="swatch" style={{ background: cssColour(theme.path) }} />
              You: {formatCount(moves)}
            </li>
            <li>
              <span className="swatch" style={{ background: cssColour(theme.pointer) }} />
              Shortest: {formatCount(inMoves(best.moves))}
            </li>
          </ul>
        </section>
      )}
      <section>
        <div className="play-buttons main">
          <button
            type="button"
            className="button"
            disabled={!walk || walk.isFinished}
            onClick={() => showHint(store.getState())}
          >
            <Lightbulb />
            Hint
          </button>
          <button type="button" className="button" aria-pressed={hasFog} onClick={() => setFog(!hasFog)}>
            <CloudFog />
            Fog
          </button>
          <button type="button" className="button" onClick={() => restart(store.getState())}>
            <RotateCcw />
            Again
          </button>
          <button type="button" className="button" onClick={() => makeNextMaze(store.getState(), 'easier')}>
            <Baby />
            Easier
          </button>
          <button
            type="button"
            className={best ? 'button primary' : 'button'}
            ref={(button) => void (best && button?.focus())}
            onClick={() => makeNextMaze(store.getState(), 'harder')}
          >
            <ArrowBigRight />
            Next
          </button>
        </div>
        <p className="about-text">Drag the face, or use the arrow keys.</p>
        {!reading?.picture && <LookChoice {...look} hasBlocks={isGrid(maze)} />}
        <DifficultyLine isBrief />
      </section>
    </>
  );
}

function Clock(): ReactNode {
  const [seconds, setSeconds] = useState(stopwatch.seconds);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(stopwatch.seconds), 200);
    return () => clearInterval(timer);
  }, []);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
