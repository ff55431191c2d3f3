import { type Item, roundedSquare, stroke } from '../../shared/drawing/drawing';
import { routeSoFar } from '../../shared/drawing/route';
import { LIGHT } from '../../shared/drawing/theme';
import type { Doubt } from '../../shared/formats/picture-reading';
import { styleOf } from '../../shared/formats/picture-reading';
import type { Point } from '../../shared/maze/geometry';
import { isGrid } from '../../shared/maze/maze';
import type { Doc } from '../state/doc-slice';
import { answerOf } from '../state/picture-slice';
import { doubtsOf, resultInPane, shownRun, showsPictureAnswer } from '../state/runs/run';
import { wallStyleOf } from '../state/sample';
import type { AppState } from '../state/store';
import { mendsOf } from './mends';
import type { Shot } from './painter';
import { viewpoint } from './viewpoint';

/** The places to look at. Those about the route come first, as each points to one wall. */
export function culpritsOf(doubts: Doubt[]): Point[] {
  return doubts.toReversed().flatMap(({ places, isOfWhole }) => (isOfWhole ? [] : places));
}

/** On a grid a ring holds a wall and its posts. Among free-form corridors it is one of them wide, and as thin as a pen. */
export function doubtRings(doubts: Doubt[], { reading }: Doc): Item[] {
  const corridor = reading?.picture?.corridor ?? 1;
  const [radius, width] = [Math.max(1.3, 0.6 * corridor), Math.max(0.24, 0.06 * corridor)];
  const rings = culpritsOf(doubts).map((place) => roundedSquare(place, radius, radius));
  return [stroke(LIGHT.floor, 1.8 * width, rings), stroke(LIGHT.current, width, rings)];
}

/** What a pane shows of the open maze and of the run on it. */
export function shotOf(state: AppState, pane: number): Shot {
  const { doc, mode, revision } = state;
  const run = shownRun(state);
  const track = run?.playback.tracks[pane];
  const shown = run && run.kind !== 'replay' ? resultInPane(run, pane) : undefined;
  const result = track?.isAtEnd ? shown : undefined;
  const picture = doc.reading?.picture;
  const backdrop = state.showsPicture ? picture?.backdrop : null;
  // The cells of other shapes are drawn solid, and would hide a picture under them.
  const isTraced = mode.editsWalls || !isGrid(doc.maze);
  const route = result ? result.route : shown && routeSoFar(doc.maze, shown, run?.playback.step ?? 0);
  return {
    layers: track?.layers ?? doc.layers,
    style: picture ? styleOf(picture) : wallStyleOf(state),
    backdrop: isTraced ? null : backdrop,
    tracing: isTraced ? backdrop : null,
    route: showsPictureAnswer(state) ? answerOf(state).route : route,
    corridor: picture?.corridor,
    hasArrows: doc.hasArrows,
    jumpPoints: result?.jumpPoints,
    current: track?.current,
    pointed: viewpoint.getState().pointed,
    candidates: doc.reading?.candidates,
    mends: backdrop && !isTraced ? mendsOf(doc) : [],
    extras: doubtRings(doubtsOf(state), doc),
    version: run?.kind === 'replay' ? {} : revision,
  };
}
