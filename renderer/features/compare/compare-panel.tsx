import type { ReactNode } from 'react';
import { useApp, useSetting } from '../../state/context';
import { MAX_COMPARED, MIN_COMPARED } from '../../state/settings';
import { SizeAndSeed, SolverCheckboxes } from '../../ui/maze-fields';

const TELLING_LOOPS = 70;

export function ComparePanel(): ReactNode {
  const [compared, setCompared] = useSetting('compared');
  const compare = useApp((state) => state.compare);
  const hasRun = useApp((state) => Boolean(state.run || state.tasks.run || state.tasks.maze));
  const generate = useApp((state) => state.generate);
  const generator = useApp((state) => state.settings.generator);
  const makeMaze = (): void => void generate(generator, { loops: TELLING_LOOPS, terrain: true });
  return (
    <>
      <section>
        <SolverCheckboxes
          legend="Solvers, two to four"
          value={compared}
          fewest={MIN_COMPARED}
          most={MAX_COMPARED}
          onChange={(solvers) => {
            setCompared(solvers);
            void compare();
          }}
        />
        {!hasRun && (
          <button type="button" className="button primary" onClick={compare}>
            Run again
          </button>
        )}
      </section>
      <section>
        <p className="about-text">In a perfect maze all find the same path. Loops and terrain tell them apart.</p>
        <SizeAndSeed onEnter={makeMaze} />
        <button type="button" className="button" onClick={makeMaze}>
          New maze: loops and terrain
        </button>
      </section>
    </>
  );
}
