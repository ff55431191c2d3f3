import { type BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron';
import * as v from 'valibot';
import { MENUS, type MenuEntry } from '../../shared/host/host';
import { announce, answer } from '../ipc';

const Entries: v.GenericSchema<MenuEntry[]> = v.array(
  v.object({
    menu: v.picklist(MENUS),
    label: v.string(),
    accelerator: v.optional(v.string()),
    startsGroup: v.boolean(),
    enabled: v.boolean(),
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

/** The page's table of commands fills the menu bar. */
export function setUpMenu(window: BrowserWindow): void {
  function itemsOf({ label, accelerator, enabled, startsGroup }: MenuEntry): MenuItemConstructorOptions[] {
    // The page handles the keys itself. macOS cannot be told so, and there a plain key would be lost to typing.
    const shown = IS_MAC && !accelerator?.includes('CmdOrCtrl') ? undefined : accelerator;
    const click = (): void => announce(window, 'command', label);
    return [
      ...(startsGroup ? [SEPARATOR] : []),
      { id: label, label, enabled, click, accelerator: shown, registerAccelerator: false },
    ];
  }

  function show(entries: MenuEntry[]): void {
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
