import type { ReactNode } from 'react';
import { describeOrder, NEIGHBOUR_ORDERS } from '../../../shared/solvers/neighbour-order';
import { SOLVER_IDS, SOLVERS } from '../../../shared/solvers/registry';
import { useApp } from '../../state/context';
import type { Settings } from '../../state/settings';
import { Picker } from '../../ui/fields';
import { FrontierTable } from './frontier-table';

export function StudyPanel(): ReactNode {
  const { solver, order } = useApp((state) => state.settings);
  const solve = useApp((state) => state.solve);
  const choose = useApp((state) => state.choose);
  const solveAgain = useApp((state) => state.solveAgain);
  // The run on the screen always belongs to the choices beside it.
  function change(changes: Partial<Settings>): void {
    choose(changes);
    solveAgain();
  }

  return (
    <>
      <section>
        <Picker
          label="Solver"
          value={solver}
          onChange={(id) => change({ solver: id })}
          options={SOLVER_IDS.map((id) => [id, SOLVERS[id].name] as const)}
        />
        <p className="about-text">{SOLVERS[solver].about}</p>
        <Picker
          label="Neighbour order"
          value={order}
          onChange={(chosen) => change({ order: chosen })}
          options={NEIGHBOUR_ORDERS.map((each) => [each, describeOrder(each)] as const)}
        />
        <div className="row">
          <button type="button" className="button primary" onClick={() => solve(solver, 'play')}>
            Run
          </button>
          <button type="button" className="button" onClick={() => solve(solver, 'first-step')}>
            Step through
          </button>
        </div>
      </section>
      <section>
        <FrontierTable />
      </section>
    </>
  );
}
