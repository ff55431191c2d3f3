import { ChevronDown, FolderOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Autocomplete, Button, Input, Menu, MenuItem, MenuTrigger, Popover, SearchField } from 'react-aria-components';
import { formatCount } from '../../../shared/maze/words';
import { useApp } from '../../state/context';

const FILTER_FROM = 16;
const MOST_SHOWN = 500;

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
  const { names, problem } = useApp((state) => state.listing);
  const load = useApp((state) => state.load);
  const [filter, setFilter] = useState('');
  const matches = names.filter((name) => name.toLowerCase().includes(filter.trim().toLowerCase()));
  const menu = (
    <Menu
      className="menu"
      items={matches.slice(0, MOST_SHOWN).map((name) => ({ id: name }))}
      onAction={(name) => load(String(name))}
      renderEmptyState={() => (
        <p className="menu-note">{problem ?? (filter ? 'No name has that in it.' : 'The Mazes folder is empty.')}</p>
      )}
    >
      {({ id }) => <MenuItem className="menu-item">{id}</MenuItem>}
    </Menu>
  );
  if (names.length < FILTER_FROM) return menu;
  return (
    <Autocomplete inputValue={filter} onInputChange={setFilter}>
      <SearchField aria-label="Filter by name" autoFocus>
        <Input placeholder={`Filter ${formatCount(names.length)} files`} />
      </SearchField>
      {menu}
      {matches.length > MOST_SHOWN && (
        <p className="menu-note">Type to find the other {formatCount(matches.length - MOST_SHOWN)}.</p>
      )}
    </Autocomplete>
  );
}
