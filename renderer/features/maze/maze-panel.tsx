import type { ReactNode } from 'react';
import { GENERATORS } from '../../../shared/generators/registry';
import { missingEndsProblem } from '../../../shared/maze/maze';
import { SOLVERS } from '../../../shared/solvers/registry';
import { runCommand } from '../../app/commands';
import { useApp, useAppStore } from '../../state/context';
import { CommandButton } from '../../ui/command-button';
import { Checkbox } from '../../ui/fields';
import { SizeAndSeed } from '../../ui/maze-fields';

/** The Java program's panel: its controls, under its names, in its order. */
export function MazePanel(): ReactNode {
  const store = useAppStore();
  const isProgressive = useApp((state) => state.settings.progressive);
  const setProgressive = useApp((state) => state.setProgressive);
  const problem = useApp((state) => missingEndsProblem(state.doc.maze));
  return (
    <>
      <Checkbox label="Progressive Solve" value={isProgressive} onChange={setProgressive} />
      <section>
        <SizeAndSeed onEnter={() => runCommand('prims', store)} />
        <CommandButton id="prims" kind="primary" hint={GENERATORS.prims.about} />
        <CommandButton id="backtracker" hint={GENERATORS.backtracker.about} />
      </section>
      <section>
        {(['backtrack', 'stack', 'astar', 'queue', 'dijkstra'] as const).map((id) => (
          <CommandButton key={id} id={id} hint={problem ?? `${SOLVERS[id].name}. ${SOLVERS[id].about}`} />
        ))}
      </section>
      <section>
        <CommandButton id="reset" hint="Stop the run and remove every mark" />
      </section>
    </>
  );
}
