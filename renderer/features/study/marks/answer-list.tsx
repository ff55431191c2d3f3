import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTable } from '../../../../shared/formats/table';
import type { Coordinates } from '../../../../shared/marking/coordinates';
import { COORDINATES } from '../../../../shared/marking/coordinates';
import type { AnswerKind } from '../../../../shared/marking/listing';
import type { Mark } from '../../../../shared/marking/marking';
import { describeAssignment, marksTable, VERDICT_WORDS } from '../../../../shared/marking/marks-table';
import { bestWordFor } from '../../../../shared/marking/path-judge';
import { isSameMaze } from '../../../../shared/maze/maze';
import { formatCount, plural } from '../../../../shared/maze/words';
import { exerciseFileName } from '../../../../shared/puzzles/exercises';
import { useApp, useAppStore } from '../../../state/context';
import { newDoc } from '../../../state/doc-slice';
import type { AppState } from '../../../state/store';
import type { Options } from '../../../ui/fields';
import { Checkbox, optionsOf, Picker } from '../../../ui/fields';
import { LongTable } from '../../../ui/long-table';
import { chooseSearchOf, nameOfSearch, setWithOtherSearch } from './class-sets';
import { MarkDialog } from './mark-dialog';
import { changePile, deletePiles, exercisesOf, putOnTop } from './marks-state';
import type { Marking } from './use-marking';

const KINDS: Options<AnswerKind> = [
  ['path', 'Paths'],
  ['visits', 'Visits'],
];
/** The head of the list says the rest, and the CSV has it in every row. */
const IN_THE_LIST = ['Student', 'File', 'Verdict', 'Cost', 'Remarks'];

export function AnswerList({ marking }: { marking: Marking }): ReactNode {
  const store = useAppStore();
  const best = useApp((state) => bestWordFor(state.doc.hasTerrain));
  const { pile, assignment, problem, marked, retry, selected } = marking;
  const marks = marked?.marks ?? [];
  const table = marksTable(marked ?? { marks, coordinates: null }, assignment, best);
  const columns = table.head.flatMap((head, column) => (IN_THE_LIST.includes(head) ? [column] : []));
  const counts = Object.keys(VERDICT_WORDS).flatMap((verdict) => {
    const count = marks.filter((mark) => mark.verdict === verdict).length;
    return count > 0 ? ` · ${formatCount(count)}\u00a0${verdict}` : [];
  });
  const settled =
    !pile.coordinates && marked?.coordinates ? `Found: ${COORDINATES[marked.coordinates]}` : 'Find the coordinates';

  // A search that never turns back lists the same squares as a path.
  const mayBeASearch =
    pile.isKindGuessed && marks.length > 0 && marks.every(({ verdict, moves }) => verdict === 'wrong' && moves);

  const handedOut =
    assignment.solver && setWithOtherSearch(pile, { solver: assignment.solver, rules: assignment.rules });

  function cellsOf(index: number): ReactNode[] {
    const { verdict } = marks[index];
    return columns.map((column) => {
      const cell = table.rows[index][column];
      const classes: Record<string, string> = { Verdict: `verdict ${verdict}`, Student: 'whose', File: 'whose' };
      return (
        <span key={column} className={classes[table.head[column]]}>
          {cell || '–'}
        </span>
      );
    });
  }

  return (
    <div className="drawer answers">
      <div className="drawer-head">
        <p>
          <strong>{plural(pile.answers.length, 'answer')}</strong>
          {counts}
        </p>
        {retry && (
          <button type="button" className="button primary" onClick={retry}>
            Mark them
          </button>
        )}
        <button type="button" className="button" onClick={() => store.getState().showDialog(MarkDialog)}>
          <Plus />
          Add
        </button>
        <button
          type="button"
          className="button"
          disabled={!marked}
          onClick={() => store.getState().exportFile('marks.csv', formatTable(table, 'csv'))}
        >
          Export CSV
        </button>
        <button
          type="button"
          className="button icon"
          aria-label="Delete the list"
          onClick={() => deletePiles(store.getState(), [pile])}
        >
          <Trash2 />
        </button>
      </div>
      <div className="drawer-choices">
        <Picker
          label="The answers list"
          hidesLabel
          options={KINDS}
          value={pile.kind}
          onChange={(kind) => changePile(pile, { kind, isKindGuessed: false })}
        />
        <Picker<Coordinates | ''>
          label="Coordinates"
          hidesLabel
          options={[['', settled], ...optionsOf(COORDINATES)]}
          value={pile.coordinates ?? ''}
          onChange={(coordinates) => changePile(pile, { coordinates: coordinates || null })}
        />
        <Checkbox
          label="Ties must follow the rules"
          value={pile.fixesTies}
          onChange={(fixesTies) => changePile(pile, { fixesTies })}
        />
        <span className="muted">{describeAssignment(assignment, null).join(', ')}</span>
      </div>
      {mayBeASearch && <p className="about-text">This was read as a path. To check it as a search, choose Visits.</p>}
      {handedOut && (
        <div className="other-search">
          <p className="field-problem">They were handed out for {nameOfSearch(handedOut)}.</p>
          <button type="button" className="button" onClick={() => chooseSearchOf(handedOut, store.getState())}>
            Mark by that
          </button>
        </div>
      )}
      {problem && <p className="field-problem">{problem}</p>}
      <LongTable
        label="Answers"
        head={columns.map((column) => table.head[column])}
        count={marks.length}
        cellsOf={cellsOf}
        isBusy={!marked && !problem && !retry}
        selected={selected ?? undefined}
        onSelect={(index) => select(store.getState(), marking, marks[index], index)}
      />
    </div>
  );
}

/** A second click shows the search again. A student's own exercise is opened first. */
function select(state: AppState, { pile, selected }: Marking, { student }: Mark, index: number): void {
  putOnTop(pile, selected === index ? null : index);
  const exercise = exercisesOf(pile)?.find((each) => each.student === student);
  if (!exercise || isSameMaze(exercise.maze, state.doc.maze)) return;
  void state.replaceMaze({ label: null, doing: 'open the exercise' }, async ({ engine }) =>
    state.show(
      newDoc(await engine('drawable', { maze: exercise.maze }), {
        name: exerciseFileName(exercise),
        origin: 'an exercise',
      }),
    ),
  );
}
