import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, screen } from 'electron';
import icon from '../packaging/icon.png?asset';
import type { Settings } from '../settings';
import { MIN_SIZE, onScreen } from './bounds';
import { DEV_SERVER, PAGE_URL } from './protocol';

/** For pasting a maze, copying a path, and Present. */
const ALLOWED_PERMISSIONS = ['clipboard-read', 'clipboard-sanitized-write', 'fullscreen'];

export function createWindow(settings: Settings): BrowserWindow {
  const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
  const window = new BrowserWindow({
    ...onScreen(settings.values.bounds, screens),
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
    title: 'MazeSolve',
    icon,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1b212c' : '#ffffff',
    webPreferences: {
      preload: join(app.getAppPath(), 'out/preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      // The spell checker would download dictionaries.
      spellcheck: false,
    },
  });
  if (settings.values.isMaximized) window.maximize();
  window.on('close', () => {
    // A full disk must not keep the window from closing.
    settings.update({ bounds: window.getNormalBounds(), isMaximized: window.isMaximized() }).catch(console.error);
  });

  const { webContents } = window;
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  // The dev server reloads the page when the source changes.
  webContents.on('will-navigate', (event) => (DEV_SERVER && event.url === PAGE_URL) || event.preventDefault());
  webContents.session.setPermissionCheckHandler((_page, permission) => ALLOWED_PERMISSIONS.includes(permission));
  webContents.session.setPermissionRequestHandler((_page, permission, decide) =>
    decide(ALLOWED_PERMISSIONS.includes(permission)),
  );
  return window;
}
