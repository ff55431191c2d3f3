import type { Mode } from '../../state/mode';
import { compare, generateForComparing } from './compare-actions';
import { ComparePanel } from './compare-panel';
import { CompareStage } from './compare-stage';

export const compareMode: Mode = {
  name: 'Compare',
  Stage: CompareStage,
  Panel: ComparePanel,
  showsMaze: true,
  hasSizeBox: true,
  hasTimeline: () => true,
  startOwnRun: compare,
  generate: generateForComparing,
};
