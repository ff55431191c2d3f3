import { inNaturalOrder } from '../../../shared/host/file-names';
import { MAX_ANSWER_BYTES } from '../../../shared/marking/marking';
import { rulesOf } from '../../state/runs/run';
import type { AppState } from '../../state/store';
import { useStudy } from './study-state';

export async function markFiles(state: AppState, files: File[]): Promise<void> {
  if (files.length === 0) return;
  const { doc, revision } = state;
  await state.startTask('marking', { label: 'Marking', doing: 'mark the answers' }, async ({ engine }) => {
    const order = inNaturalOrder(files.map(({ name }) => name));
    const answers = await Promise.all(
      files
        .toSorted((one, other) => order.indexOf(one.name) - order.indexOf(other.name))
        .map(async (file) => ({
          name: file.name,
          bytes: new Uint8Array(await file.slice(0, MAX_ANSWER_BYTES + 1).arrayBuffer()),
        })),
    );
    const verdicts = await engine('mark', { maze: doc.maze, rules: rulesOf(state), answers });
    useStudy.setState({ drawer: { kind: 'answers', maze: doc.maze, revision, verdicts, selected: 0 } });
  });
}
