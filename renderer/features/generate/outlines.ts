import { create } from 'zustand';
import { SHAPES } from '../../../shared/maze/shapes';
import type { OutlineId } from '../../../shared/outlines/built-in-outlines';
import { builtInOutline } from '../../../shared/outlines/built-in-outlines';
import type { Outline } from '../../../shared/outlines/outline';
import { decodeIfSvg } from '../../host/svg';
import { GENERATING } from '../../state/generate-slice';
import { keeping } from '../../state/kept';
import type { Settings } from '../../state/settings';
import type { AppState } from '../../state/store';
import type { TaskTools } from '../../state/task-slice';

export const useSilhouette = create<{ silhouette: { name: string; outline: Outline } | null }>(() => ({
  silhouette: null,
}));
export const restoreSilhouette = keeping(useSilhouette, ['silhouette'], { what: 'the silhouette' });

export function outlineChoice({ outline, shape }: Settings): Settings['outline'] {
  return SHAPES[shape].takesOutline ? outline : 'none';
}

export function chosenOutline(
  settings: Settings,
): { name: string; id?: OutlineId; find(tools: TaskTools): Promise<Outline> } | null {
  const [choice, { word }, { silhouette }] = [outlineChoice(settings), settings, useSilhouette.getState()];
  if (choice === 'none') return null;
  if (choice === 'word') return { name: `“${word.trim()}”`, find: ({ engine }) => engine('wordOutline', { word }) };
  if (choice !== 'picture') return { name: choice, id: choice, find: async () => builtInOutline(choice) };
  return {
    name: silhouette?.name ?? '',
    async find() {
      if (!silhouette) throw new Error('Drop a silhouette on the window, or choose one under Outline.');
      return silhouette.outline;
    },
  };
}

/** The panel shows the shape that was found, and Generate then uses it. */
export async function takeSilhouette(state: AppState, file: File): Promise<void> {
  await state.startTask(
    'silhouette',
    { label: 'Reading the silhouette', doing: `use ${file.name} as an outline` },
    async ({ engine }) => {
      const bytes = new Uint8Array(await file.arrayBuffer());
      const outline = await engine('silhouette', { bytes, decoded: await decodeIfSvg(bytes) });
      useSilhouette.setState({ silhouette: { name: file.name, outline } });
      // Generate may have failed for lack of a silhouette, and that notice no longer applies.
      if (state.now().notice?.doing === GENERATING) state.dismissNotice();
    },
  );
}
