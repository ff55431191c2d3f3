import { useMemo } from 'react';
import { useStore } from 'zustand';
import { nodesIn } from '../../../shared/drawing/drawing';
import { type Labels, MIN_SIZE_FOR_LABELS } from '../../../shared/drawing/labels';
import { routeOf } from '../../../shared/drawing/route';
import type { Mark } from '../../../shared/marking/marking';
import { missingEnds } from '../../../shared/maze/maze';
import { SHAPES } from '../../../shared/maze/shapes';
import { Layers } from '../../../shared/overview/layers';
import { isTour } from '../../../shared/solvers/task';
import type { Shot } from '../../canvas/painter';
import { sightOf, viewpoint } from '../../canvas/viewpoint';
import { useApp } from '../../state/context';
import { rulesOf } from '../../state/runs/run';
import { useInspection } from '../../state/runs/use-inspection';
import type { Settings } from '../../state/settings';
import { useJob } from '../../state/use-job';
import { type Drawer, useStudy } from './study-state';

/** The squares in sight are asked about in blocks this large, so that a small pan asks nothing new. */
const BLOCK = 16;

const IN_PLACE_OF_THE_SEARCH: Partial<Shot> = { route: null, jumpPoints: null, hasOnlyPaths: true };

export function labelsOf({ showsScores, showsVisits, showsParents }: Settings): Labels {
  return { scores: showsScores, visits: showsVisits, parents: showsParents };
}

export function useDrawer(): Drawer | null {
  const drawer = useStudy((state) => state.drawer);
  return useApp(({ doc }) => (drawer?.maze === doc.maze ? drawer : null));
}

/** What Study adds to the maze: labels, the heat map, all the shortest paths, or a student's answer. */
export function useOverrides(mark: Mark | undefined): { overrides: Partial<Shot>; pathCount: string | null } {
  const doc = useApp((state) => state.doc);
  const settings = useApp((state) => state.settings);
  const revision = useApp((state) => state.revision);
  const isPresenting = useStudy((state) => state.isPresenting);
  const { showsHeat, showsAllPaths } = settings;
  const { maze } = doc;

  const chosen = labelsOf(settings);
  const hasLabels = Object.values(chosen).includes(true);
  const labels = isPresenting && !hasLabels ? { scores: true, visits: false, parents: true } : chosen;
  const sight = useStore(viewpoint, () => {
    const { box, scale } = sightOf(doc);
    const blocks = [
      Math.floor(box.left / BLOCK),
      Math.floor(box.top / BLOCK),
      Math.ceil(box.right / BLOCK),
      Math.ceil(box.bottom / BLOCK),
    ];
    return (hasLabels || isPresenting) && scale * SHAPES[maze.shape].labelRoom >= MIN_SIZE_FOR_LABELS
      ? blocks.join()
      : null;
  });
  const nodes = useMemo(() => {
    const [left, top, right, bottom] = sight?.split(',').map((block) => Number(block) * BLOCK) ?? [];
    return sight === null ? null : nodesIn(maze, { left, top, right, bottom });
  }, [maze, sight]);
  const inspection = useInspection('labels', 0, nodes);
  const facts = useMemo(() => inspection && new Map(inspection.asked.map((each) => [each.node, each])), [inspection]);

  const rules = rulesOf({ settings, doc });
  const isSurveyed = (showsHeat || showsAllPaths) && missingEnds(maze).length === 0;
  const survey = useJob(
    'survey',
    { label: 'Measuring the distances', doing: 'measure the distances' },
    isSurveyed ? { maze, rules } : null,
    [revision, rules.diagonals, rules.corners].join(),
  );

  if (mark)
    return {
      overrides: {
        ...IN_PLACE_OF_THE_SEARCH,
        layers: doc.layers,
        route: routeOf(maze, mark.nodes),
        current: mark.fault,
      },
      pathCount: null,
    };
  const allPaths = showsAllPaths &&
    !isTour(maze) &&
    survey && { ...IN_PLACE_OF_THE_SEARCH, layers: new Layers(maze, survey.marks, survey.overview) };
  return {
    overrides: { labels: nodes ? labels : undefined, facts, heat: showsHeat ? survey?.heat : null, ...allPaths },
    pathCount: allPaths ? survey.pathCount : null,
  };
}
