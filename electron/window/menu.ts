import { basename, dirname } from 'node:path';
import { type BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron';
import * as v from 'valibot';
import { MENUS, type MenuEntry } from '../../shared/host/host';
import { handOver } from '../files/launch-files';
import type { RecentFiles } from '../files/recent';
import { announce, answer } from '../ipc';

const Entries: v.GenericSchema<MenuEntry[]> = v.array(
  v.object({
    menu: v.picklist(MENUS),
    label: v.string(),
    accelerator: v.optional(v.string()),
    startsGroup: v.boolean(),
    enabled: v.boolean(),
    isFollowedByRecent: v.optional(v.boolean()),
  }),
);

const IS_MAC = process.platform === 'darwin';
const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

/** What the system provides, after the page's own commands. */
const SYSTEM_ITEMS: Partial<Record<MenuEntry['menu'], MenuItemConstructorOptions[]>> = {
  File: IS_MAC ? [] : [{ role: 'quit' }],
  Edit: [SEPARATOR, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
  View: [SEPARATOR, { role: 'togglefullscreen' }],
};

function recentMenu(window: BrowserWindow, recent: RecentFiles, mayOpen: boolean): MenuItemConstructorOptions {
  const files = recent.paths.map((path) => ({
    // A single & would mark the next letter as a key.
    label: `${basename(path)} – ${basename(dirname(path))}`.replaceAll('&', '&&'),
    click: () => handOver(window, path),
  }));
  const clear = { label: 'Clear the List', click: () => recent.replace([]) };
  return {
    id: 'Open Recent',
    label: 'Open Recent',
    enabled: mayOpen && files.length > 0,
    submenu: [...files, SEPARATOR, clear],
  };
}

/** The page's table of commands fills the menu bar. */
export function setUpMenu(window: BrowserWindow, recent: RecentFiles): void {
  function itemsOf(entry: MenuEntry): MenuItemConstructorOptions[] {
    const { label, accelerator, enabled, startsGroup, isFollowedByRecent } = entry;
    // The page handles the keys itself. macOS cannot be told so, and there a plain key would be lost to typing.
    const shown = IS_MAC && !accelerator?.includes('CmdOrCtrl') ? undefined : accelerator;
    const click = (): void => announce(window, 'command', label);
    return [
      ...(startsGroup ? [SEPARATOR] : []),
      { id: label, label, enabled, click, accelerator: shown, registerAccelerator: false },
      ...(isFollowedByRecent ? [recentMenu(window, recent, enabled)] : []),
    ];
  }

  function show(entries: MenuEntry[]): void {
    recent.onChange = () => show(entries);
    const menus = MENUS.map(
      (menu): MenuItemConstructorOptions => ({
        label: `&${menu}`,
        submenu: [...entries.filter((entry) => entry.menu === menu).flatMap(itemsOf), ...(SYSTEM_ITEMS[menu] ?? [])],
      }),
    );
    if (IS_MAC) menus.splice(-1, 0, { role: 'windowMenu' });
    Menu.setApplicationMenu(Menu.buildFromTemplate(IS_MAC ? [{ role: 'appMenu' }, ...menus] : menus));
  }

  show([]);
  answer(window, 'setMenu', [Entries], show);
}
