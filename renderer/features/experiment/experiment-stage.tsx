import { useAppStore } from '../../state/context';
import { showFindings } from './experiment-actions';
import './experiment.css';
import { ChartLine } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { trialsAsCsv } from '../../../shared/comparing/experiment';
import { GENERATORS } from '../../../shared/generators/registry';
import { plural } from '../../../shared/maze/words';
import { useApp } from '../../state/context';
import { type Options, Picker } from '../../ui/fields';
import type { Measure } from './chart';
import { useFindings } from './experiment-actions';

export const loadChart = (): Promise<typeof import('./chart')> => import('./chart');
const Chart = lazy(() => loadChart().then(({ Chart }) => ({ default: Chart })));

const MEASURES: Options<Measure> = [
  ['visited', 'Squares visited'],
  ['milliseconds', 'Time'],
];

export function ExperimentStage(): ReactNode {
  const exportFile = useApp((state) => state.exportFile);
  const store = useAppStore();
  const { findings } = useFindings();
  useEffect(() => void showFindings(store.getState()), [store]);
  const [measure, setMeasure] = useState<Measure>('visited');
  if (!findings) {
    return (
      <div className="empty">
        <ChartLine />
        <h2>One maze is only one example</h2>
        <p>Run the solvers on many mazes of each size, and see how their work grows.</p>
      </div>
    );
  }

  const { generator, loops, terrain, seeds } = findings.experiment;
  return (
    <div className="findings">
      <div className="findings-head">
        <div>
          <h2>
            {GENERATORS[generator].name} mazes, {loops > 0 ? `${loops}% loops` : 'no loops'}
            {terrain && ', terrain'}
          </h2>
          <p className="muted">Median and range of {plural(seeds, 'seed')}</p>
        </div>
        <Picker<Measure> label="Plot" hidesLabel value={measure} onChange={setMeasure} options={MEASURES} />
        <button
          type="button"
          className="button"
          onClick={() => exportFile('experiment.csv', trialsAsCsv(findings.trials))}
        >
          Export CSV
        </button>
        <button
          type="button"
          className="button"
          onClick={async () => exportFile('experiment.svg', (await loadChart()).chartAsSvg({ ...findings, measure }))}
        >
          Export chart
        </button>
      </div>
      <Suspense>
        <Chart {...findings} measure={measure} />
      </Suspense>
    </div>
  );
}
