import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useAppStore } from '../../state/context';
import { foldPanel } from '../../ui/phone-panel';
import { MazeStage } from '../../ui/stage/maze-stage';
import { restoreScenarios } from './kept-scenarios';
import { AnswerList } from './marks/answer-list';
import { useMarking } from './marks/use-marking';
import { VisitPanes } from './marks/visit-panes';
import { Presenting } from './presenting';
import { ScenarioList } from './scenario-list';
import { lastShown, useStudy } from './study-state';
import { useDrawer, useOverrides } from './use-overrides';

export function StudyStage(): ReactNode {
  const marking = useMarking();
  const shownMark = marking?.shown;
  const isOfVisits = marking?.assignment.kind === 'visits';
  const { overrides, pathCount } = useOverrides(isOfVisits ? undefined : shownMark);
  useEffect(() => useStudy.setState({ shownMark }), [shownMark]);
  const isPresenting = useStudy((state) => state.isPresenting);
  const drawer = useDrawer();
  const hasList = Boolean(marking ?? drawer);
  useEffect(() => void (hasList && foldPanel()), [hasList]);
  const store = useAppStore();
  useEffect(() => void restoreScenarios(store), [store]);
  useEffect(() => {
    lastShown.overrides = overrides;
    return () => {
      lastShown.overrides = {};
    };
  });
  if (isPresenting) return <Presenting overrides={overrides} />;

  const close = (
    <button
      type="button"
      className="button icon"
      aria-label="Close the list"
      onClick={() => useStudy.setState({ drawer: null })}
    >
      <X />
    </button>
  );
  const [digits, power] = pathCount?.split('^') ?? [];
  return (
    <>
      {pathCount && (
        <p className="prompt">
          Equally short paths: {digits}
          {power && <sup>{power}</sup>}
        </p>
      )}
      {shownMark && isOfVisits ? <VisitPanes mark={shownMark} /> : <MazeStage overrides={overrides} />}
      {marking && <AnswerList marking={marking} />}
      {drawer && <ScenarioList drawer={drawer} close={close} />}
    </>
  );
}
