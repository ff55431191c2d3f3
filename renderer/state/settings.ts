import * as v from 'valibot';
import { GENERATOR_IDS } from '../../shared/generators/registry';
import { CLOCKWISE, NEIGHBOUR_ORDERS } from '../../shared/solvers/neighbour-order';
import { SOLVER_IDS } from '../../shared/solvers/registry';

export const MIN_COMPARED = 2;
export const MAX_COMPARED = 4;
export const PER_PAGE = [1, 2, 4, 6, 9, 12] as const;

const percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
const solvers = v.array(v.picklist(SOLVER_IDS));
const generator = v.picklist(GENERATOR_IDS);
const wallStyle = v.picklist(['blocks', 'thin']);

/** Every choice that survives a restart. One that is missing or damaged takes its default, and the rest are kept. */
const Settings = v.object({
  progressive: v.fallback(v.boolean(), false),
  speed: v.fallback(percent, 15),
  size: v.fallback(v.string(), '41,61'),
  lastButton: v.fallback(v.picklist(['prims', 'backtracker']), 'prims'),
  generator: v.fallback(generator, 'prims'),
  loops: v.fallback(percent, 0),
  terrain: v.fallback(v.boolean(), false),
  watchCarving: v.fallback(v.boolean(), false),
  solver: v.fallback(v.picklist(SOLVER_IDS), 'astar'),
  order: v.fallback(v.picklist(NEIGHBOUR_ORDERS), CLOCKWISE),
  compared: v.fallback(v.pipe(solvers, v.minLength(MIN_COMPARED), v.maxLength(MAX_COMPARED)), ['dijkstra', 'astar']),
  experimentGenerator: v.fallback(generator, 'kruskal'),
  experimentLoops: v.fallback(percent, 50),
  experimentTerrain: v.fallback(v.boolean(), false),
  experimentSizes: v.fallback(v.string(), '25, 51, 101, 151, 201'),
  experimentSeeds: v.fallback(v.string(), '10'),
  experimentSolvers: v.fallback(solvers, ['dijkstra', 'astar']),
  exportFormat: v.fallback(v.picklist(['png', 'svg', 'txt']), 'png'),
  exportStyle: v.fallback(wallStyle, 'blocks'),
  exportSolution: v.fallback(v.boolean(), true),
  sheetGenerator: v.fallback(generator, 'wilson'),
  sheetSize: v.fallback(v.string(), '31,31'),
  sheetCount: v.fallback(v.string(), '4'),
  sheetPerPage: v.fallback(v.picklist(PER_PAGE), 2),
  sheetTitle: v.fallback(v.string(), 'Mazes'),
  sheetPaper: v.fallback(v.picklist(['A4', 'Letter']), 'A4'),
  sheetStyle: v.fallback(wallStyle, 'thin'),
});
export type Settings = v.InferOutput<typeof Settings>;

export function parseSettings(stored: string | null): Settings {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), Settings), stored);
  return result.success ? result.output : v.parse(Settings, {});
}
