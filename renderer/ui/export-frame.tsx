import { type ReactNode, useEffect, useState } from 'react';
import type { Bytes } from '../../shared/maze/maze';
import { messageOf } from '../../shared/maze/words';
import { useApp, useAppStore } from '../state/context';
import type { TaskTools } from '../state/task-slice';
import { DialogFrame } from './dialog-frame';

export interface Exported {
  name: string;
  content: Bytes | string;
  /** Not called if the user cancels, or the file cannot be written. */
  onSaved?(): void;
}

interface Props {
  title: string;
  isWide?: boolean;
  /** Why the file cannot be made, where that is known beforehand. */
  problem: string | null;
  /** Stands for the choices. A failure is shown until they change. */
  choices: string;
  make(tools: TaskTools): Promise<Exported>;
  children: ReactNode;
}

/** A dialog that makes a file. It stays open until the file is made, so that a refusal stands beside the choices. */
export function ExportFrame({ title, isWide, problem, choices, make, children }: Props): ReactNode {
  const store = useAppStore();
  const task = useApp(({ tasks }) => tasks.exportDialog);
  const [failure, setFailure] = useState<{ choices: string; text: string } | null>(null);
  const refusal = problem ?? (failure?.choices === choices ? failure.text : null);
  useEffect(() => () => store.getState().cancel('exportDialog'), [store]);

  function run(): void {
    const { startTask, showDialog, exportFile } = store.getState();
    void startTask('exportDialog', { label: null, doing: 'export it' }, async (tools) => {
      try {
        const { name, content, onSaved } = await make(tools);
        showDialog(null);
        void exportFile(name, content, onSaved);
      } catch (error) {
        if (!tools.signal.aborted) setFailure({ choices, text: messageOf(error) });
      }
    });
  }

  return (
    <DialogFrame
      title={title}
      isWide={isWide}
      refusal={refusal}
      actions={[{ label: 'Export', run, disabled: Boolean(refusal || task) }]}
    >
      {children}
      {task && <progress aria-label="Exporting" value={task.progress ?? undefined} />}
    </DialogFrame>
  );
}
