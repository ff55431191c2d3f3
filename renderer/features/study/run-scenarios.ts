import CRC32 from 'crc-32';
import { nameOfRun } from '../../../shared/comparing/scenarios';
import { formatCount, formatTime } from '../../../shared/maze/words';
import { rulesOf } from '../../state/runs/run';
import type { AppState } from '../../state/store';
import { type Drawer, useStudy } from './study-state';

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
