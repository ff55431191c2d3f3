import { type ReactNode, useState } from 'react';
import type { Answer } from '../../../../shared/marking/marking';
import { plural } from '../../../../shared/maze/words';
import { pickFiles } from '../../../host/pick-files';
import { useAppStore } from '../../../state/context';
import { fingerprintOf } from '../../../state/fingerprint';
import { DialogFrame } from '../../../ui/dialog-frame';
import { Choice, Picker, TextArea } from '../../../ui/fields';
import { addAnswers, answersIn, pastedAnswer } from './add-answers';
import { chooseSearchOf, chooseSet, nameOfSet, pileFor, pileOfSet, setsOf } from './class-sets';
import { type ClassSet, deletePiles, exercisesOf, pileInSight, pilesOf, putOnTop, useMarks } from './marks-state';

export function MarkDialog(): ReactNode {
  const store = useAppStore();
  const marks = useMarks();
  const { classSet } = marks;
  const inReach = [pileInSight(store.getState()), pileFor(store.getState(), false), ...setsOf(marks).map(pileOfSet)];
  const unseen = pilesOf(marks).filter((pile) => !inReach.includes(pile));
  // The list keeps its order while the dialog is open.
  const [sets] = useState(() => setsOf(marks));
  const [text, setText] = useState('');
  const [against, setAgainst] = useState<'maze' | 'class'>(() => {
    const inSight = pileInSight(store.getState());
    return (inSight ? exercisesOf(inSight) : classSet) ? 'class' : 'maze';
  });

  function choose(chosen: typeof against): void {
    setAgainst(chosen);
    const pile = pileFor(store.getState(), chosen === 'class');
    if (pile) putOnTop({ ...pile, shownOn: fingerprintOf(store.getState()) }, null, pile);
  }

  function chooseClass(set: ClassSet): void {
    chooseSet(set);
    chooseSearchOf(set, store.getState());
    choose('class');
  }

  function add(answers: Answer[]): void {
    if (answers.length === 0) return;
    store.getState().showDialog(null);
    void addAnswers(store.getState(), answers, { isForClass: against === 'class' });
  }

  return (
    <DialogFrame
      title="Mark answers, or check a search"
      hasOwnFocus
      actions={[
        { label: 'Choose files…', run: async () => add(await answersIn(await pickFiles(true))) },
        { label: 'Check', run: () => add([pastedAnswer(store.getState(), text)]), disabled: text.trim() === '' },
      ]}
    >
      {classSet && (
        <Choice<typeof against>
          label="They are for"
          value={against}
          onChange={choose}
          options={[
            ['maze', 'The open maze'],
            ['class', `Each student's own (${classSet.exercises.length})`],
          ]}
        />
      )}
      {classSet && against === 'class' && sets.length > 1 && (
        <Picker
          label="Class"
          value={sets.indexOf(classSet)}
          onChange={(index) => chooseClass(sets[index])}
          options={sets.map((set, index) => [index, nameOfSet(set)])}
        />
      )}
      <TextArea
        label="A path, or the squares that your program visits"
        value={text}
        onChange={setText}
        placeholder={'(1, 1)\n(1, 2)\n(2, 1)'}
        hasFocus
      />
      <p className="about-text">
        Moves, coordinates, a maze with * on its path, a filled-in step table and a Posthoc trace all work. You can also
        paste or drop them on the window under Study.
      </p>
      {unseen.length > 0 && (
        <div className="kept-answers">
          <p className="about-text">
            Also kept: {plural(unseen.length, 'other list')} of answers. Open a maze to see its own.
          </p>
          <button type="button" className="button" onClick={() => deletePiles(store.getState(), unseen)}>
            Delete them…
          </button>
        </div>
      )}
    </DialogFrame>
  );
}
