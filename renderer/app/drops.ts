import { isTextBox } from '../host/keys';
import { openPasted } from '../state/command';
import { pastedPicture } from '../state/files/read-source';
import { hasDialog } from '../state/shell-slice';
import type { AppState, AppStore } from '../state/store';

function openerAmong<Named extends { name: string }>(files: Named[], { commands }: AppState): Named | undefined {
  return files.find(({ name }) => commands.some(({ opens }) => opens?.test(name)));
}

/** A list of scenarios needs no asking, as the others are then its maps. */
export async function chooseOne<Named extends { name: string }>(
  files: Named[],
  state: AppState,
): Promise<Named | undefined> {
  const opener = openerAmong(files, state);
  if (opener || files.length <= 1) return opener ?? files[0];
  const names = files.map(({ name }) => name);
  const title = `Open which of these ${files.length} files?`;
  const reply = await state.ask({
    title,
    text: 'One maze is open at a time.',
    answers: ['Open'],
    name: names[0],
    names,
  });
  return files.find(({ name }) => name === reply?.name);
}

/** Opens what is dropped or pasted on the window. Text that goes into a text box is the box's. */
export function acceptDropsAndPastes(store: AppStore): void {
  async function take(event: Event, data: DataTransfer | null): Promise<void> {
    const state = store.getState();
    const files = [...(data?.files ?? [])];
    if (isTextBox(event.target) && (event.type === 'paste' || files.length === 0)) return;
    event.preventDefault();
    if (state.question?.takesDrop && files.length === 1)
      return state.question.settle({ answer: '', name: files[0].name, dropped: files[0] });
    if (hasDialog(state)) return;
    const pasted = data?.getData('text/plain');
    if (files.length === 0) return pasted ? openPasted(state, pasted) : undefined;
    // A copied picture is no file on any disk.
    if (event.type === 'paste' && files[0].type.startsWith('image/')) return state.open(await pastedPicture(files[0]));
    // It may name one of the others.
    if (openerAmong(files, state)) await Promise.allSettled(files.map(state.host.droppedFile));
    else if (await state.mode.takeFiles?.(state, files)) return;
    const file = await chooseOne(files, state);
    if (file) await state.openChosen(() => state.host.droppedFile(file));
  }
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => take(event, event.dataTransfer));
  addEventListener('paste', (event) => take(event, event.clipboardData));
}
