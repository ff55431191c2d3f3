import type { FileRef } from '../../../shared/host/host';
import { formatCount, formatTime } from '../../../shared/maze/words';
import { SOLVERS } from '../../../shared/solvers/registry';
import { checkScenarios, parseScenarios, SCENARIO_RULES } from '../../../shared/study/scenarios';
import { type Doc, newDoc } from '../../state/doc-slice';
import { readBytes, readSource } from '../../state/files/read-source';
import { rulesOf } from '../../state/runs/run';
import type { AppState, AppStore } from '../../state/store';
import type { TaskTools } from '../../state/task-slice';
import { type Drawer, useStudy } from './study-state';

type Listed = Drawer & { kind: 'scenarios' };

/** Beside the scenarios, or in the Mazes folder, or already open, or wherever the user says. */
async function findMap({ host, doc, ask }: AppState, scenarios: FileRef, names: string[]): Promise<FileRef | null> {
  for (const name of names.filter((each) => each.endsWith('.map'))) {
    const file = (await host.fileBeside(scenarios, name)) ?? (await host.folderFile(name));
    if (await host.fileState(file)) return file;
    if (doc.source && 'file' in doc.source && doc.name === name) return doc.source.file;
  }
  const reply = await ask({
    title: `Where is ${names[0]}?`,
    text: `${scenarios.name} lists routes on that map.`,
    answers: ['Choose the map…'],
  });
  return reply && host.chooseFile();
}

/** Says whether it opened them. */
export async function openScenarios(state: AppState, file: FileRef, tools: TaskTools): Promise<boolean> {
  const { maps, scenarios } = parseScenarios((await readSource(state.host, { file }, tools)).bytes, file.name);
  const map = await findMap(state, file, maps);
  if (!map) return false;
  const { opened, problem } = await readBytes(
    (await readSource(state.host, { file: map }, tools)).bytes,
    {},
    tools.engine,
    false,
  );
  if (!opened || problem) throw new Error(`Its map, ${map.name}, does not open. ${problem}`);
  checkScenarios(opened.maze, scenarios);
  const doc: Doc = newDoc(opened, {
    name: map.name,
    origin: opened.reading.summary,
    source: { file: map },
    rules: SCENARIO_RULES,
  });
  state.show(doc);
  useStudy.setState({
    drawer: { kind: 'scenarios', maze: doc.maze, name: file.name, scenarios, results: null, summary: '', selected: -1 },
  });
  return true;
}

export function showScenario(store: AppStore, drawer: Listed, selected: number): void {
  const { placeEnds, solve, settings, doc, tell } = store.getState();
  const { start, end, line } = drawer.scenarios[selected];
  useStudy.setState({ drawer: { ...drawer, selected } });
  const [from, to] = [start, end].map(({ row, col }) => row * doc.maze.cols + col);
  if (from === to) {
    tell('news', `Line ${line} starts where it ends, so its length is 0.`);
  } else if (doc.maze.squares[from] && doc.maze.squares[to]) {
    placeEnds(from, to);
    void solve(settings.solver, 'result');
  } else {
    tell('problem', `Line ${line} has an end in a wall, or off the map.`);
  }
}

export async function runAll(state: AppState, drawer: Listed): Promise<void> {
  const { solver } = state.settings;
  const { maze, scenarios } = drawer;
  await state.startTask(
    'scenarios',
    { label: 'Running the scenarios', doing: 'run the scenarios' },
    async ({ engine }) => {
      const began = performance.now();
      const results = await engine('scenarios', { maze, scenarios, solver, rules: rulesOf(state) });
      const matching = formatCount(results.filter(({ matches }) => matches).length);
      const summary = `${SOLVERS[solver].name}: ${matching} match, in ${formatTime(performance.now() - began)}`;
      useStudy.setState(({ drawer: now }) => ({
        drawer: now?.kind === 'scenarios' && now.scenarios === scenarios ? { ...now, results, summary } : now,
      }));
    },
  );
}
