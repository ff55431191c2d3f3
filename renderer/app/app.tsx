import type { ReactNode } from 'react';
import { useRef } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { LoadMenu } from '../features/load/load-menu';
import { ReadingDialog } from '../features/reading/reading-dialog';
import { useApp } from '../state/context';
import { usePlaybackClock } from '../state/runs/use-playback';
import { usePhonePanel } from '../ui/phone-panel';
import { SpeedSlider } from '../ui/speed-slider';
import { Activity } from './activity';
import { Contained, ContainedDialogs } from './contained';
import { MODES } from './modes';
import { MoreMenu } from './more-menu';
import { ControlsButton, PhotoButton } from './phone-buttons';
import { QuestionDialog } from './question-dialog';
import { StatusLine } from './status-line';
import { ViewChoice } from './view-choice';

export function App(): ReactNode {
  const { name, view, Stage, Panel, showsMaze, hasSpeedSlider } = useApp((state) => state.mode);
  const Dialog = useApp((state) => state.Dialog);
  const openMode = useApp((state) => state.openMode);
  const main = useRef<HTMLElement>(null);
  const { isOpen: isPanelOpen } = usePhonePanel();
  const tab = view?.tab ?? name;
  usePlaybackClock();
  // The arrow keys step a run or walk a maze, which they could not do while a tab kept the focus.
  const leaveTabs = (): void => void setTimeout(() => document.activeElement?.role === 'tab' && main.current?.focus());
  return (
    <div className="app">
      <Tabs
        className="views"
        selectedKey={tab}
        keyboardActivation="manual"
        onSelectionChange={(key) => key !== tab && openMode(MODES.find((mode) => mode.name === key))}
      >
        <header className="top-bar">
          <h1 className="unseen">MazeSolve</h1>
          <LoadMenu />
          <PhotoButton />
          <TabList className="tabs" aria-label="Views">
            {MODES.filter((mode) => (mode.view?.tab ?? mode.name) === mode.name).map((mode) => (
              <Tab key={mode.name} id={mode.name} className="tab" onPress={leaveTabs}>
                {mode.name}
              </Tab>
            ))}
          </TabList>
          <ControlsButton />
          <MoreMenu />
        </header>
        <main ref={main} tabIndex={-1}>
          <TabPanel key={tab} id={tab} className="screen">
            <div className="stage" key={name}>
              <Contained>
                <Stage />
              </Contained>
              <Activity />
            </div>
            <div className={isPanelOpen ? 'panel' : 'panel folded'}>
              <ViewChoice />
              <Contained key={name}>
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
