import { BookOpen, Shapes } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { missingEndsProblem } from '../../../shared/maze/maze';
import { SHAPE_IDS, SHAPES } from '../../../shared/maze/shapes';
import { parseCount } from '../../../shared/maze/size';
import { OUTLINE_IDS } from '../../../shared/outlines/built-in-outlines';
import { parsePaper, USUAL_PAPERS } from '../../../shared/printing/paper';
import { type Plan, parsePuzzleSize, shapesOf, sizeBoxOf } from '../../../shared/printing/plan';
import { nameOfLevel } from '../../../shared/puzzles/difficulty';
import { MAX_LEVEL } from '../../../shared/puzzles/graded';
import { MAX_PUZZLES } from '../../../shared/puzzles/puzzles';
import { useApp, useAppStore, useField } from '../../state/context';
import { Checkbox, Choice, type Options, optionsOf, Picker, problemOf, TextArea, TextBox } from '../../ui/fields';
import { LookChoice } from '../../ui/maze-fields';
import { PopoverButton } from '../../ui/popover-button';
import { printWorksheet, useBook } from './book';
import type { FieldOf } from './plan-fields';
import { COUNTS, MazeFields, PageFields, PictureChoice } from './plan-fields';
import { addOpenMaze, wantedPuzzles } from './puzzles';
import { firstSeedOf, planOf, setFirstSeed, useWorksheets } from './worksheet-state';

const LEVELS: Options<number> = Array.from({ length: MAX_LEVEL }, (_, index) => [
  index + 1,
  `${index + 1}, ${nameOfLevel(index + 1).toLowerCase()}`,
]);
const SHAPE_CHOICES: Options<Plan['shape']> = [
  ...SHAPE_IDS.map((id) => [id, SHAPES[id].name] as const),
  ['mixed', 'Mixed'],
];
const OUTLINES: Options<Plan['outline']> = [
  ['none', 'None'],
  ['mixed', 'Mixed'],
  ['words', 'Names…'],
  ...OUTLINE_IDS.map((id) => [id, id[0].toUpperCase() + id.slice(1)] as const),
];
const OTHER = 'Other…';

export function WorksheetPanel(): ReactNode {
  const store = useAppStore();
  const printing = useField('printing');
  const settings = useApp((state) => state.settings);
  const plan = planOf({ settings });
  const { usesOpenMaze } = useWorksheets();
  const lacksEnds = useApp((state) => missingEndsProblem(state.doc.maze) !== null);
  const isFreeForm = useApp((state) => state.doc.reading?.picture?.kind === 'free-form');
  const [wantsOwnPaper, setWantsOwnPaper] = useState(false);
  const field: FieldOf = (name) => ({
    value: plan[name],
    onChange: (value) => store.getState().choose({ [printing.value]: { ...plan, [name]: value } }),
  });
  const hasOwnPaper = wantsOwnPaper || !USUAL_PAPERS.includes(plan.paper);
  const book = useBook();
  const isReady =
    'key' in wantedPuzzles(store.getState()) && !(book && 'problem' in book) && 'paper' in parsePaper(plan.paper);
  function make(kind: typeof printing.value): void {
    printing.onChange(kind);
    useWorksheets.setState({ usesOpenMaze: false });
  }
  function choosePaper(paper: string): void {
    setWantsOwnPaper(paper === OTHER);
    if (paper !== OTHER) field('paper').onChange(paper);
  }

  const printButton = (target: Parameters<typeof printWorksheet>[1], label: string): ReactNode => (
    <button
      type="button"
      className={target === 'pdf' ? 'button primary' : 'button'}
      disabled={!isReady}
      onClick={() => printWorksheet(store.getState(), target)}
    >
      {label}
    </button>
  );
  return (
    <>
      <section>
        <Choice
          label="Make"
          value={printing.value}
          onChange={make}
          options={optionsOf({ worksheet: 'Worksheets', book: 'A book' })}
        />
        <TextBox label="Title" {...field('title')} />
        {!usesOpenMaze && <PuzzleFields field={field} plan={plan} />}
        {!(usesOpenMaze && isFreeForm) && (
          <LookChoice
            {...field('style')}
            hasBlocks={usesOpenMaze || shapesOf(plan).some((shape) => SHAPES[shape].isGrid)}
          />
        )}
        <PictureChoice field={field} />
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
            <MazeFields field={field} plan={plan} />
          </PopoverButton>
          <PopoverButton label="Pages" icon={BookOpen}>
            <PageFields field={field} />
          </PopoverButton>
        </div>
        {!usesOpenMaze && (
          <div className="buttons">
            <button type="button" className="button" disabled={lacksEnds} onClick={() => addOpenMaze(store.getState())}>
              Add the open maze
            </button>
            {printing.value === 'book' && printButton('cover', 'Cover…')}
          </div>
        )}
        <Checkbox
          label="Print the open maze instead"
          value={usesOpenMaze}
          onChange={(isOn) => useWorksheets.setState({ usesOpenMaze: isOn })}
        />
      </section>
      <section className="pinned main">
        <div className="row">
          {printButton('pdf', 'Save PDF…')}
          {printButton('printer', 'Print…')}
        </div>
      </section>
    </>
  );
}

function PuzzleFields({ field, plan }: { field: FieldOf; plan: Plan }): ReactNode {
  const store = useAppStore();
  const size = parsePuzzleSize(plan);

  const hasWords = plan.outline === 'words';
  const box = sizeBoxOf({ shape: shapesOf(plan)[0] });
  const countProblem = hasWords ? undefined : problemOf(parseCount(plan.count, MAX_PUZZLES));
  const otherProblem = !countProblem && (plan.isGraded || 'size' in size) && problemOf(wantedPuzzles(store.getState()));
  return (
    <div className="row">
      {!hasWords && <TextBox label="How many" {...field('count')} problem={countProblem} />}
      <Picker label="Per page" {...field('perPage')} options={COUNTS} />
      <Picker label="Shape" {...field('shape')} options={SHAPE_CHOICES} />
      <Picker label="Outline" {...field('outline')} options={OUTLINES} />
      {hasWords && <TextArea label="A word or a name on each line" {...field('words')} placeholder="Emma" />}
      {!plan.isGraded && !hasWords && (
        <TextBox label={box === 'cells' ? 'Size in cells' : 'Rings'} {...field(box)} problem={problemOf(size)} />
      )}
      {plan.isGraded && !hasWords && (
        <>
          <Picker label="From level" {...field('fromLevel')} options={LEVELS} />
          <Picker label="To level" {...field('toLevel')} options={LEVELS} />
        </>
      )}
      <TextBox
        label="First seed"
        value={firstSeedOf(store.getState())}
        placeholder="1"
        onChange={(text) => setFirstSeed(store.getState(), text)}
      />
      {otherProblem && <p className="field-problem">{otherProblem}</p>}
    </div>
  );
}
