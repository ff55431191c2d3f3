import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { COMMANDS, type CommandId, isEnabled, runCommand } from '../app/commands';
import { shortcutOf } from '../app/keyboard';
import { useApp, useAppStore } from '../state/context';

interface Props {
  id: CommandId;
  label?: string;
  /** Shown in place of the label. */
  icon?: LucideIcon;
  kind?: 'primary' | 'quiet';
  /** What the tooltip says, if not the label. */
  hint?: string;
  disabled?: boolean;
}

export function CommandButton({
  id,
  label = COMMANDS[id].label,
  icon: Icon,
  kind,
  hint = label,
  disabled,
}: Props): ReactNode {
  const store = useAppStore();
  const enabled = useApp((state) => isEnabled(id, state));
  const shortcut = shortcutOf(id);
  return (
    <button
      type="button"
      className={`button ${Icon ? 'icon' : (kind ?? '')}`}
      aria-label={Icon && label}
      title={shortcut ? `${hint} (${shortcut})` : hint}
      disabled={disabled || !enabled}
      onClick={() => runCommand(id, store)}
    >
      {Icon ? <Icon /> : label}
    </button>
  );
}
