import { markAnswers } from '../../shared/marking/marking';
import { DEFAULT_RULES } from '../../shared/solvers/rules';

export const assignmentOf = (changes) => ({
  kind: 'path',
  solver: null,
  rules: DEFAULT_RULES,
  fixed: [],
  coordinates: null,
  ...changes,
});

export const answerOf = (text, name = 'answer.txt') => ({
  name,
  bytes: typeof text === 'string' ? new TextEncoder().encode(text) : text,
});

export function marksOf(maze, texts, changes) {
  return markAnswers(
    texts.map((text) => ({ ...answerOf(text), maze })),
    assignmentOf(changes),
  ).marks;
}

export const said = ({ verdict, remark }) => `${verdict}: ${remark}`.trim();
