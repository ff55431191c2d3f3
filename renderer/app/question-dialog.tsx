import { type ReactNode, useState } from 'react';
import { useApp } from '../state/context';
import type { AppState } from '../state/store';
import { DialogFrame } from '../ui/dialog-frame';
import { Picker, TextBox } from '../ui/fields';

export function QuestionDialog(): ReactNode {
  const question = useApp((state) => state.question);
  return question && <Asking key={question.title} {...question} />;
}

function Asking({
  title,
  text,
  answers,
  name: suggestion,
  names,
  settle,
}: NonNullable<AppState['question']>): ReactNode {
  const [name, setName] = useState(suggestion ?? '');
  const isTyped = suggestion !== undefined && !names;
  const actions = answers.map((answer) => ({ label: answer, run: () => settle({ answer, name }) }));
  return (
    <DialogFrame title={title} role="alertdialog" actions={actions} onCancel={() => settle(null)} hasOwnFocus={isTyped}>
      {text && <p>{text}</p>}
      {names && (
        <Picker<string>
          label="File"
          value={name}
          onChange={setName}
          options={names.map((each) => [each, each] as const)}
        />
      )}
      {isTyped && <TextBox label="Name" value={name} onChange={setName} focusCount={1} />}
    </DialogFrame>
  );
}
