import type { ReactNode } from 'react';
import { describeSize } from '../../shared/maze/words';
import { describeResult } from '../../shared/study/describe';
import { nameOfSetup, summariseRules } from '../../shared/study/setup';
import { useApp } from '../state/context';
import type { Doc } from '../state/doc-slice';
import { type Run, rulesOf, shownRun } from '../state/runs/run';
import { usePlayback } from '../state/runs/use-playback';

function describeRun(
  run: Run,
  phase: 'playing' | 'paused' | 'finished',
  { maze, hasTerrain, reading }: Doc,
  rules: string,
): string | null {
  if (run.kind === 'carving') return { playing: 'Carving…', paused: 'Carving: paused', finished: null }[phase];
  const names = (run.kind === 'search' ? [run.result] : run.results).map(({ setup }) => nameOfSetup(setup));
  const who = names.length > 2 ? `${names.length} solvers compared` : names.join(' against ');
  if (phase !== 'finished') return `${who}: ${phase === 'playing' ? 'searching…' : 'paused'}`;
  if (run.kind === 'comparison') return [who, rules].filter(Boolean).join(' · ');
  return describeResult(run.result, maze, hasTerrain, reading?.picture?.kind === 'free-form');
}

export function StatusLine(): ReactNode {
  const doc = useApp((state) => state.doc);
  const rules = useApp((state) => summariseRules(rulesOf(state)));
  const { name, maze, origin } = doc;
  const run = useApp(shownRun);
  const phase = usePlayback(({ isFinished, isPlaying }) =>
    isFinished ? 'finished' : isPlaying ? 'playing' : 'paused',
  );
  return (
    <div className="status" role="status">
      <span className="status-maze" title={`${name}: ${origin}`}>
        <strong>{name}</strong> · {describeSize(maze)} <span className="muted">· {origin}</span>
      </span>{' '}
      <span className="status-run">{run && phase && describeRun(run, phase, doc, rules)}</span>
    </div>
  );
}
