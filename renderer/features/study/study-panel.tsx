import { ClipboardCheck, Layers, Presentation, Share, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { warningOf } from '../../../shared/inspecting/explain';
import type { Mark } from '../../../shared/marking/marking';
import { VERDICT_WORDS } from '../../../shared/marking/marks-table';
import { isGrid, missingEndsProblem } from '../../../shared/maze/maze';
import type { SolverId } from '../../../shared/solvers/registry';
import { SOLVERS } from '../../../shared/solvers/registry';
import { isTour } from '../../../shared/solvers/task';
import { runCommand } from '../../state/command';
import { RUN_COMMANDS } from '../../state/commands/run-commands';
import { useApp, useAppStore, useField } from '../../state/context';
import { rulesOf, rulesSummaryOf, searchProblem } from '../../state/runs/run';
import { usePlayback } from '../../state/runs/use-playback';
import { Checkbox } from '../../ui/fields';
import { GoalRuleChoice } from '../../ui/goal-rule-choice';
import { PopoverButton } from '../../ui/popover-button';
import { RuleFields } from '../../ui/rule-fields';
import { SolverPicker } from '../../ui/setup-fields';
import { useSpoken } from '../../ui/spoken';
import { HandOutDialog } from './hand-out-dialog';
import { MarkDialog } from './marks/mark-dialog';
import { deselectAnswer } from './marks/marks-state';
import { present } from './present';
import { StepView } from './step-view';
import { useStudy } from './study-state';
import './study.css';

export function StudyPanel(): ReactNode {
  const store = useAppStore();
  const settings = useApp((state) => state.settings);
  const doc = useApp((state) => state.doc);
  const hasRun = useApp((state) => state.search !== null);
  const isPresenting = useStudy((state) => state.isPresenting);
  const isPaused = usePlayback(({ isPlaying, isFinished }) => !isPlaying && !isFinished);
  const shownMark = useStudy((state) => state.shownMark);
  const { solve, choose, solveAgain, chooseRules, showDialog } = store.getState();
  const { solver } = settings;
  const rules = rulesOf({ settings, doc });
  const summary = rulesSummaryOf({ settings, doc });
  const problem = useApp((state) => searchProblem(state, solver));
  const lacksEnds = useApp((state) => missingEndsProblem(state.doc.maze) !== null);
  const warning = warningOf(solver, rules, doc.maze.shape);
  function search(showing: 'play' | 'first-step'): void {
    deselectAnswer();
    void solve(solver, showing);
  }

  // The run on the screen always belongs to the choices beside it.
  function chooseSolver(id: SolverId): void {
    choose({ solver: id });
    solveAgain();
  }

  return (
    <>
      <section>
        <SolverPicker value={solver} onChange={chooseSolver} />
        <GoalRuleChoice />
        <div className="row">
          <PopoverButton label="Rules" icon={SlidersHorizontal} placement="bottom start">
            <RuleFields rules={rules} onChange={chooseRules} fixed={doc.rules} isForGrid={isGrid(doc.maze)} />
            {warning && <p className="field-problem">{warning}</p>}
          </PopoverButton>
          <PopoverButton label="Show" icon={Layers}>
            <ShowFields />
          </PopoverButton>
        </div>
        {summary && <p className="about-text rules-summary">{summary}</p>}
        {(problem || warning) && <p className="field-problem">{problem || warning}</p>}
        <div className="row main">
          <button type="button" className="button primary" disabled={Boolean(problem)} onClick={() => search('play')}>
            Run
          </button>
          <button
            type="button"
            className="button"
            disabled={Boolean(problem)}
            onClick={() => (isPaused ? runCommand(RUN_COMMANDS.stepForward, store) : search('first-step'))}
          >
            {isPaused ? 'Next step' : 'Step through'}
          </button>
        </div>
      </section>
      <section className="growing">
        {shownMark ? (
          <MarkView mark={shownMark} />
        ) : hasRun && !isPresenting ? (
          <StepView />
        ) : (
          <p className="about-text">{SOLVERS[solver].about}</p>
        )}
      </section>
      <section className="study-tools">
        <button
          type="button"
          className="button quiet"
          disabled={Boolean(problem)}
          onClick={() => present(store.getState())}
        >
          <Presentation />
          Present
        </button>
        <button type="button" className="button quiet" onClick={() => showDialog(HandOutDialog)}>
          <Share />
          Hand out
        </button>
        <button
          type="button"
          className="button quiet"
          title="Mark a class's answers, or check your own search"
          disabled={lacksEnds}
          onClick={() => showDialog(MarkDialog)}
        >
          <ClipboardCheck />
          Mark
        </button>
      </section>
    </>
  );
}

function MarkView({ mark: { student, name, verdict, remark } }: { mark: Mark }): ReactNode {
  useSpoken(`${student ?? name}: ${VERDICT_WORDS[verdict]}. ${remark}`);
  return (
    <>
      <p className="marked-name">
        <span className={`verdict ${verdict}`}>{VERDICT_WORDS[verdict]}</span> {student ?? name}
      </p>
      <p className="sentence main">{remark}</p>
    </>
  );
}

function ShowFields(): ReactNode {
  const allPaths = useField('showsAllPaths');
  const hasTour = useApp((state) => isTour(state.doc.maze));
  return (
    <>
      <fieldset>
        <legend>In large squares</legend>
        <Checkbox label="f, with g and h above it" {...useField('showsScores')} />
        <Checkbox label="The visit number" {...useField('showsVisits')} />
        <Checkbox label="An arrow to the parent" {...useField('showsParents')} />
      </fieldset>
      <fieldset>
        <legend>At any size</legend>
        <Checkbox label="A heat map of distance" {...useField('showsHeat')} />
        <Checkbox
          label={hasTour ? 'All the shortest paths (not for a tour)' : 'All the shortest paths'}
          value={allPaths.value && !hasTour}
          disabled={hasTour}
          onChange={allPaths.onChange}
        />
      </fieldset>
    </>
  );
}
