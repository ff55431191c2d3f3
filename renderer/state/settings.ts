import * as v from 'valibot';
import { WALL_STYLE_IDS } from '../../shared/drawing/walls';
import { EXPORT_FORMAT_IDS } from '../../shared/exporting/formats';
import { END_PLACES, type EndPlaces } from '../../shared/generators/ends';
import { GENERATOR_IDS } from '../../shared/generators/registry';
import { inCells } from '../../shared/maze/parse-size';
import { SHAPE_IDS } from '../../shared/maze/shapes';
import { IN_CELLS, IN_RINGS, IN_SQUARES } from '../../shared/maze/size';
import { OUTLINE_IDS } from '../../shared/outlines/built-in-outlines';
import { PER_PAGE } from '../../shared/printing/page-plan';
import { BOOK, LINE_WEIGHTS, type Plan, sizeInPlan, WORKSHEET } from '../../shared/printing/plan';
import { STORY_IDS } from '../../shared/printing/story-lines';
import { MAX_LEVEL } from '../../shared/puzzles/graded';
import { CLOCKWISE, NEIGHBOUR_ORDERS } from '../../shared/solvers/neighbour-order';
import { SOLVER_IDS } from '../../shared/solvers/registry';
import { DEFAULT_RULES } from '../../shared/solvers/rules';
import { RulesSchema } from '../../shared/solvers/rules-schema';
import { isSetup } from '../../shared/solvers/setup';

export const MIN_COMPARED = 2;
/** So many are raced on one maze, and so many plotted over many. */
export const MAX_RACED = 4;
export const MAX_COMPARED = 10;

const USUAL_COMPARED = ['dijkstra', 'astar'];

const percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
const solvers = v.array(v.pipe(v.string(), v.check(isSetup)));
const flag = (usual: boolean): v.SchemaWithFallback<v.BooleanSchema<undefined>, boolean> =>
  v.fallback(v.boolean(), usual);
const rules = v.omit(RulesSchema, ['order']);
const generator = v.picklist(GENERATOR_IDS);
const wallStyle = v.picklist(WALL_STYLE_IDS);

const ends = v.picklist(Object.keys(END_PLACES) as EndPlaces[]);
const level = v.pipe(v.number(), v.minValue(1), v.maxValue(MAX_LEVEL));

function planWith(usual: Plan): v.GenericSchema<unknown, Plan> {
  const special = {
    style: wallStyle,
    generator,
    ends,
    shape: v.picklist([...SHAPE_IDS, 'mixed']),
    outline: v.picklist([...OUTLINE_IDS, 'none', 'mixed', 'words']),
    pictures: v.picklist([...STORY_IDS, 'none', 'mixed', 'own']),
    perPage: v.picklist(PER_PAGE),
    keysPerPage: v.nullable(v.picklist([0, ...PER_PAGE])),
    lineWeight: v.pipe(v.number(), v.minValue(LINE_WEIGHTS.lightest), v.maxValue(LINE_WEIGHTS.heaviest)),
    fromLevel: level,
    toLevel: level,
  };
  const entries = Object.entries(usual).map(([key, value]) => {
    const schema = special[key as keyof typeof special] ?? (typeof value === 'string' ? v.string() : v.boolean());
    return [key, v.fallback(schema, value)];
  });
  return v.fallback(
    v.pipe(v.looseObject({}), v.transform(withSizeInCells), v.object(Object.fromEntries(entries))),
    usual,
  ) as never;
}

/** A plan once had one `size`, which counted a square maze's walls. */
function withSizeInCells(plan: Record<string, unknown>): Record<string, unknown> {
  const shape = SHAPE_IDS.find((id) => id === plan.shape) ?? 'mixed';
  return typeof plan.size === 'string' ? { ...sizeInPlan(plan.size, shape), ...plan } : plan;
}

/**
 * Release 1 kept the worksheet's choices as `sheetTitle`, `sheetPerPage` and so on. It had one size box for every tab,
 * and experiments had sizes in squares and a list of solvers beside the one for Compare.
 */
function migrated(stored: Record<string, unknown>): object {
  const [raced, plotted] = [stored.compared, stored.experimentSolvers].map((list) =>
    v.parse(v.fallback(solvers, USUAL_COMPARED), list),
  );
  const old = Object.entries(stored).filter(([key]) => key.startsWith('sheet'));
  return {
    worksheet: Object.fromEntries(old.map(([key, value]) => [key[5].toLowerCase() + key.slice(6), value])),
    squareCells: typeof stored.size === 'string' ? inCells(stored.size) : undefined,
    experimentCells: typeof stored.experimentSizes === 'string' ? inCells(stored.experimentSizes) : undefined,
    ...stored,
    ...(plotted.join() !== USUAL_COMPARED.join() && {
      compared: [...new Set([...raced, ...plotted])].slice(0, MAX_COMPARED),
    }),
  };
}

/** Every choice that survives a restart. One that is missing or damaged takes its default, and the rest are kept. */
const Settings = v.object({
  progressive: v.fallback(v.boolean(), false),
  speed: v.fallback(percent, 15),
  size: v.fallback(v.string(), IN_SQUARES.usual),
  /** The size of a square maze outside the Maze tab. */
  squareCells: v.fallback(v.string(), inCells(IN_SQUARES.usual)),
  rings: v.fallback(v.string(), IN_RINGS.usual),
  cells: v.fallback(v.string(), IN_CELLS.usual),
  /** Null until the user chooses. */
  walls: v.fallback(v.nullable(wallStyle), null),
  theme: v.fallback(v.picklist(['system', 'light', 'dark']), 'system'),
  shape: v.fallback(v.picklist(SHAPE_IDS), 'square'),
  outline: v.fallback(v.picklist(['none', ...OUTLINE_IDS, 'word', 'picture']), 'none'),
  word: v.fallback(v.string(), 'MAZE'),
  ends: v.fallback(ends, 'corners'),
  lastButton: v.fallback(v.picklist(['prims', 'backtracker']), 'prims'),
  generator: v.fallback(generator, 'prims'),
  loops: v.fallback(percent, 0),
  terrain: v.fallback(v.boolean(), false),
  watchCarving: v.fallback(v.boolean(), false),
  solver: v.fallback(v.picklist(SOLVER_IDS), 'astar'),
  order: v.fallback(v.picklist(NEIGHBOUR_ORDERS), CLOCKWISE),
  rules: v.fallback(rules, DEFAULT_RULES),
  /** Those that the user has added to the solvers, for both of Compare's views. */
  setups: v.fallback(solvers, []),
  showsScores: flag(false),
  showsVisits: flag(false),
  showsParents: flag(false),
  showsHeat: flag(false),
  showsAllPaths: flag(false),
  compared: v.fallback(v.pipe(solvers, v.minLength(MIN_COMPARED), v.maxLength(MAX_COMPARED)), USUAL_COMPARED),
  experimentGenerator: v.fallback(generator, 'kruskal'),
  experimentLoops: v.fallback(percent, 50),
  experimentTerrain: v.fallback(v.boolean(), false),
  experimentCells: v.fallback(v.string(), '12, 25, 50, 75, 100'),
  experimentSeeds: v.fallback(v.string(), '10'),

  exportFormat: v.fallback(v.picklist(EXPORT_FORMAT_IDS), 'png'),
  exportStyle: v.fallback(wallStyle, 'blocks'),
  exportSolution: v.fallback(v.boolean(), true),
  exportMarks: v.fallback(v.boolean(), true),
  /** As typed. Each is left to the maze while it is empty. */
  exportWidth: v.fallback(v.string(), ''),
  exportWeight: v.fallback(v.string(), ''),
  exportDpi: v.fallback(v.number(), 300),
  /** Null for the look's own. */
  exportColours: v.fallback(
    v.nullable(v.object({ wallColour: v.number(), groundColour: v.number(), routeColour: v.number() })),
    null,
  ),
  isExportClear: flag(false),
  isExportForCutter: flag(false),
  printing: v.fallback(v.picklist(['worksheet', 'book']), 'worksheet'),
  worksheet: planWith(WORKSHEET),
  book: planWith(BOOK),
  /** Kept once it is typed or printed, so that a book can be made again. Worksheets get a new seed at each start. */
  bookSeed: v.fallback(v.nullable(v.string()), null),
  hasFog: flag(false),
  playLook: v.fallback(wallStyle, 'paths'),
});
export type Settings = v.InferOutput<typeof Settings>;

export function parseSettings(stored: string | null): Settings {
  const result = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.looseObject({}), v.transform(migrated), Settings),
    stored,
  );
  return result.success ? result.output : v.parse(Settings, {});
}
