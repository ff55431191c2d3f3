import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';

/** A part whose code is loaded when it is first shown. React's `lazy` would hold it back 300 ms, however soon it came. */
export function late<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let loaded: { Part: ComponentType<Props> } | null = null;
  return function Late(props: Props): ReactNode {
    const [shown, show] = useState(loaded);
    const { showBoundary } = useErrorBoundary();
    useEffect(() => {
      load().then((Part) => {
        loaded ??= { Part };
        show(loaded);
      }, showBoundary);
    }, [showBoundary]);
    return shown && <shown.Part {...props} />;
  };
}
