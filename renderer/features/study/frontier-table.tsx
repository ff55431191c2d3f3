import { type ReactNode, useRef } from 'react';
import { NOWHERE, positionOf } from '../../../shared/maze/maze';
import { formatCount, formatPosition } from '../../../shared/maze/words';
import { SOLVERS } from '../../../shared/solvers/registry';
import type { Inspection, SquareFacts } from '../../../shared/study/inspect';
import { useApp } from '../../state/context';
import { useInspection } from '../../state/runs/use-inspection';
import { usePlayback } from '../../state/runs/use-playback';
import { TableHead } from '../../ui/table-head';

const PLACES = ['Next', '2nd', '3rd'];

/** While a run is paused: the current square, and the squares that will be taken next. */
export function FrontierTable(): ReactNode {
  const maze = useApp((state) => state.doc.maze);
  const solverId = useApp((state) => state.search?.result.solver);
  const isPaused = usePlayback(({ isPlaying, isFinished, step }) => !isPlaying && !isFinished && step > 0) === true;
  const fresh = useInspection('frontier', 0, NOWHERE, isPaused);
  // The last answer stays, dimmed, until the next one comes, so that stepping does not flicker.
  const last = useRef<Inspection | null>(null);
  last.current = isPaused ? (fresh ?? last.current) : null;
  const inspection = last.current;
  if (!solverId || !inspection?.current)
    return <p className="about-text">Pause a run, or step through it, to see which squares are next.</p>;

  const { frontier, scores = [] } = SOLVERS[solverId];
  const row = (name: string, { square, scores: values }: SquareFacts): ReactNode => (
    <tr key={name}>
      <th scope="row">{name}</th>
      <td>{formatPosition(positionOf(maze, square))}</td>
      {scores.map((score) => (
        <td key={score}>{formatCount(values[score] ?? 0)}</td>
      ))}
    </tr>
  );
  return (
    <table className="frontier" aria-busy={!fresh}>
      <caption>{frontier ? `The ${frontier}, in order` : 'It keeps no list of squares'}</caption>
      <TableHead names={['', 'Square', ...scores]} />
      <tbody>
        {row('Current', inspection.current)}
        {frontier && inspection.waiting.map((facts, index) => row(PLACES[index] ?? `${index + 1}th`, facts))}
        {frontier && inspection.hasMoreWaiting && (
          <tr>
            <td className="muted" colSpan={2 + scores.length}>
              and more
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
