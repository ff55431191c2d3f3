import type { ReactNode } from 'react';
import { description, version } from '../../../package.json';
import { describeShortcut } from '../../host/keys';
import icon from '../../icon.svg?inline';
import type { Command } from '../../state/command';
import { useApp } from '../../state/context';
import { DialogFrame } from '../../ui/dialog-frame';
import { Licences } from './licences';

const ON_THE_MAZE = [
  ['Move the cursor', 'Arrows'],
  ['Use the tool', 'Space'],
  ['Draw a line', 'Shift+Arrows'],
  ['Place the start, the end', 'S, E'],
  ['Add or remove an end', 'G'],
];

function About(): ReactNode {
  const showDialog = useApp((state) => state.showDialog);
  return (
    <DialogFrame title="About MazeSolve">
      <div className="about">
        <img src={icon} alt="" width={64} height={64} />
        <p>
          {description}.
          <br />
          <span className="muted">Version {version}, MIT licence</span>
        </p>
      </div>
      <button type="button" className="button" onClick={() => showDialog(Licences)}>
        Third-party licences
      </button>
    </DialogFrame>
  );
}

function Shortcuts(): ReactNode {
  const commands = useApp((state) => state.commands);
  const rows = commands.flatMap(({ label, keys }) =>
    keys ? [[label.replace('…', ''), describeShortcut(keys[0])]] : [],
  );
  return (
    <DialogFrame title="Keyboard shortcuts" isWide>
      <dl className="shortcuts">
        {[...rows, ...ON_THE_MAZE].map(([label, keys]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <kbd>{keys}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </DialogFrame>
  );
}

export const HELP_COMMANDS: Command[] = [
  {
    label: 'Keyboard Shortcuts',
    menu: 'Help',
    keys: ['F1'],
    isInMoreMenu: true,
    run: ({ showDialog }) => showDialog(Shortcuts),
  },
  { label: 'About MazeSolve', menu: 'Help', isInMoreMenu: true, run: ({ showDialog }) => showDialog(About) },
];
