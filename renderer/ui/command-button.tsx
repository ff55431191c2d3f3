import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeShortcut } from '../host/keys';
import { type Command, isEnabled, runCommand } from '../state/command';
import { useApp, useAppStore } from '../state/context';

interface Props {
  command: Command;
  label?: string;
  /** Shown in place of the label. */
  icon?: LucideIcon;
  kind?: 'primary' | 'quiet';
  /** What the tooltip says, if not the label. */
  hint?: string;
  disabled?: boolean;
}

export function CommandButton({
  command,
  label = command.label,
  icon: Icon,
  kind,
  hint = label,
  disabled,
}: Props): ReactNode {
  const store = useAppStore();
  const enabled = useApp((state) => isEnabled(command, state));
  return (
    <button
      type="button"
      className={`button ${Icon ? 'icon' : (kind ?? '')}`}
      aria-label={Icon && label}
      title={command.keys ? `${hint} (${describeShortcut(command.keys[0])})` : hint}
      disabled={disabled || !enabled}
      onClick={() => runCommand(command, store)}
    >
      {Icon ? <Icon /> : label}
    </button>
  );
}
