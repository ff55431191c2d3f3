import { fit } from '../../canvas/viewpoint';
import type { AppState } from '../../state/store';
import { useMarks } from './marks/marks-state';
import { useStudy } from './study-state';

let focusedBefore: Element | null = null;

export function present({ search, settings, solve }: AppState): void {
  if (!useStudy.getState().isPresenting) focusedBefore = document.activeElement;
  fit();
  useMarks.setState({ selected: null });
  useStudy.setState({ isPresenting: true });
  // Where a browser refuses, it still fills the window.
  document.documentElement.requestFullscreen?.().catch(() => {});
  if (!search) void solve(settings.solver, 'first-step');
}

/** For the presentation's element. All that it covers is hidden, and so cannot keep the focus. */
export function takeFocus(element: HTMLElement | null): () => void {
  element?.focus();
  return () => void requestAnimationFrame(() => (focusedBefore as HTMLElement | null)?.focus());
}

export function stopPresenting(): void {
  useStudy.setState({ isPresenting: false });
  if (document.fullscreenElement) void document.exitFullscreen();
}
