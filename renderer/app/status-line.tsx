import type { ReactNode } from 'react';
import { describeResult } from '../../shared/comparing/describe';
import { describeSize } from '../../shared/maze/shapes';
import { changedRules, DEFAULT_RULES } from '../../shared/solvers/rules';
import { nameOfSetup } from '../../shared/solvers/setup';
import { useApp } from '../state/context';
import { type Doc, isUnsaved } from '../state/doc-slice';
import { movedEnds } from '../state/picture-slice';
import { chosenRules, type Run, rulesSummaryOf, shownRun } from '../state/runs/run';
import { usePlayback } from '../state/runs/use-playback';

function describeRun(
  run: Run,
  phase: 'playing' | 'paused' | 'finished',
  { maze, hasTerrain, reading }: Doc,
): string | null {
  if (run.kind === 'replay') return { playing: `${run.doing}…`, paused: `${run.doing}: paused`, finished: null }[phase];
  const names = (run.kind === 'search' ? [run.result] : run.results).map(({ setup }) => nameOfSetup(setup));
  const who = names.length > 2 ? `${names.length} solvers compared` : names.join(' against ');
  if (phase !== 'finished') return `${who}: ${phase === 'playing' ? 'searching…' : 'paused'}`;
  if (run.kind === 'comparison') return who;
  return describeResult(run.result, maze, hasTerrain, reading?.picture?.kind === 'free-form');
}

/** Once it is edited, a maze is no longer what its seed gives or its file holds. */
function originOf({ doc }: { doc: Doc }): string {
  if (isUnsaved({ doc }) && doc.savedVersion !== null) return 'edited';
  const found = doc.reading?.endsFound;
  return found && movedEnds(doc).length > 0 ? doc.origin.replace(found, 'ends as you placed them') : doc.origin;
}

export function StatusLine(): ReactNode {
  const doc = useApp((state) => state.doc);
  const origin = useApp(originOf);
  const onlyNamesMaze = useApp((state) => state.mode.onlyNamesMaze);
  const run = useApp(shownRun);
  const phase = usePlayback(({ isFinished, isPlaying }) =>
    isFinished ? 'finished' : isPlaying ? 'playing' : 'paused',
  );
  return (
    <div className="status" role="status">
      <span className="status-maze" title={`${doc.name}: ${origin}`}>
        <strong>{doc.name}</strong>
        {!onlyNamesMaze && (
          <>
            {' '}
            · {describeSize(doc.maze)} <span className="muted">· {origin}</span>
          </>
        )}
      </span>{' '}
      <span className="status-run">{run && phase && describeRun(run, phase, doc)}</span>
      {run && run.kind !== 'replay' && <RulesNote />}
    </div>
  );
}

/** Rules that were set under Study hold on the other tabs too, so they stand beside every result. */
function RulesNote(): ReactNode {
  const rules = useApp(rulesSummaryOf);
  const areChosen = useApp(({ settings }) => changedRules(chosenRules(settings)).length > 0);
  const chooseRules = useApp((state) => state.chooseRules);
  if (!rules) return null;
  return (
    <span className="rules-note">
      <span className="rules-summary" title={rules}>
        {rules}
      </span>
      {areChosen && (
        <button type="button" onClick={() => chooseRules(DEFAULT_RULES)}>
          Use the default rules
        </button>
      )}
    </span>
  );
}
