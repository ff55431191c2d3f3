import { fit } from '../../canvas/viewpoint';
import type { AppState } from '../../state/store';
import { useMarks } from './marks/marks-state';
import { useStudy } from './study-state';

export function present({ search, settings, solve }: AppState): void {
  fit();
  useMarks.setState({ selected: null });
  useStudy.setState({ isPresenting: true });
  // Where a browser refuses, it still fills the window.
  document.documentElement.requestFullscreen?.().catch(() => {});
  if (!search) void solve(settings.solver, 'first-step');
}

export function stopPresenting(): void {
  useStudy.setState({ isPresenting: false });
  if (document.fullscreenElement) void document.exitFullscreen();
}
