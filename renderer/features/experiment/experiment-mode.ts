import type { Mode } from '../../state/mode';
import { ExperimentPanel } from './experiment-panel';
import { ExperimentStage, loadChart } from './experiment-stage';

export const experimentMode: Mode = {
  name: 'Experiment',
  view: { tab: 'Compare', label: 'Many mazes' },
  Stage: ExperimentStage,
  Panel: ExperimentPanel,
  showsMaze: false,
  preload: loadChart,
};
