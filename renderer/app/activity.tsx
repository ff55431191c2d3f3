import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useApp, useAppStore } from '../state/context';
import { CommandButton } from '../ui/command-button';

const DONE_NOTICE_MS = 4000;

/** Floats over the stage: work in progress, and the last thing that went wrong or right. */
export function Activity(): ReactNode {
  const store = useAppStore();
  const task = useApp(({ tasks }) =>
    [tasks.maze, tasks.run, tasks.export, tasks.experiment, tasks.worksheet].find((each) => each?.label),
  );
  const writing = useApp((state) => state.writing[0]);
  const notice = useApp((state) => state.notice);

  useEffect(() => {
    if (notice?.kind !== 'done') return;
    const timer = setTimeout(() => store.setState({ notice: null }), DONE_NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice, store]);

  return (
    <div className="activity">
      {task && (
        <div className="toast patient">
          <span>{task.label}…</span>
          <progress aria-label={task.label ?? ''} value={task.progress ?? undefined} />
          <CommandButton id="cancel" />
        </div>
      )}
      {writing && (
        <div className="toast patient">
          <span>Saving {writing}…</span>
          <progress aria-label={`Saving ${writing}`} />
        </div>
      )}
      {notice && (
        <div className={`toast ${notice.kind}`}>
          {notice.kind === 'problem' ? <CircleAlert /> : <CircleCheck />}
          <span role="alert">{notice.text}</span>
          <button
            type="button"
            className="button icon"
            aria-label="Dismiss"
            onClick={() => store.setState({ notice: null })}
          >
            <X />
          </button>
        </div>
      )}
    </div>
  );
}
