import { Circle, Hexagon, Square, Triangle } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { END_PLACES } from '../../../shared/generators/ends';
import { generatorProblem, usualEndsOf } from '../../../shared/generators/generate';
import type { GeneratorId } from '../../../shared/generators/registry';
import { GENERATORS } from '../../../shared/generators/registry';
import { SHAPE_IDS, SHAPES } from '../../../shared/maze/shapes';
import { OUTLINE_IDS } from '../../../shared/outlines/built-in-outlines';
import type { Outline } from '../../../shared/outlines/outline';
import { pickFiles } from '../../host/pick-files';
import { useApp, useAppStore, useField } from '../../state/context';
import type { Settings } from '../../state/settings';
import { DifficultyLine } from '../../ui/difficulty-line';
import { ExportButton } from '../../ui/export-button';
import { Checkbox, type Options, Picker, TextBox, Tools } from '../../ui/fields';
import { GeneratorPicker, LoopsSlider, SizeAndSeed } from '../../ui/maze-fields';
import { endChoices } from './end-choices';
import { outlineChoice, restoreSilhouette, takeSilhouette, useSilhouette } from './outlines';

const SHAPE_ICONS = { square: Square, round: Circle, hex: Hexagon, triangle: Triangle };
const SHAPE_CHOICES = SHAPE_IDS.map((id) => [id, SHAPES[id].shortName] as const);
const OUTLINES: Options<Settings['outline']> = [
  ['none', 'None'],
  ...OUTLINE_IDS.map((id) => [id, id[0].toUpperCase() + id.slice(1)] as const),
  ['word', 'A word…'],
  ['picture', 'A picture…'],
];

export function GeneratePanel(): ReactNode {
  const store = useAppStore();
  const settings = useApp((state) => state.settings);
  const { silhouette } = useSilhouette();
  useEffect(() => void restoreSilhouette(store.getState()), [store]);
  const [watchCarving, outlineField, word] = [useField('watchCarving'), useField('outline'), useField('word')];
  const { generator, shape } = settings;
  const outline = outlineChoice(settings);
  const problem = generatorProblem(generator, shape, outline !== 'none');
  const ends = endChoices(settings);

  const run = (): void => store.getState().mode.generate?.(store.getState());
  function setWatching(isOn: boolean): void {
    watchCarving.onChange(isOn);
    store.getState().modeChanged();
  }
  // The ends follow the generator until the user chooses some.
  function chooseGenerator(id: GeneratorId): void {
    store
      .getState()
      .choose({ generator: id, ...(settings.ends === usualEndsOf(generator) && { ends: usualEndsOf(id) }) });
  }

  async function choosePicture(): Promise<void> {
    const [file] = await pickFiles(false);
    if (file) await takeSilhouette(store.getState(), file);
  }

  return (
    <>
      <section>
        <Tools label="Shape" {...useField('shape')} options={SHAPE_CHOICES} icons={SHAPE_ICONS} />
        <GeneratorPicker value={generator} onChange={chooseGenerator} />
        <p className={problem ? 'field-problem' : 'about-text'}>{problem ?? GENERATORS[generator].about}</p>
      </section>
      <section>
        <SizeAndSeed onEnter={run} shape={shape} />
        {outline !== 'none' && <p className="about-text hint">The outline sets the width.</p>}
        <div className="row">
          <Picker
            label="Outline"
            {...outlineField}
            value={outline}
            options={OUTLINES}
            disabled={!SHAPES[shape].takesOutline}
          />
          <Picker
            label="Ends"
            {...useField('ends')}
            value={ends.chosen}
            options={ends.places.map((id) => [id, END_PLACES[id]] as const)}
          />
        </div>
        {outline === 'word' && <TextBox label="Word" {...word} onEnter={run} />}
        {outline === 'picture' && (
          <button type="button" className="button silhouette" onClick={choosePicture}>
            {silhouette && <OutlinePreview outline={silhouette.outline} />}
            <span className="cut-short">{silhouette?.name ?? 'Choose or drop a silhouette…'}</span>
          </button>
        )}
        <LoopsSlider setting="loops" />
        <div className="wrapping">
          <Checkbox label="Terrain" {...useField('terrain')} />
          <Checkbox label="Watch the carving" value={watchCarving.value} onChange={setWatching} />
        </div>
        <div className="row main">
          <button type="button" className="button primary" disabled={problem !== null} onClick={run}>
            Generate
          </button>
          <ExportButton />
        </div>
        <DifficultyLine />
      </section>
    </>
  );
}

function OutlinePreview({ outline: { width, height, inside } }: { outline: Outline }): ReactNode {
  function paint(canvas: HTMLCanvasElement | null): void {
    const image = new ImageData(width, height);
    for (let at = 0; at < inside.length; at++) image.data.set([128, 128, 128, 255 * inside[at]], 4 * at);
    canvas?.getContext('2d')?.putImageData(image, 0, 0);
  }
  return <canvas ref={paint} width={width} height={height} role="img" aria-label="The shape that was found" />;
}
