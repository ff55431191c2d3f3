import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { resultsTable, type ScenarioResult } from '../../../shared/comparing/scenarios';
import { formatTable } from '../../../shared/formats/table';
import { SCENARIO_ENDING, safeName } from '../../../shared/host/file-names';
import { formatCount, formatPosition, plural } from '../../../shared/maze/words';
import { useApp, useAppStore } from '../../state/context';
import { Checkbox } from '../../ui/fields';
import { LongTable } from '../../ui/long-table';
import { areResultsCurrent, runAll } from './run-scenarios';
import { scenarioShown, showFirstScenario, showScenario } from './scenarios';
import type { Drawer } from './study-state';

export function ScenarioList({ drawer, close }: { drawer: Drawer; close: ReactNode }): ReactNode {
  const store = useAppStore();
  const { name, scenarios } = drawer;
  useEffect(() => void (drawer.selected < 0 && showFirstScenario(store, drawer)), [store, drawer]);
  const revision = useApp((state) => state.revision);
  // It is a pass over the map, and playback draws this again and again.
  const results = useMemo(() => (areResultsCurrent(drawer) ? drawer.results : null), [drawer, revision]);
  const selected = useMemo(() => scenarioShown(drawer), [drawer, revision]);
  const [showsOnlyMisses, setShowsOnlyMisses] = useState(false);
  const all = [...scenarios.keys()];
  const misses = all.filter((index) => results && !results[index].matches);
  const listed = showsOnlyMisses && misses.length > 0 ? misses : all;

  function exportResults(results: ScenarioResult[]): void {
    const file = safeName(`${name.replace(SCENARIO_ENDING, '')} results`, 'csv');
    void store.getState().exportFile(file, formatTable(resultsTable(scenarios, results), 'csv'));
  }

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
          <strong>{plural(scenarios.length, 'scenario')}</strong> · {results ? drawer.summary : 'click one to see it'}
        </p>
        {misses.length > 0 && <Checkbox label="Only misses" value={showsOnlyMisses} onChange={setShowsOnlyMisses} />}
        {results && (
          <button type="button" className="button" onClick={() => exportResults(results)}>
            Export CSV
          </button>
        )}
        <button type="button" className="button primary" onClick={() => runAll(store.getState(), drawer)}>
          Run all
        </button>
        {close}
      </div>
      <LongTable
        label="Scenarios"
        head={['Scenario', 'Start', 'End', 'Published', 'Found', 'Matches']}
        count={listed.length}
        cellsOf={(row) => cellsOf(listed[row])}
        selected={listed.indexOf(selected)}
        onSelect={(row) => showScenario(store, drawer, listed[row])}
      />
    </div>
  );
}
