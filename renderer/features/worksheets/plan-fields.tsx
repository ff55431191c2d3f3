import type { ReactNode } from 'react';
import { END_PLACES } from '../../../shared/generators/ends';
import type { EndName } from '../../../shared/maze/maze';
import { END_NAMES } from '../../../shared/maze/maze';
import { THINNEST_LINE } from '../../../shared/printing/page';
import { PER_PAGE } from '../../../shared/printing/page-plan';
import { endChoicesOf, type Plan } from '../../../shared/printing/plan';
import { STORY_LINES } from '../../../shared/printing/story-lines';
import { pickFiles } from '../../host/pick-files';
import { decodeIfSvg } from '../../host/svg';
import { useAppStore } from '../../state/context';
import type { AppState } from '../../state/store';
import type { Options } from '../../ui/fields';
import { Checkbox, optionsOf, Picker, Slider, TextBox } from '../../ui/fields';
import { GeneratorPicker } from '../../ui/maze-fields';
import { useWorksheets } from './worksheet-state';

export type FieldOf = <Name extends keyof Plan>(name: Name) => { value: Plan[Name]; onChange(value: Plan[Name]): void };

export const COUNTS: Options<number> = PER_PAGE.map((count) => [count, String(count)]);
const AS_MAZES = -1;
const PICTURES: Options<Plan['pictures']> = [
  ['none', 'S and E'],
  ['mixed', 'All the pictures in turn'],
  ...optionsOf(STORY_LINES),
  ['own', 'My own pictures…'],
];

export function PictureChoice({ field }: { field: FieldOf }): ReactNode {
  const store = useAppStore();
  const own = useWorksheets((state) => state.ownStory);
  return (
    <>
      <Picker label="At the ends" {...field('pictures')} options={PICTURES} />
      {field('pictures').value === 'own' && (
        <>
          <div className="row">
            {END_NAMES.map((name) => (
              <button
                key={name}
                type="button"
                className="button"
                onClick={() => chooseOwnPicture(store.getState(), name)}
              >
                {own[name] ? `Change ${name}…` : `Choose ${name}…`}
              </button>
            ))}
          </div>
          <TextBox
            label="Line above the maze"
            value={own.line ?? ''}
            placeholder="Help Rex get home"
            onChange={(line) => useWorksheets.setState({ ownStory: { ...own, line } })}
          />
        </>
      )}
    </>
  );
}

export function MazeFields({ field, plan }: { field: FieldOf; plan: Plan }): ReactNode {
  const { places, chosen } = endChoicesOf(plan);
  return (
    <>
      <GeneratorPicker {...field('generator')} />
      <Picker
        label="Ends"
        {...field('ends')}
        value={chosen}
        options={places.map((id) => [id, END_PLACES[id]] as const)}
      />
      <Slider
        label="Line weight"
        {...field('lineWeight')}
        range={[THINNEST_LINE, 6, 0.25]}
        shown={`${field('lineWeight').value} pt`}
      />
      <Checkbox label="Climb from level to level" {...field('isGraded')} />
    </>
  );
}

export function PageFields({ field }: { field: FieldOf }): ReactNode {
  const keys = field('keysPerPage');
  return (
    <>
      <Picker
        label="Answers per page"
        value={keys.value ?? AS_MAZES}
        onChange={(count) => keys.onChange(count === AS_MAZES ? null : count)}
        options={[[AS_MAZES, 'As many as mazes'], ...COUNTS, [0, 'No answers']]}
      />
      {field('hasTitlePage').value && <TextBox label="Author" {...field('author')} />}
      <div>
        <Checkbox label="Title page" {...field('hasTitlePage')} />
        <Checkbox label="Mirrored margins, for binding" {...field('isBound')} />
        <Checkbox label="Page numbers" {...field('hasPageNumbers')} />
        <Checkbox label="Name line" {...field('hasNameLine')} />
        <Checkbox label="Captions" {...field('hasCaptions')} />
        <Checkbox label="Seeds" {...field('hasSeeds')} />
      </div>
    </>
  );
}

async function chooseOwnPicture({ startTask }: AppState, name: EndName): Promise<void> {
  const [file] = await pickFiles(false);
  if (!file) return;
  await startTask('picture', { label: 'Reading the picture', doing: `use ${file.name}` }, async ({ engine }) => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const pixels = await engine('ownPicture', { bytes, decoded: await decodeIfSvg(bytes) });
    useWorksheets.setState(({ ownStory }) => ({ ownStory: { ...ownStory, [name]: pixels } }));
  });
}
