import type { ComponentType, ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { ClassicPanel } from '../classic/classic-panel';
import { ComparePanel } from '../compare/compare-panel';
import { EditPanel } from '../edit/edit-panel';
import { ExperimentPanel } from '../experiment/experiment-panel';
import { ExperimentStage } from '../experiment/experiment-stage';
import { ExportDialog } from '../export/export-dialog';
import { LoadMenu } from '../files/load-menu';
import { ReadingDialog } from '../files/reading-dialog';
import { GeneratePanel } from '../generate/generate-panel';
import { SpeedSlider } from '../playback/speed-slider';
import { usePlaybackClock } from '../playback/use-playback';
import { StudyPanel } from '../solve/study-panel';
import { useApp } from '../store/context';
import { showsMaze, TABS, type Tab as TabId } from '../store/shell-slice';
import { WorksheetPanel } from '../worksheets/worksheet-panel';
import { WorksheetStage } from '../worksheets/worksheet-stage';
import { Activity } from './activity';
import { HelpDialogs } from './help-dialogs';
import { MazeStage } from './maze-stage';
import { MoreMenu } from './more-menu';
import { QuestionDialog } from './question-dialog';
import { StatusLine } from './status-line';

const SCREENS: Record<TabId, { Stage: ComponentType; Panel: ComponentType }> = {
  maze: { Stage: MazeStage, Panel: ClassicPanel },
  generate: { Stage: MazeStage, Panel: GeneratePanel },
  study: { Stage: MazeStage, Panel: StudyPanel },
  compare: { Stage: MazeStage, Panel: ComparePanel },
  experiment: { Stage: ExperimentStage, Panel: ExperimentPanel },
  edit: { Stage: MazeStage, Panel: EditPanel },
  worksheets: { Stage: WorksheetStage, Panel: WorksheetPanel },
};

export function App(): ReactNode {
  const tab = useApp((state) => state.tab);
  const openTab = useApp((state) => state.openTab);
  const { Stage, Panel } = SCREENS[tab];
  usePlaybackClock();
  return (
    <div className="app">
      <Tabs className="views" selectedKey={tab} onSelectionChange={(key) => openTab(key as TabId)}>
        <header className="top-bar">
          <h1 className="unseen">MazeSolve</h1>
          <LoadMenu />
          <TabList className="tabs" aria-label="Views">
            {Object.entries(TABS).map(([id, name]) => (
              <Tab key={id} id={id} className="tab">
                {name}
              </Tab>
            ))}
          </TabList>
          <MoreMenu />
        </header>
        <main>
          <TabPanel key={tab} id={tab} className="screen">
            <div className="stage">
              <Stage />
              <Activity />
            </div>
            <div className="panel">
              <Panel />
            </div>
          </TabPanel>
        </main>
      </Tabs>
      {showsMaze(tab) && (
        <footer>
          <StatusLine />
          <SpeedSlider />
        </footer>
      )}
      <ReadingDialog />
      <ExportDialog />
      <HelpDialogs />
      <QuestionDialog />
    </div>
  );
}
