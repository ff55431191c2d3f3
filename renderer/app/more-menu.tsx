import { Ellipsis } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover, Separator } from 'react-aria-components';
import { useAppStore } from '../state/context';
import { type CommandId, commandsFor, isEnabled, runCommand } from './commands';
import { shortcutOf } from './keyboard';

/** The commands that have no button. The browser edition has no other menu for them. */
export function MoreMenu(): ReactNode {
  return (
    <MenuTrigger>
      <Button className="button icon" aria-label="More">
        <Ellipsis />
      </Button>
      <Popover className="popover" placement="bottom end">
        <Items />
      </Popover>
    </MenuTrigger>
  );
}

function Items(): ReactNode {
  const store = useAppStore();
  const state = store.getState();
  const commands = commandsFor(state).filter(
    ([id, { menu }]) => id === 'copy-path' || menu === 'Help' || (menu === 'File' && id !== 'load' && id !== 'close'),
  );
  return (
    <Menu className="menu" onAction={(id) => runCommand(id as CommandId, store)}>
      {commands.map(([id, { label, startsGroup }]) => (
        <Fragment key={id}>
          {(startsGroup || id === 'shortcuts') && <Separator />}
          <MenuItem id={id} className="menu-item" textValue={label} isDisabled={!isEnabled(id, state)}>
            {label}
            {shortcutOf(id) && <kbd>{shortcutOf(id)}</kbd>}
          </MenuItem>
        </Fragment>
      ))}
    </Menu>
  );
}
