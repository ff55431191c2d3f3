import type { ReactNode } from 'react';
import { formatCount, formatSize, formatTime, plural } from '../../shared/maze/words';
import { CLOCKWISE } from '../../shared/solvers/neighbour-order';
import { SOLVERS } from '../../shared/solvers/registry';
import { useApp } from '../state/context';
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

export function StatusLine(): ReactNode {
  const { name, maze, origin, hasTerrain } = useApp((state) => state.doc);
  const results = useApp((state) => state.run?.results);
  const order = useApp((state) => state.run?.settings.order ?? CLOCKWISE);
  const phase = usePlayback(({ isFinished, isPlaying }) =>
    isFinished ? 'finished' : isPlaying ? 'playing' : 'paused',
  );

  function describeRun(): string | null {
    if (!results) return null;
    const names = results.map(({ solver }) => SOLVERS[solver].name);
    const who = names.length > 2 ? `${names.length} solvers compared` : names.join(' against ') || 'Carving';
    if (phase === 'paused') return `${who}: paused`;
    if (phase === 'playing') return results.length > 0 ? `${who}: searching…` : 'Carving…';
    if (results.length === 0) return null;
    // The order chosen under Study holds on every tab.
    const ordered = order === CLOCKWISE ? '' : ` · order ${order}`;
    return (results.length === 1 ? describeResult(results[0], hasTerrain) : who) + ordered;
  }

  return (
    <div className="status" role="status">
      <span className="status-maze" title={`${name}: ${origin}`}>
        <strong>{name}</strong> · {formatSize(maze)} <span className="muted">· {origin}</span>
      </span>{' '}
      <span className="status-run">{describeRun()}</span>
    </div>
  );
}
