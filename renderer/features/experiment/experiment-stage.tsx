import './experiment.css';
import { ChartLine } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { trialsAsCsv } from '../../../shared/comparing/experiment';
import { fetchedLate } from '../../host/fetched-late';
import { useApp, useAppStore } from '../../state/context';
import { Checkbox, type Options, Picker } from '../../ui/fields';
import { late } from '../../ui/late';
import { isOutdated, showFindings, useFindings } from './experiment-actions';
import { headingsOf, type Measure, type Plotted } from './plotted';

export const loadChart = (): Promise<typeof import('./chart')> => fetchedLate(import('./chart'));
const Chart = late(async () => (await loadChart()).Chart);

const MEASURES: Options<Measure> = [
  ['visited', 'Squares visited'],
  ['milliseconds', 'Time'],
];

export function ExperimentStage(): ReactNode {
  const exportFile = useApp((state) => state.exportFile);
  const store = useAppStore();
  const { findings, plotted } = useFindings();
  const isOld = useApp(({ settings }) => findings !== null && isOutdated(findings.experiment, settings));
  useEffect(() => void showFindings(store.getState()), [store]);
  if (!findings) {
    return (
      <div className="empty">
        <ChartLine />
        <h2>One maze is only one example</h2>
        <p>Run the solvers on many mazes of each size, and see how their work grows.</p>
      </div>
    );
  }

  const [title, subtitle] = headingsOf(findings.experiment);
  const plot = (changes: Partial<Plotted>): void => useFindings.setState({ plotted: { ...plotted, ...changes } });
  return (
    <div className="findings">
      <div className="findings-head">
        <div>
          <h2>{title}</h2>
          <p className="muted">{subtitle}</p>
        </div>
        <Picker<Measure>
          label="Plot"
          hidesLabel
          value={plotted.measure}
          onChange={(measure) => plot({ measure })}
          options={MEASURES}
        />
        <Checkbox label="Log scale" value={plotted.isLog} onChange={(isLog) => plot({ isLog })} />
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
          onClick={async () => exportFile('experiment.svg', (await loadChart()).chartAsSvg({ ...findings, plotted }))}
        >
          Export chart
        </button>
      </div>
      {isOld && <p className="outdated">The choices have changed since this was run.</p>}
      <Chart {...findings} plotted={plotted} />
    </div>
  );
}
