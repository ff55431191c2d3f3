import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { excessOf } from '../../../shared/comparing/compare';
import { formatExcess } from '../../../shared/comparing/describe';
import { formatCount, formatTime } from '../../../shared/maze/words';
import { nameOfSetup } from '../../../shared/solvers/setup';
import { useApp } from '../../state/context';
import { searchProblem } from '../../state/runs/run';
import { LongTable } from '../../ui/long-table';
import type { Solved } from '../../worker/jobs';
import { runnableOf } from './compare-actions';

const NO_PATH = { found: '', 'no-path': 'no path', circling: 'circles' };

function describeExcess(excess: number | null): string {
  return excess === null ? '–' : excess === 0 ? 'Yes' : `No, +${formatExcess(excess)}`;
}

const COLUMNS: Record<string, (result: Solved) => string> = {
  Moves: ({ moves, outcome }) => (moves === null ? NO_PATH[outcome] : formatCount(moves)),
  Cost: ({ cost }) => (cost === null ? '–' : formatCount(cost)),
  'Best path': (result) => describeExcess(excessOf(result)),
  Visited: ({ visited, walked }) => formatCount(visited) + (walked === null ? '' : `, in ${formatCount(walked)} moves`),
  'Largest frontier': ({ largestFrontier }) => (largestFrontier === null ? '–' : formatCount(largestFrontier)),
  Time: ({ milliseconds }) => formatTime(milliseconds),
};

export function CompareTable(): ReactNode {
  const compared = useApp(
    useShallow((state) =>
      state.settings.compared.filter((setup) => runnableOf(state).includes(setup) || searchProblem(state, setup)),
    ),
  );
  const results = useApp(({ ownRun }) => (ownRun?.kind === 'comparison' ? ownRun.results : undefined));
  function cellsOf(index: number): string[] {
    const result = results?.find(({ setup }) => setup === compared[index]);
    return [
      nameOfSetup(compared[index]),
      ...Object.values(COLUMNS).map((describe) => (result ? describe(result) : '–')),
    ];
  }
  return (
    <div className="results">
      <LongTable
        label="Comparison"
        head={['Solver', ...Object.keys(COLUMNS)]}
        count={compared.length}
        cellsOf={cellsOf}
      />
    </div>
  );
}
