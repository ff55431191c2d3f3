import '@fontsource-variable/inter/wght.css';
import './app/theme.css';
import './app/layout.css';
import './ui/stage/maze-stage.css';
import './ui/controls.css';
import './ui/radios.css';
import './ui/long-table.css';
import './ui/popups.css';
import './ui/dialogs.css';
import './app/touch.css';
import './app/phone.css';
import './app/phone-stage.css';
import './app/phone-sideways.css';
import './app/forced-colours.css';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Bridge } from '../shared/host/host';
import { App } from './app/app';
import { commandsFor } from './app/commands';
import { connectWindow } from './app/connect';
import { firstDoc } from './app/first-doc';
import { MODES } from './app/modes';
import { browserHost } from './host/browser-host';
import { desktopHost } from './host/desktop-host';
import { StoreContext } from './state/context';
import { Copies } from './state/files/copies';
import { keepCopy } from './state/files/keep-copy';
import { keepPicture } from './state/files/keep-picture';
import { createAppStore } from './state/store';
import { firstSettings, keepSettings } from './state/stored-settings';
import { workerEngine } from './worker/engine';

async function start(root: HTMLElement): Promise<void> {
  const { bridge } = window as { bridge?: Bridge };
  const engine = workerEngine();
  const host = bridge ? desktopHost(bridge) : browserHost();
  const copies = new Copies();
  const { doc, news } = await firstDoc(engine, host, copies);
  const store = createAppStore({
    host,
    commands: commandsFor(host),
    modes: MODES,
    engine,
    settings: firstSettings(),
    firstDoc: doc,
    prefersReducedMotion: () => matchMedia('(prefers-reduced-motion: reduce)').matches,
  });
  store.setState(keepCopy(store, engine, copies));
  keepPicture(store, engine, copies);
  keepSettings(store);
  if (news) store.getState().tell('news', news);
  void store.getState().reopenIfChanged();
  connectWindow(store, engine);
  flushSync(() =>
    createRoot(root).render(
      <StoreContext value={store}>
        <App />
      </StoreContext>,
    ),
  );
}

const root = document.getElementById('root') as HTMLElement;
start(root).catch((error: Error) => {
  root.textContent = `MazeSolve could not start. ${error.message}`;
});
