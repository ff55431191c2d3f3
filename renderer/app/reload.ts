import { hasWorkAtRisk } from '../state/doc-slice';
import type { AppState, AppStore } from '../state/store';

let isComingBack = false;

/** A reload brings back the maze, its unsaved edits, the tab and the step. */
export function reload({ isCopyCurrent, writing }: AppState): void {
  isComingBack = isCopyCurrent() && writing.length === 0;
  location.reload();
}

export function askBeforeLeaving(store: AppStore): void {
  addEventListener('beforeunload', (event) => {
    if (!isComingBack && hasWorkAtRisk(store.getState())) event.preventDefault();
    // The reload may yet be stopped.
    isComingBack = false;
  });
}
