import type { ReactNode } from 'react';
import { endsOf, goalRuleOf } from '../../shared/maze/goals';
import { useApp } from '../state/context';
import { Choice, optionsOf } from './fields';

/** For a maze with several ends. The choice is a part of the maze, so it is saved, and can be undone. */
export function GoalRuleChoice(): ReactNode {
  const rule = useApp((state) => goalRuleOf(state.doc.maze));
  const count = useApp((state) => endsOf(state.doc.maze).length);
  const setGoalRule = useApp((state) => state.setGoalRule);
  const options = optionsOf({ any: 'Reach any', all: 'Visit all' });
  return rule && <Choice label={`Of its ${count} goals`} value={rule} onChange={setGoalRule} options={options} />;
}
