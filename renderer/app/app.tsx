import type { ReactNode } from 'react';
import { useRef } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { LoadMenu } from '../features/load/load-menu';
import { ReadingDialog } from '../features/reading/reading-dialog';
import { useApp } from '../state/context';
import { usePlaybackClock } from '../state/runs/use-playback';
import { SpeedSlider } from '../ui/speed-slider';
import { Activity } from './activity';
import { Contained, ContainedDialogs } from './contained';
import { MODES } from './modes';
import { MoreMenu } from './more-menu';
import { QuestionDialog } from './question-dialog';
import { StatusLine } from './status-line';

export function App(): ReactNode {
  const { name, Stage, Panel, showsMaze, hasSpeedSlider } = useApp((state) => state.mode);
  const Dialog = useApp((state) => state.Dialog);
  const openMode = useApp((state) => state.openMode);
  const main = useRef<HTMLElement>(null);
  usePlaybackClock();
  // The arrow keys step a run or walk a maze, which they could not do while a tab kept the focus.
  const leaveTabs = (): void => void setTimeout(() => document.activeElement?.role === 'tab' && main.current?.focus());
  return (
    <div className="app">
      <Tabs
        className="views"
        selectedKey={name}
        keyboardActivation="manual"
        onSelectionChange={(key) => openMode(MODES.find((mode) => mode.name === key))}
      >
        <header className="top-bar">
          <h1 className="unseen">MazeSolve</h1>
          <LoadMenu />
          <TabList className="tabs" aria-label="Views">
            {MODES.map((mode) => (
              <Tab key={mode.name} id={mode.name} className="tab" onPress={leaveTabs}>
                {mode.name}
              </Tab>
            ))}
          </TabList>
          <MoreMenu />
        </header>
        <main ref={main} tabIndex={-1}>
          <TabPanel key={name} id={name} className="screen">
            <div className="stage">
              <Contained>
                <Stage />
              </Contained>
              <Activity />
            </div>
            <div className="panel">
              <Contained>
                <Panel />
              </Contained>
            </div>
          </TabPanel>
        </main>
      </Tabs>
      {showsMaze && (
        <footer>
          <Contained>
            <StatusLine />
            {hasSpeedSlider && <SpeedSlider />}
          </Contained>
        </footer>
      )}
      <ContainedDialogs>
        <ReadingDialog />
        {Dialog && <Dialog />}
        <QuestionDialog />
      </ContainedDialogs>
    </div>
  );
}
