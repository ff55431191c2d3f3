import { Ellipsis } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover, Separator } from 'react-aria-components';
import { describeShortcut } from '../host/keys';
import { isEnabled, runCommand } from '../state/command';
import { useAppStore } from '../state/context';
import { startsGroup } from './commands';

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
  const commands = state.commands.filter(({ isInMoreMenu }) => isInMoreMenu);
  return (
    <Menu className="menu">
      {commands.map((command, index) => (
        <Fragment key={command.label}>
          {startsGroup(commands, index) && <Separator />}
          <MenuItem
            id={command.label}
            className="menu-item"
            textValue={command.label}
            isDisabled={!isEnabled(command, state)}
            onAction={() => runCommand(command, store)}
          >
            {command.label}
            {command.keys && <kbd>{describeShortcut(command.keys[0])}</kbd>}
          </MenuItem>
        </Fragment>
      ))}
    </Menu>
  );
}
