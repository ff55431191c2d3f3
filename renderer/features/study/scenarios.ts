import CRC32 from 'crc-32';
import {
  checkScenarios,
  groundFor,
  nameOfRun,
  parseScenarios,
  SCENARIO_RULES,
  scenarioProblem,
} from '../../../shared/comparing/scenarios';
import type { Choices } from '../../../shared/formats/reading';
import type { FileRef } from '../../../shared/host/host';
import { geometryOf } from '../../../shared/maze/geometry';
import type { Maze } from '../../../shared/maze/maze';
import { isSameMaze } from '../../../shared/maze/maze';
import { formatCount, formatTime } from '../../../shared/maze/words';
import { type Doc, newDoc } from '../../state/doc-slice';
import { readBytes, readSource } from '../../state/files/read-source';
import { keeping } from '../../state/kept';
import { rulesOf } from '../../state/runs/run';
import type { AppState, AppStore } from '../../state/store';
import type { TaskTools } from '../../state/task-slice';
import { type Drawer, useStudy } from './study-state';

/** Beside the scenarios, or in the Mazes folder, or already open, or wherever the user says. */
async function findMap({ host, doc, ask }: AppState, scenarios: FileRef, names: string[]): Promise<FileRef | null> {
  for (const name of names.filter((each) => each.endsWith('.map'))) {
    const file = (await host.fileBeside(scenarios, name)) ?? (await host.folderFile(name));
    if (await host.fileState(file)) return file;
    if (doc.source && 'file' in doc.source && doc.name === name) return doc.source.file;
  }
  const reply = await ask({
    title: `Where is ${names[0]}?`,
    text: `${scenarios.name} lists routes on that map. Drop it here, or choose it.`,
    answers: ['Choose the map…'],
    takesDrop: true,
  });
  return reply && (reply.dropped ? host.droppedFile(reply.dropped) : host.chooseFile());
}

/** Says whether it opened them. */
export async function openScenarios(state: AppState, file: FileRef, tools: TaskTools): Promise<boolean> {
  const { maps, scenarios } = parseScenarios((await readSource(state.host, { file }, tools)).bytes, file.name);
  const map = await findMap(state, file, maps);
  if (!map) return false;
  const { bytes } = await readSource(state.host, { file: map }, tools);
  const source = { file: map };
  async function docBy(choices: Choices): Promise<Doc> {
    const { opened, problem } = await readBytes(bytes, choices, tools.engine);
    if (!opened || problem) throw new Error(`Its map, ${source.file.name}, does not open. ${problem}`);
    const { reading } = opened;
    return newDoc(opened, {
      name: source.file.name,
      origin: reading.summary,
      source,
      choices,
      reading,
      rules: SCENARIO_RULES,
    });
  }
  const land = await docBy({});
  const water = land.reading?.onWater ? await docBy(land.reading.onWater) : null;
  checkScenarios(land.maze, scenarios);
  state.show(land);
  useStudy.setState({
    drawer: {
      maze: land.maze,
      name: file.name,
      land,
      water,
      scenarios,
      results: null,
      summary: '',
      selected: -1,
    },
  });
  return true;
}

const restoreKept = keeping(useStudy, ['keptScenarios'], 'the scenarios');
let isRestored = false;

/** Brings the list back if its map is the maze that was reopened, and from then on keeps it. */
export async function restoreScenarios(store: AppStore): Promise<void> {
  if (isRestored) return;
  isRestored = true;
  await restoreKept(store.getState());
  const { keptScenarios: kept, drawer: listed } = useStudy.getState();
  function keep(drawer: Drawer | null): void {
    const grounds = drawer && { land: drawer.land.maze, water: drawer.water?.maze ?? null };
    const { name = '', scenarios = [], results = null, summary = '', ranOn, selected = -1 } = drawer ?? {};
    const kept = { name, scenarios, results, summary, ranOn, selected };
    useStudy.setState({ keptScenarios: grounds && { ...kept, grounds, mapName: drawer.land.name } });
  }
  useStudy.subscribe(({ drawer }, before) => drawer !== before.drawer && keep(drawer));
  if (listed) return keep(listed);

  const open = store.getState().doc;
  if (!kept || ![kept.grounds.land, kept.grounds.water].some((maze) => maze && isSameMaze(maze, open.maze))) return;
  await store
    .getState()
    .startTask('scenarios', { label: null, doing: 'bring back the scenarios' }, async ({ engine }) => {
      const doc = { ...store.getState().doc, rules: SCENARIO_RULES };
      const docOf = async (maze: Maze): Promise<Doc> =>
        isSameMaze(maze, doc.maze)
          ? doc
          : newDoc(await engine('drawable', { maze }), {
              name: kept.mapName,
              origin: doc.origin,
              rules: SCENARIO_RULES,
            });
      const [land, water] = [await docOf(kept.grounds.land), kept.grounds.water && (await docOf(kept.grounds.water))];
      if (store.getState().doc.maze !== open.maze) return;
      store.setState({ doc });
      useStudy.setState({ drawer: { ...kept, maze: doc.maze, land, water } });
      store.getState().solveAgain();
    });
}

export async function showScenario(store: AppStore, drawer: Drawer, selected: number): Promise<void> {
  const { placeEnds, solve, settings, doc, tell, mayDiscard, show } = store.getState();
  const { land, water, scenarios } = drawer;
  const scenario = scenarios[selected];
  const maze = groundFor({ land: land.maze, water: water?.maze ?? null }, scenario);
  if (maze !== doc.maze) {
    if (!(await mayDiscard())) return;
    const other = maze === water?.maze ? water : land;
    show({ ...other, savedVersion: other.editor.version });
  }
  useStudy.setState({ drawer: { ...drawer, maze, selected } });
  const problem = scenarioProblem(maze, scenario);
  if (problem) return tell('problem', `Line ${scenario.line}: ${problem}`);
  const [from, to] = [scenario.start, scenario.end].map((position) => geometryOf(maze).nodeOf(position));
  if (from === to) return tell('news', `Line ${scenario.line} starts where it ends, so its length is 0.`);
  placeEnds(from, to);
  await solve(settings.solver, 'result');
}

/** A map has no ends of its own, so it opens on the first route that there is to see. */
export async function showFirstScenario(store: AppStore, drawer: Drawer): Promise<void> {
  const first = drawer.scenarios.findIndex((each) => each.published > 0 && !scenarioProblem(drawer.maze, each));
  if (first >= 0) await showScenario(store, drawer, first);
}

function checksumOf({ land, water }: Drawer): number {
  return CRC32.buf(land.maze.squares, water ? CRC32.buf(water.maze.squares) : 0);
}

/** Not once a wall is edited, until that is undone. */
export function areResultsCurrent(drawer: Drawer): boolean {
  return drawer.ranOn === undefined || drawer.ranOn === checksumOf(drawer);
}

/** A shorter list is done before a second worker has warmed up. */
const LONG_LIST = 500;
const MOST_WORKERS = 4;

export async function runAll(state: AppState, drawer: Drawer): Promise<void> {
  const { solver } = state.settings;
  const { land, scenarios } = drawer;
  const [rules, ranOn] = [rulesOf(state), checksumOf(drawer)];
  const parts = scenarios.length >= LONG_LIST ? Math.min(MOST_WORKERS, navigator.hardwareConcurrency) : 1;
  await state.startTask(
    'scenarios',
    { label: 'Running the scenarios', doing: 'run the scenarios' },
    async ({ engine }) => {
      const began = performance.now();
      // The routes get longer down the list, so they are dealt to the workers in turn.
      const shares = await Promise.all(
        Array.from({ length: parts }, (_, part) =>
          engine('scenarios', {
            maze: land.maze,
            water: drawer.water?.maze ?? null,
            scenarios: scenarios.filter((_, index) => index % parts === part),
            solver,
            rules,
          }),
        ),
      );
      const results = scenarios.map((_, index) => shares[index % parts][Math.floor(index / parts)]);
      const matching = formatCount(results.filter(({ matches }) => matches).length);
      const summary = `${nameOfRun(solver, rules)}: ${matching} match, in ${formatTime(performance.now() - began)}`;
      useStudy.setState(({ drawer: now }) => ({
        drawer: now?.scenarios === scenarios ? { ...now, results, summary, ranOn } : now,
      }));
    },
  );
}
