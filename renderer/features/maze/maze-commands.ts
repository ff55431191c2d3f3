import type { SolverId } from '../../../shared/solvers/registry';
import type { Command } from '../../state/command';
import { showsSearch } from '../../state/mode';
import type { Settings } from '../../state/settings';
import type { AppState } from '../../state/store';

/** What the two generator buttons do. */
export function generatePlainly({ choose, generate }: AppState, generator: Settings['lastButton']): void {
  choose({ lastButton: generator });
  void generate(generator, { writesFile: generator === 'prims' });
}

function solver(label: string, id: SolverId, digit: number): Command {
  return {
    label,
    menu: 'Maze',
    group: 1,
    keys: [`CmdOrCtrl+${digit}`],
    run(state) {
      if (!showsSearch(state)) state.openMode();
      state.mode.returnToSearch?.();
      return state.solve(id, state.settings.progressive ? 'play' : 'result');
    },
  };
}

export const GENERATE: Command = {
  label: 'Generate',
  menu: 'Maze',
  keys: ['CmdOrCtrl+G'],
  run: (state) => (state.mode.generate ? state.mode.generate(state) : generatePlainly(state, 'prims')),
};

export const BACKTRACKER: Command = {
  label: 'Backtracker-Generator',
  menu: 'Maze',
  keys: ['CmdOrCtrl+B'],
  run: (state) => (state.mode.generate ?? generatePlainly)(state, 'backtracker'),
};

export const SOLVE_COMMANDS = {
  backtrack: solver('Solve', 'backtrack', 1),
  stack: solver('SolveStack', 'stack', 2),
  astar: solver('SolveA*', 'astar', 3),
  queue: solver('SolveQueue', 'queue', 4),
  dijkstra: solver('SolveDijkstra', 'dijkstra', 5),
} satisfies Partial<Record<SolverId, Command>>;
