import type { ReactNode } from 'react';
import { formatCount, formatPosition, plural } from '../../../shared/maze/words';
import { useAppStore } from '../../state/context';
import { LongTable } from '../../ui/long-table';
import { runAll, showScenario } from './scenarios';
import type { Drawer } from './study-state';

export function ScenarioList({ drawer, close }: { drawer: Drawer; close: ReactNode }): ReactNode {
  const store = useAppStore();
  const { name, scenarios, results, summary, selected } = drawer;
  function cellsOf(index: number): string[] {
    const { start, end, published } = scenarios[index];
    const result = results?.[index];
    const found = result
      ? [result.cost === null ? (result.problem ?? 'no path') : formatCount(result.cost), result.matches ? 'Yes' : 'No']
      : ['–', '–'];
    return [formatCount(index + 1), formatPosition(start), formatPosition(end), formatCount(published), ...found];
  }
  return (
    <div className="drawer">
      <div className="drawer-head">
        <p title={name}>
          <strong>{plural(scenarios.length, 'scenario')}</strong> · {summary || 'click one to see it'}
        </p>
        <button type="button" className="button primary" onClick={() => runAll(store.getState(), drawer)}>
          Run all
        </button>
        {close}
      </div>
      <LongTable
        label="Scenarios"
        head={['Scenario', 'Start', 'End', 'Published', 'Found', 'Matches']}
        count={scenarios.length}
        cellsOf={cellsOf}
        selected={selected}
        onSelect={(index) => showScenario(store, drawer, index)}
      />
    </div>
  );
}
