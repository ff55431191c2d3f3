import type { Table } from '../formats/table';
import { formatScore } from '../maze/words';
import { SOLVERS } from '../solvers/registry';
import { DEFAULT_RULES } from '../solvers/rules';
import { summariseRules } from '../solvers/setup';
import { type Assignment, fixesTies, TIE_RULES } from './assignment';
import { COORDINATES } from './coordinates';
import type { Mark, Marks, Verdict } from './marking';

export const VERDICT_WORDS: Record<Verdict, string> = {
  right: 'Right',
  wrong: 'Wrong',
  unclear: 'Unclear',
  missing: 'Missing',
};

/** The solver, and the rules that the marks went by. */
export function describeAssignment(
  assignment: Assignment,
  coordinates: Marks['coordinates'],
): [solver: string, rules: string] {
  const { solver, rules, fixed } = assignment;
  const free = TIE_RULES.filter((name) => !fixed.includes(name)).map((name) => [name, DEFAULT_RULES[name]]);
  const words = [
    summariseRules({ ...rules, ...Object.fromEntries(free) }) || 'default rules',
    fixesTies(assignment) ? 'ties fixed' : 'any ties',
    coordinates && COORDINATES[coordinates],
  ];
  return [solver ? SOLVERS[solver].name : 'Any', words.filter(Boolean).join(', ')];
}

export function marksTable(
  { marks, coordinates }: Marks,
  assignment: Assignment,
  best: 'shortest' | 'cheapest',
): Table {
  const yesOrNo = ({ verdict }: Mark, isSo: boolean): string =>
    verdict !== 'right' && verdict !== 'wrong' ? '' : isSo ? 'Yes' : 'No';
  const [solver, rules] = describeAssignment(assignment, coordinates);
  const isPath = assignment.kind === 'path';
  const columns: [head: string, isShown: boolean, cell: (mark: Mark) => string][] = [
    ['Student', marks.some(({ student }) => student), ({ student }) => student ?? ''],
    ['File', true, ({ name }) => name],
    ['Verdict', true, ({ verdict }) => VERDICT_WORDS[verdict]],
    ['Valid', isPath, (mark) => yesOrNo(mark, mark.moves !== undefined)],
    [best === 'cheapest' ? 'Cheapest' : 'Shortest', isPath, (mark) => yesOrNo(mark, mark.isShortest ?? false)],
    ['Moves', isPath, ({ moves }) => String(moves ?? '')],
    ['Cost', isPath, ({ cost }) => (cost === undefined ? '' : formatScore(cost))],
    ['Wrong step', !isPath, ({ step }) => (step === null ? '' : String(step + 1))],
    ['Solver', true, () => solver],
    ['Rules', true, () => rules],
    ['Remarks', true, ({ remark }) => remark],
  ];
  const shown = columns.filter(([, isShown]) => isShown);
  return { head: shown.map(([head]) => head), rows: marks.map((mark) => shown.map(([, , cell]) => cell(mark))) };
}
