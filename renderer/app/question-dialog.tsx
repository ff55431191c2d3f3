import { type ReactNode, useState } from 'react';
import { useApp } from '../state/context';
import type { AppState } from '../state/store';
import { DialogFrame } from '../ui/dialog-frame';
import { TextBox } from '../ui/fields';

export function QuestionDialog(): ReactNode {
  const question = useApp((state) => state.question);
  return question && <Asking key={question.title} {...question} />;
}

function Asking({ title, text, answers, name: suggestion, settle }: NonNullable<AppState['question']>): ReactNode {
  const [name, setName] = useState(suggestion ?? '');
  const actions = answers.map((answer) => ({ label: answer, run: () => settle({ answer, name }) }));
  return (
    <DialogFrame
      title={title}
      role="alertdialog"
      actions={actions}
      onCancel={() => settle(null)}
      hasOwnFocus={suggestion !== undefined}
    >
      <p>{text}</p>
      {suggestion !== undefined && <TextBox label="Name" value={name} onChange={setName} focusCount={1} />}
    </DialogFrame>
  );
}
