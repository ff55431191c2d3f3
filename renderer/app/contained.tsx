import { type ReactNode, useEffect } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { messageOf } from '../../shared/maze/words';
import { NotFetched } from '../host/fetched-late';
import { useAppStore } from '../state/context';
import { reload } from './reload';

function Failure({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  const store = useAppStore();
  const [label, retry] =
    error instanceof NotFetched ? ['Reload', () => reload(store.getState())] : ['Try again', resetErrorBoundary];
  return (
    <div className="empty" role="alert">
      <h2>This part has stopped</h2>
      <p>{messageOf(error)}</p>
      <button type="button" className="button" onClick={retry}>
        {label}
      </button>
    </div>
  );
}

/** Keeps a failure in one part of the window from taking the rest, and the unsaved work with it. */
export function Contained({ children }: { children: ReactNode }): ReactNode {
  return <ErrorBoundary FallbackComponent={Failure}>{children}</ErrorBoundary>;
}

/** The same for dialogs, which close and leave a notice. */
export function ContainedDialogs({ children }: { children: ReactNode }): ReactNode {
  const store = useAppStore();
  function Closing({ error, resetErrorBoundary }: FallbackProps): ReactNode {
    useEffect(() => {
      store.getState().question?.settle(null);
      store.setState({ Dialog: null, reviewing: null });
      store.getState().tell('problem', `The dialog has stopped. ${messageOf(error)}`);
      resetErrorBoundary();
    });
    return null;
  }
  return <ErrorBoundary FallbackComponent={Closing}>{children}</ErrorBoundary>;
}
