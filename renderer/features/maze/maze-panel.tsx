import type { ReactNode } from 'react';
import { GENERATORS } from '../../../shared/generators/registry';
import { missingEndsProblem } from '../../../shared/maze/maze';
import { SOLVERS, type SolverId } from '../../../shared/solvers/registry';
import { RUN_COMMANDS } from '../../state/commands/run-commands';
import { useApp, useAppStore } from '../../state/context';
import { CommandButton } from '../../ui/command-button';
import { Checkbox } from '../../ui/fields';
import { GoalRuleChoice } from '../../ui/goal-rule-choice';
import { SizeAndSeed } from '../../ui/maze-fields';
import { BACKTRACKER, GENERATE, generatePlainly, SOLVE_COMMANDS } from './maze-commands';

/** The Java program's panel: its controls, under its names, in its order. */
export function MazePanel(): ReactNode {
  const store = useAppStore();
  const isProgressive = useApp((state) => state.settings.progressive);
  const lastButton = useApp((state) => state.settings.lastButton);
  const setProgressive = useApp((state) => state.setProgressive);
  const problem = useApp((state) => missingEndsProblem(state.doc.maze));
  const hasPicture = useApp((state) => Boolean(state.doc.reading?.picture));
  // A solve waits for a maze that is on its way.
  const isChanging = useApp((state) => state.tasks.maze !== undefined);
  // The button that stands out is the one that Enter presses.
  const kindOf = (button: typeof lastButton): 'primary' | undefined => (button === lastButton ? 'primary' : undefined);
  const aboutSolver = (id: SolverId): string => `${SOLVERS[id].name}. ${SOLVERS[id].about}`;
  // A picture opens already solved, so on a phone the solve buttons leave it the room.
  const main = hasPicture ? '' : 'main';
  return (
    <>
      <Checkbox label="Progressive Solve" value={isProgressive} onChange={setProgressive} />
      <section>
        <SizeAndSeed onEnter={() => generatePlainly(store.getState(), lastButton)} />
        <CommandButton
          command={GENERATE}
          label="Prims-Generator"
          kind={kindOf('prims')}
          hint={GENERATORS.prims.about}
        />
        <CommandButton command={BACKTRACKER} kind={kindOf('backtracker')} hint={GENERATORS.backtracker.about} />
      </section>
      <section className={`solvers ${main}`}>
        {Object.entries(SOLVE_COMMANDS).map(([id, command]) => (
          <CommandButton
            key={id}
            command={command}
            hint={problem ?? aboutSolver(id as SolverId)}
            disabled={problem !== null && !isChanging}
          />
        ))}
        {problem && <p className="about-text">{problem}</p>}
        <GoalRuleChoice />
      </section>
      <section className={main}>
        <CommandButton command={RUN_COMMANDS.reset} hint="Stop the run and remove every mark" />
        {!hasPicture && (
          <p className="about-text">
            <span className="not-by-touch">Drop a picture or a PDF of a maze here to solve it.</span>
            <span className="by-touch">Load a picture or a PDF of a maze to solve it.</span>
          </p>
        )}
      </section>
    </>
  );
}
