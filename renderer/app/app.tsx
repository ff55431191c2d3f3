import type { ComponentType, ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { ComparePanel } from '../features/compare/compare-panel';
import { EditPanel } from '../features/edit/edit-panel';
import { ExperimentPanel } from '../features/experiment/experiment-panel';
import { ExperimentStage } from '../features/experiment/experiment-stage';
import { ExportDialog } from '../features/export/export-dialog';
import { GeneratePanel } from '../features/generate/generate-panel';
import { LoadMenu } from '../features/load/load-menu';
import { MazePanel } from '../features/maze/maze-panel';
import { ReadingDialog } from '../features/reading/reading-dialog';
import { StudyPanel } from '../features/study/study-panel';
import { WorksheetPanel } from '../features/worksheets/worksheet-panel';
import { WorksheetStage } from '../features/worksheets/worksheet-stage';
import { useApp } from '../state/context';
import { usePlaybackClock } from '../state/runs/use-playback';
import { showsMaze, TABS, type Tab as TabId } from '../state/shell-slice';
import { SpeedSlider } from '../ui/speed-slider';
import { MazeStage } from '../ui/stage/maze-stage';
import { Activity } from './activity';
import { HelpDialogs } from './help-dialogs';
import { MoreMenu } from './more-menu';
import { QuestionDialog } from './question-dialog';
import { StatusLine } from './status-line';

const SCREENS: Record<TabId, { Stage: ComponentType; Panel: ComponentType }> = {
  maze: { Stage: MazeStage, Panel: MazePanel },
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
