import { groundFor, SCENARIO_RULES } from '../../../shared/comparing/scenarios';
import type { Maze } from '../../../shared/maze/maze';
import { isSameMaze } from '../../../shared/maze/maze';
import { type Doc, newDoc } from '../../state/doc-slice';
import { keeping } from '../../state/kept';
import type { AppStore } from '../../state/store';
import { type Drawer, type KeptScenarios, useStudy } from './study-state';

const restoreKept = keeping(useStudy, ['keptScenarios'], { what: 'the scenarios' });
let isRestored = false;

/** Which of the list's two grounds the open maze is, if it is either. It may have been edited since the list was stored. */
function groundOpenIn(
  { maze, name, rules }: Doc,
  { grounds, mapName, scenarios, selected }: KeptScenarios,
): Maze | null {
  const same = [grounds.land, grounds.water].find((ground) => ground && isSameMaze(ground, maze));
  if (same || !rules || name !== mapName) return same ?? null;
  return selected < 0 ? grounds.land : groundFor(grounds, scenarios[selected]);
}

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
  const own = kept && groundOpenIn(open, kept);
  if (!kept || !own) return;
  await store
    .getState()
    .startTask('scenarios', { label: null, doing: 'bring back the scenarios' }, async ({ engine }) => {
      const doc = { ...store.getState().doc, rules: SCENARIO_RULES };
      const docOf = async (maze: Maze): Promise<Doc> =>
        maze === own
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
