import '@fontsource-variable/inter/wght.css';
import './app/theme.css';
import './app/layout.css';
import './ui/stage/maze-stage.css';
import './ui/controls.css';
import './ui/popups.css';
import { createRoot } from 'react-dom/client';
import welcome from '../mazes/welcome.dat?raw';
import type { Bridge } from '../shared/host/host';
import { App } from './app/app';
import { commandsFor } from './app/commands';
import { connectWindow } from './app/connect';
import { MODES } from './app/modes';
import { browserHost } from './host/browser-host';
import { desktopHost } from './host/desktop-host';
import { StoreContext } from './state/context';
import { type Doc, newDoc } from './state/doc-slice';
import { keepDrafts, recoverDraft } from './state/files/draft';
import { parseSettings } from './state/settings';
import { createAppStore } from './state/store';
import { type Engine, workerEngine } from './worker/engine';

const SETTINGS_KEY = 'mazesolve-settings';

async function sampleDoc(engine: Engine): Promise<Doc> {
  const { opened, problem } = await engine('read', { bytes: new TextEncoder().encode(welcome), choices: {} });
  if (!opened) throw new Error(problem ?? undefined);
  return newDoc(opened, { name: 'welcome.dat', origin: 'sample' });
}

async function start(root: HTMLElement): Promise<void> {
  const { bridge } = window as { bridge?: Bridge };
  const engine = workerEngine();
  const host = bridge ? desktopHost(bridge) : browserHost();
  const store = createAppStore({
    host,
    commands: commandsFor(host),
    firstMode: MODES[0],
    engine,
    settings: parseSettings(localStorage.getItem(SETTINGS_KEY)),
    firstDoc: (await recoverDraft(engine)) ?? (await sampleDoc(engine)),
    prefersReducedMotion: () => matchMedia('(prefers-reduced-motion: reduce)').matches,
  });
  store.subscribe(({ settings }, before) => {
    if (settings !== before.settings) localStorage.setItem(SETTINGS_KEY, JSON.stringify(settings));
  });
  keepDrafts(store, engine);
  connectWindow(store);
  createRoot(root).render(
    <StoreContext value={store}>
      <App />
    </StoreContext>,
  );
}

const root = document.getElementById('root') as HTMLElement;
start(root).catch((error: Error) => {
  root.textContent = `MazeSolve could not start. ${error.message}`;
});
