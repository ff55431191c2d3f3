import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { MazeStage } from '../../ui/stage/maze-stage';
import { AnswerList } from './answer-list';
import { Presenting } from './presenting';
import { ScenarioList } from './scenario-list';
import { lastShown, useStudy } from './study-state';
import { useDrawer, useOverrides } from './use-overrides';

export function StudyStage(): ReactNode {
  const { overrides, pathCount } = useOverrides();
  const isPresenting = useStudy((state) => state.isPresenting);
  const drawer = useDrawer();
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
      <MazeStage overrides={overrides} />
      {drawer?.kind === 'answers' && <AnswerList drawer={drawer} close={close} />}
      {drawer?.kind === 'scenarios' && <ScenarioList drawer={drawer} close={close} />}
    </>
  );
}
