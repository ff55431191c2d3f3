import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useApp } from '../state/context';

const DONE_NOTICE_MS = 4000;
const ICONS = { problem: <CircleAlert />, news: <Info />, done: <CircleCheck /> };

/** Floats over the stage: work in progress, and the last thing that went wrong or right. */
export function Activity(): ReactNode {
  const cancel = useApp((state) => state.cancel);
  const dismissNotice = useApp((state) => state.dismissNotice);
  const lane = useApp(({ tasks }) => Object.keys(tasks).find((each) => tasks[each]?.label) ?? '');
  const task = useApp(({ tasks }) => tasks[lane]);
  const writing = useApp((state) => state.writing[0]);
  const notice = useApp((state) => state.notice);

  useEffect(() => {
    if (notice?.kind !== 'done') return;
    const timer = setTimeout(dismissNotice, DONE_NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice, dismissNotice]);

  return (
    <div className="activity">
      {task && (
        <div className="toast patient">
          <span>{task.label}…</span>
          <progress aria-label={task.label ?? ''} value={task.progress ?? undefined} />
          <button type="button" className="button" onClick={() => cancel(lane)}>
            Cancel
          </button>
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
          {ICONS[notice.kind]}
          <span role="alert">{notice.text}</span>
          <button type="button" className="button icon" aria-label="Dismiss" onClick={dismissNotice}>
            <X />
          </button>
        </div>
      )}
    </div>
  );
}
