import type { Mode } from '../../state/mode';
import { compare, generateForComparing } from './compare-actions';
import { ComparePanel } from './compare-panel';
import { CompareStage } from './compare-stage';

export const compareMode: Mode = {
  name: 'Compare',
  view: { tab: 'Compare', label: 'One maze' },
  Stage: CompareStage,
  Panel: ComparePanel,
  showsMaze: true,
  sizeBox: 'cells',
  hasTimeline: () => true,
  startOwnRun: compare,
  generate: generateForComparing,
};
