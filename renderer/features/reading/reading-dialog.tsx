import './reading-dialog.css';
import type { ReactNode } from 'react';
import { useApp } from '../../state/context';
import type { Review } from '../../state/files/open-slice';
import { sourceName } from '../../state/files/read-source';
import { DialogFrame } from '../../ui/dialog-frame';
import { problemOf } from '../../ui/fields';
import { mazesToPickFrom, PictureChoices } from './picture-choices';
import { Preview } from './preview';
import { SymbolChoices } from './symbol-choices';

export function ReadingDialog(): ReactNode {
  const review = useApp((state) => state.reviewing);
  return review && <Reviewing {...review} />;
}

function Reviewing(review: Review): ReactNode {
  const { source, reason, reading, choices, outcome } = review;
  const change = useApp((state) => state.changeReading);
  const finish = useApp((state) => state.finishReview);
  const [first, ...others] = mazesToPickFrom(review);
  const pick = useApp((state) => state.pickMaze);
  const open = first
    ? { label: 'Open the First', run: () => pick(first.at) }
    : { label: 'Open', run: () => finish(true), disabled: 'problem' in outcome };
  const name = 'pasted' in source ? 'the pasted text' : sourceName(source).replace(/^Pasted/, 'the pasted');
  return (
    <DialogFrame
      title={first ? `Which of these ${others.length + 1} mazes?` : `How should ${name} be read?`}
      isWide
      actions={[open]}
      onCancel={() => finish(false)}
    >
      {reason && reason !== problemOf(outcome) && <p>{reason}</p>}
      {'bytes' in source ? (
        <PictureChoices source={source} review={review} change={change} />
      ) : (
        <div className="with-preview">
          {reading && <SymbolChoices reading={reading} choices={choices} change={change} />}
          <Preview outcome={outcome} />
        </div>
      )}
    </DialogFrame>
  );
}
