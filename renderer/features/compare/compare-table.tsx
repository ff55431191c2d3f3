import type { ReactNode } from 'react';
import { formatCount, formatTime } from '../../../shared/maze/words';
import { SOLVERS } from '../../../shared/solvers/registry';
import { useApp } from '../../state/context';
import { TableHead } from '../../ui/table-head';
import type { Solved } from '../../worker/jobs';

const NO_PATH = { found: '', 'no-path': 'no path', circling: 'circles' };

const COLUMNS: Record<string, (result: Solved) => string> = {
  Moves: ({ moves, outcome }) => (moves === null ? NO_PATH[outcome] : formatCount(moves)),
  Cost: ({ cost }) => (cost === null ? '–' : formatCount(cost)),
  Visited: ({ visited }) => formatCount(visited),
  'Largest frontier': ({ largestFrontier }) => formatCount(largestFrontier),
  Time: ({ milliseconds }) => formatTime(milliseconds),
  'Best path': ({ isBest }) => (isBest === null ? '–' : isBest ? 'Yes' : 'No'),
};

export function CompareTable(): ReactNode {
  const compared = useApp((state) => state.settings.compared);
  const results = useApp(({ ownRun }) => (ownRun?.kind === 'comparison' ? ownRun.results : undefined));
  return (
    <table className="results" aria-label="Comparison">
      <TableHead names={['Solver', ...Object.keys(COLUMNS)]} />
      <tbody>
        {compared.map((id) => {
          const result = results?.find(({ solver }) => solver === id);
          return (
            <tr key={id}>
              <th scope="row">{SOLVERS[id].name}</th>
              {Object.entries(COLUMNS).map(([name, describe]) => (
                <td key={name}>{result ? describe(result) : '–'}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
