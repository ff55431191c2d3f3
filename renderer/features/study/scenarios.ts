import { shallow } from 'zustand/shallow';
import { parseScenarios, type Scenario } from '../../../shared/comparing/scenario-file';
import { checkScenarios, groundFor, SCENARIO_RULES, scenarioProblem } from '../../../shared/comparing/scenarios';
import type { Choices } from '../../../shared/formats/reading';
import type { FileRef } from '../../../shared/host/host';
import { geometryOf } from '../../../shared/maze/geometry';
import { type Doc, newDoc } from '../../state/doc-slice';
import { readBytes, readSource } from '../../state/files/read-source';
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

/** The one whose ends are on the map, as Undo or a drag may have moved them. -1 if there is none. */
export function scenarioShown({ maze, scenarios, selected }: Drawer): number {
  const geometry = geometryOf(maze);
  const isOnMap = ({ start, end }: Scenario): boolean =>
    geometry.nodeOf(start) === maze.start && geometry.nodeOf(end) === maze.end;
  const chosen: Scenario | undefined = scenarios[selected];
  // One that cannot be put on the map leaves the ends as they were.
  const cannotBeShown = chosen && (scenarioProblem(maze, chosen) !== null || shallow(chosen.start, chosen.end));
  return chosen && (cannotBeShown || isOnMap(chosen)) ? selected : scenarios.findIndex(isOnMap);
}

/** A map has no ends of its own, so it opens on the first route that there is to see. */
export async function showFirstScenario(store: AppStore, drawer: Drawer): Promise<void> {
  const first = drawer.scenarios.findIndex((each) => each.published > 0 && !scenarioProblem(drawer.maze, each));
  if (first >= 0) await showScenario(store, drawer, first);
}
