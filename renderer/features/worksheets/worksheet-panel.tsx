import { BookOpen, Shapes } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { END_PLACES } from '../../../shared/generators/ends';
import { SHAPE_IDS, SHAPES } from '../../../shared/maze/shapes';
import { parseCount } from '../../../shared/maze/size';
import { plural } from '../../../shared/maze/words';
import { PER_PAGE } from '../../../shared/printing/layout';
import { parsePaper, USUAL_PAPERS } from '../../../shared/printing/paper';
import { type Plan, parsePuzzleSize, shapesOf } from '../../../shared/printing/plan';
import { nameOfLevel } from '../../../shared/puzzles/difficulty';
import { MAX_LEVEL, MAX_PUZZLES } from '../../../shared/puzzles/puzzles';
import { useApp, useAppStore, useField } from '../../state/context';
import { Checkbox, Choice, type Options, optionsOf, Picker, problemOf, Slider, TextBox } from '../../ui/fields';
import { GeneratorPicker, WALL_STYLES } from '../../ui/maze-fields';
import { PopoverButton } from '../../ui/popover-button';
import {
  firstSeedOf,
  planOf,
  printWorksheet,
  setFirstSeed,
  useBook,
  useWorksheets,
  wantedPuzzles,
} from './worksheet-actions';

type FieldOf = <Name extends keyof Plan>(name: Name) => { value: Plan[Name]; onChange(value: Plan[Name]): void };

const COUNTS: Options<number> = PER_PAGE.map((count) => [count, String(count)]);
const LEVELS: Options<number> = Array.from({ length: MAX_LEVEL }, (_, index) => [
  index + 1,
  `${index + 1}, ${nameOfLevel(index + 1).toLowerCase()}`,
]);
const SHAPE_CHOICES: Options<Plan['shape']> = [
  ...SHAPE_IDS.map((id) => [id, SHAPES[id].name] as const),
  ['mixed', 'Mixed'],
];
const OTHER = 'Other…';
const AS_MAZES = -1;

export function WorksheetPanel(): ReactNode {
  const store = useAppStore();
  const printing = useField('printing');
  const settings = useApp((state) => state.settings);
  const plan = planOf({ settings });
  const { usesOpenMaze } = useWorksheets();
  const [wantsOwnPaper, setWantsOwnPaper] = useState(false);
  const field: FieldOf = (name) => ({
    value: plan[name],
    onChange: (value) => store.getState().choose({ [printing.value]: { ...plan, [name]: value } }),
  });
  const hasOwnPaper = wantsOwnPaper || !USUAL_PAPERS.includes(plan.paper);
  const book = useBook();
  const isReady =
    'key' in wantedPuzzles(store.getState()) && !(book && 'problem' in book) && 'paper' in parsePaper(plan.paper);
  function choosePaper(paper: string): void {
    setWantsOwnPaper(paper === OTHER);
    if (paper !== OTHER) field('paper').onChange(paper);
  }

  return (
    <>
      <section>
        <Choice label="Make" {...printing} options={optionsOf({ worksheet: 'Worksheets', book: 'A book' })} />
        <TextBox label="Title" {...field('title')} />
        {!usesOpenMaze && <PuzzleFields field={field} plan={plan} />}
        <Picker
          label="Paper"
          value={hasOwnPaper ? OTHER : plan.paper}
          onChange={choosePaper}
          options={[...USUAL_PAPERS, OTHER].map(
            (name) => [name, name === 'Letter' ? 'Letter, 8.5 × 11 in' : name] as const,
          )}
        />
        {hasOwnPaper && (
          <TextBox
            label="Width and height"
            {...field('paper')}
            placeholder="7 x 10 in"
            problem={problemOf(parsePaper(plan.paper))}
          />
        )}
        <div className="row">
          <PopoverButton label="Mazes" icon={Shapes} placement="bottom start">
            <MazeFields field={field} />
          </PopoverButton>
          <PopoverButton label="Pages" icon={BookOpen}>
            <PageFields field={field} />
          </PopoverButton>
        </div>
        <Checkbox
          label="Print the open maze instead"
          value={usesOpenMaze}
          onChange={(isOn) => useWorksheets.setState({ usesOpenMaze: isOn })}
        />
      </section>
      <section>
        <div className="row">
          <button
            type="button"
            className="button primary"
            disabled={!isReady}
            onClick={() => printWorksheet(store.getState(), 'pdf')}
          >
            Save PDF…
          </button>
          <button
            type="button"
            className="button"
            disabled={!isReady}
            onClick={() => printWorksheet(store.getState(), 'printer')}
          >
            Print…
          </button>
        </div>
      </section>
    </>
  );
}

function PuzzleFields({ field, plan }: { field: FieldOf; plan: Plan }): ReactNode {
  const store = useAppStore();
  const size = parsePuzzleSize(plan);
  const sizedAs = SHAPES[shapesOf(plan)[0]];
  const countProblem = problemOf(parseCount(plan.count, MAX_PUZZLES));
  const otherProblem = !countProblem && (plan.isGraded || 'size' in size) && problemOf(wantedPuzzles(store.getState()));
  return (
    <div className="row">
      <TextBox label="How many" {...field('count')} problem={countProblem} />
      <Picker label="Per page" {...field('perPage')} options={COUNTS} />
      <Picker label="Shape" {...field('shape')} options={SHAPE_CHOICES} />
      <TextBox
        label="First seed"
        value={firstSeedOf(store.getState())}
        placeholder="1"
        onChange={(text) => setFirstSeed(store.getState(), text)}
      />
      {plan.isGraded ? (
        <>
          <Picker label="From level" {...field('fromLevel')} options={LEVELS} />
          <Picker label="To level" {...field('toLevel')} options={LEVELS} />
        </>
      ) : (
        <>
          <TextBox label={sizedAs.sizing.label} {...field('size')} problem={problemOf(size)} />
          <p className="about-text beside">{'size' in size && plural(sizedAs.cellCount(size.size), 'cell')}</p>
        </>
      )}
      {otherProblem && <p className="field-problem">{otherProblem}</p>}
    </div>
  );
}

function MazeFields({ field }: { field: FieldOf }): ReactNode {
  return (
    <>
      <GeneratorPicker {...field('generator')} />
      <Picker label="Ends" {...field('ends')} options={optionsOf(END_PLACES)} />
      <Picker label="Walls" {...field('style')} options={WALL_STYLES} />
      <Slider
        label="Line weight"
        {...field('lineWeight')}
        range={[0.5, 6, 0.25]}
        shown={`${field('lineWeight').value} pt`}
      />
      <Checkbox label="Climb from level to level" {...field('isGraded')} />
    </>
  );
}

function PageFields({ field }: { field: FieldOf }): ReactNode {
  const keys = field('keysPerPage');
  return (
    <>
      <Picker
        label="Answers per page"
        value={keys.value ?? AS_MAZES}
        onChange={(count) => keys.onChange(count === AS_MAZES ? null : count)}
        options={[[AS_MAZES, 'As many as mazes'], ...COUNTS, [0, 'No answers']]}
      />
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
