import { type ReactNode, useRef } from 'react';
import { explainEnd, explainStep, pseudocodeOf, takesNext } from '../../../shared/inspecting/explain';
import { type Inspection, MAX_WAITING_LISTED } from '../../../shared/inspecting/inspect';
import { positionOf } from '../../../shared/maze/geometry';
import { formatCount, formatPosition } from '../../../shared/maze/words';
import { SOLVERS } from '../../../shared/solvers/registry';
import { isTour } from '../../../shared/solvers/task';
import { useApp } from '../../state/context';
import { useInspection } from '../../state/runs/use-inspection';
import { usePlayback } from '../../state/runs/use-playback';
import { LongTable } from '../../ui/long-table';
import { useSpoken } from '../../ui/spoken';

const NO_NODES: number[] = [];
/** A playing run is listed only this far, as nobody can scroll it. */
const LISTED_WHILE_PLAYING = 40;

/** Keeps each (row, column) and each formula on one line. */
const unbroken = (words: string): string => words.replaceAll(/(?<=\d,) (?=\d)| (?=[=+×] )|(?<= [=+×]) /g, '\u00a0');

/** The pseudocode, a sentence about this step, and the frontier after it. */
export function StepView(): ReactNode {
  const maze = useApp((state) => state.doc.maze);
  const result = useApp((state) => state.search?.result);
  const isPlaying = usePlayback((playback) => playback.isPlaying);
  const step = usePlayback((playback) => (playback.isFinished ? Number.POSITIVE_INFINITY : playback.step)) ?? 0;
  const fresh = useInspection('frontier', 0, NO_NODES, isPlaying ? LISTED_WHILE_PLAYING : MAX_WAITING_LISTED);
  // The last answer stays, dimmed, until the next one comes, so that stepping does not flicker.
  const last = useRef<{ inspection: Inspection; step: number; result: unknown } | null>(null);
  if (fresh) last.current = { inspection: fresh, step, result };
  else if (isPlaying || last.current?.result !== result) last.current = null;
  const isOver = last.current?.step === Number.POSITIVE_INFINITY;
  const sentence =
    result &&
    last.current &&
    (isOver
      ? explainEnd(result)
      : explainStep(result.solver, result.rules, maze, last.current.inspection, last.current.step));
  useSpoken(isPlaying ? null : sentence);
  if (!result) return null;

  const { solver, rules } = result;
  const { frontier, scores = [] } = SOLVERS[solver];
  const inspection = last.current?.inspection;
  const rows = inspection ? [...(inspection.current ? [inspection.current] : []), ...inspection.waiting] : [];
  const firstWaiting = rows.length - (inspection?.waiting.length ?? 0);
  const hasNext = last.current && !isOver && takesNext(solver, last.current.inspection, last.current.step);
  const nameOf = (index: number): string =>
    index < firstWaiting
      ? 'Current'
      : index === firstWaiting && hasNext
        ? 'Next'
        : formatCount(index - firstWaiting + 1);
  const cellsOf = (index: number): string[] => [
    nameOf(index),
    formatPosition(positionOf(maze, rows[index].node)),
    ...scores.map((score) => formatCount(rows[index].scores[score] ?? 0)),
  ];
  const unlisted = inspection && !isPlaying ? inspection.waitingCount - inspection.waiting.length : 0;
  return (
    <>
      <pre className="pseudocode">{unbroken(pseudocodeOf(solver, rules).join('\n'))}</pre>
      <p className="sentence main" aria-busy={!fresh && !isPlaying}>
        {sentence ? unbroken(sentence) : 'Pause the run to see inside it.'}
      </p>
      {inspection && frontier && (
        <>
          <p className="about-text frontier-count">
            {isTour(maze) && !isOver && <strong>Goal {formatPosition(positionOf(maze, inspection.ends[0]))} · </strong>}
            {inspection.bound !== null && <strong>Bound {formatCount(inspection.bound)} · </strong>}
            The {frontier} holds {formatCount(inspection.waitingCount)}
            {unlisted > 0 && `, of which the last ${formatCount(unlisted)} are not listed`}
          </p>
          <LongTable
            label="Frontier"
            head={['', 'Square', ...scores]}
            count={rows.length}
            selected={firstWaiting - 1}
            isBusy={!fresh}
            cellsOf={cellsOf}
            fitsWidth
          />
        </>
      )}
    </>
  );
}
