import type { ReactNode } from 'react';
import { useApp } from '../state/context';
import { CommandButton } from './command-button';

/** Export is a feature of its own, so the others know its command only by this. */
export const EXPORT_LABEL = 'Export…';

export function ExportButton({ kind }: { kind?: 'quiet' }): ReactNode {
  const command = useApp((state) => state.commands.find(({ label }) => label === EXPORT_LABEL));
  return command && <CommandButton command={command} kind={kind} />;
}
