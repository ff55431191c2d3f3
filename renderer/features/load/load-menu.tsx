import { ChevronDown, FolderOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Autocomplete, Button, Input, Menu, MenuItem, MenuTrigger, Popover, SearchField } from 'react-aria-components';
import { formatCount } from '../../../shared/maze/words';
import { describeShortcut } from '../../host/keys';
import { runCommand } from '../../state/command';
import { FILE_COMMANDS } from '../../state/commands/file-commands';
import { useApp, useAppStore } from '../../state/context';

const FILTER_FROM = 16;
const MOST_SHOWN = 500;
/** No file can have this name. */
const OPEN = '/';
const OPEN_LABEL = 'Open a file or a picture…';

export function LoadMenu(): ReactNode {
  const showLoadMenu = useApp((state) => state.showLoadMenu);
  const isOpen = useApp((state) => state.isLoadMenuOpen);
  return (
    <MenuTrigger isOpen={isOpen} onOpenChange={showLoadMenu}>
      <Button className="button load">
        <FolderOpen />
        Load
        <ChevronDown />
      </Button>
      <Popover className="popover" placement="bottom start">
        <Files />
      </Popover>
    </MenuTrigger>
  );
}

function Files(): ReactNode {
  const { names, note: whyNone } = useApp((state) => state.listing);
  const store = useAppStore();
  const load = useApp((state) => state.load);
  const [filter, setFilter] = useState('');
  const matches = names.filter((name) => name.toLowerCase().includes(filter.trim().toLowerCase()));
  const note = matches.length === 0 && (
    <p className="menu-note">{whyNone ?? (filter ? 'No name has that in it.' : 'The Mazes folder is empty.')}</p>
  );
  const menu = (
    <Menu
      className="menu"
      onAction={(key) => (key === OPEN ? runCommand(FILE_COMMANDS.open, store) : load(String(key)))}
    >
      {!filter && (
        <MenuItem id={OPEN} className="menu-item open-any" textValue={OPEN_LABEL}>
          {OPEN_LABEL}
          <kbd>{describeShortcut(FILE_COMMANDS.open.keys[0])}</kbd>
        </MenuItem>
      )}
      {matches.slice(0, MOST_SHOWN).map((name) => (
        <MenuItem key={name} id={name} className="menu-item">
          {name}
        </MenuItem>
      ))}
    </Menu>
  );
  if (names.length < FILTER_FROM)
    return (
      <>
        {menu}
        {note}
      </>
    );
  return (
    <Autocomplete inputValue={filter} onInputChange={setFilter}>
      <SearchField aria-label="Filter by name" autoFocus>
        <Input placeholder={`Filter ${formatCount(names.length)} files`} />
      </SearchField>
      {note}
      {menu}
      {matches.length > MOST_SHOWN && (
        <p className="menu-note">Type to find the other {formatCount(matches.length - MOST_SHOWN)}.</p>
      )}
    </Autocomplete>
  );
}
