import type { ReactNode } from 'react';
import { formatCount, formatSize, formatTime, plural } from '../../shared/maze/words';
import { CLOCKWISE } from '../../shared/solvers/neighbour-order';
import { SOLVERS } from '../../shared/solvers/registry';
import { useApp } from '../state/context';
import { type Run, shownRun } from '../state/runs/run';
import { usePlayback } from '../state/runs/use-playback';
import type { Solved } from '../worker/jobs';

function describeResult({ solver, outcome, moves, cost, visited, milliseconds }: Solved, hasTerrain: boolean): string {
  const verdicts = {
    found: `${plural(moves ?? 0, 'move')}${hasTerrain ? `, cost ${formatCount(cost ?? 0)}` : ''}`,
    'no-path': 'no path',
    circling: 'stopped, as it would circle for ever',
  };
  return `${SOLVERS[solver].name}: ${verdicts[outcome]} · ${plural(visited, 'square')} visited · ${formatTime(milliseconds)}`;
}

function describeRun(run: Run, phase: 'playing' | 'paused' | 'finished', hasTerrain: boolean): string | null {
  if (run.kind === 'carving') return { playing: 'Carving…', paused: 'Carving: paused', finished: null }[phase];
  const names = (run.kind === 'search' ? [run.result] : run.results).map(({ solver }) => SOLVERS[solver].name);
  const who = names.length > 2 ? `${names.length} solvers compared` : names.join(' against ');
  if (phase !== 'finished') return `${who}: ${phase === 'playing' ? 'searching…' : 'paused'}`;
  // The order chosen under Study holds on every tab.
  const ordered = run.settings.order === CLOCKWISE ? '' : ` · order ${run.settings.order}`;
  return (run.kind === 'search' ? describeResult(run.result, hasTerrain) : who) + ordered;
}

export function StatusLine(): ReactNode {
  const { name, maze, origin, hasTerrain } = useApp((state) => state.doc);
  const run = useApp(shownRun);
  const phase = usePlayback(({ isFinished, isPlaying }) =>
    isFinished ? 'finished' : isPlaying ? 'playing' : 'paused',
  );
  return (
    <div className="status" role="status">
      <span className="status-maze" title={`${name}: ${origin}`}>
        <strong>{name}</strong> · {formatSize(maze)} <span className="muted">· {origin}</span>
      </span>{' '}
      <span className="status-run">{run && phase && describeRun(run, phase, hasTerrain)}</span>
    </div>
  );
}
