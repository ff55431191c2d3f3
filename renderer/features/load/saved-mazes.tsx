import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { refuseGeneratedFile, stemOf, typedName } from '../../../shared/host/file-names';
import { plural } from '../../../shared/maze/words';
import type { Command } from '../../state/command';
import { useApp, useAppStore } from '../../state/context';
import type { AppState } from '../../state/store';
import { DialogFrame } from '../../ui/dialog-frame';

async function rename(name: string, state: AppState): Promise<void> {
  const { ask, attempt } = state;
  const reply = await ask({ title: `Rename ${name}`, text: '', answers: ['Rename'], name: stemOf(name) });
  const newName = reply && typedName(reply.name, name.endsWith('.json') ? 'json' : 'dat');
  if (!newName || newName === name) return;
  await attempt(`rename ${name}`, async () => {
    refuseGeneratedFile(newName);
    await state.rename(name, newName);
  });
}

async function remove(name: string, { ask, attempt, host }: AppState): Promise<void> {
  if (!(await ask({ title: `Delete ${name}?`, text: 'It cannot be brought back.', answers: ['Delete'] }))) return;
  await attempt(`delete ${name}`, async () => host.savedMazes?.remove(name));
}

function restoreSamples({ attempt, host, tell }: AppState): Promise<void> {
  return attempt('restore the samples', async () => {
    const before = await host.listMazes();
    await host.savedMazes?.restoreSamples();
    const count = (await host.listMazes()).length - before.length;
    if (count > 0) tell('done', `Restored ${plural(count, 'sample')}`);
    else tell('news', 'No sample is missing. To restore one that you have changed, rename or delete yours first.');
  });
}

function SavedMazes(): ReactNode {
  const store = useAppStore();
  const { names } = useApp((state) => state.listing);
  // The window's own notice is dimmed behind the dialog.
  const [earlier] = useState(store.getState().notice);
  const notice = useApp((state) => (state.notice === earlier ? null : state.notice));
  return (
    <DialogFrame title="Saved mazes">
      <ul className="saved-mazes">
        {names.map((name) => (
          <li key={name}>
            <span>{name}</span>
            <button
              type="button"
              className="button icon"
              aria-label={`Rename ${name}`}
              onClick={() => rename(name, store.getState())}
            >
              <Pencil />
            </button>
            <button
              type="button"
              className="button icon"
              aria-label={`Delete ${name}`}
              onClick={() => remove(name, store.getState())}
            >
              <Trash2 />
            </button>
          </li>
        ))}
      </ul>
      <button type="button" className="button" onClick={() => restoreSamples(store.getState())}>
        Restore the samples
      </button>
      {notice && <p className={notice.kind === 'problem' ? 'field-problem' : 'about-text'}>{notice.text}</p>}
    </DialogFrame>
  );
}

export const MANAGE_SAVED: Command = {
  label: 'Manage Saved Mazes…',
  menu: 'File',
  group: 3,
  isInMoreMenu: true,
  onlyIn: 'browser',
  run: ({ showDialog }) => showDialog(SavedMazes),
};
