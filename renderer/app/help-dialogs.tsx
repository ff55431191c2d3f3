import type { ReactNode } from 'react';
import { description, version } from '../../package.json';
import icon from '../icon.svg';
import { useApp, useAppStore } from '../state/context';
import { DialogFrame } from '../ui/dialog-frame';
import { commandsFor } from './commands';
import { shortcutOf } from './keyboard';

const ON_THE_MAZE = [
  ['Move the cursor', 'Arrows'],
  ['Use the tool', 'Space'],
  ['Draw a line', 'Shift+Arrows'],
  ['Place the start, the end', 'S, E'],
];

export function HelpDialogs(): ReactNode {
  const store = useAppStore();
  const dialog = useApp((state) => state.dialog);
  const close = (): void => store.setState({ dialog: null });

  if (dialog === 'about') {
    return (
      <DialogFrame title="About MazeSolve" onCancel={close}>
        <div className="about">
          <img src={icon} alt="" width={64} height={64} />
          <p>
            {description}.
            <br />
            <span className="muted">Version {version}, MIT licence</span>
          </p>
        </div>
      </DialogFrame>
    );
  }
  if (dialog !== 'shortcuts') return null;
  const rows = commandsFor(store.getState()).map(([id, { label }]) => [label.replace('…', ''), shortcutOf(id)]);
  return (
    <DialogFrame title="Keyboard shortcuts" isWide onCancel={close}>
      <dl className="shortcuts">
        {[...rows, ...ON_THE_MAZE].map(
          ([label, keys]) =>
            keys && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>
                  <kbd>{keys}</kbd>
                </dd>
              </div>
            ),
        )}
      </dl>
    </DialogFrame>
  );
}
