// Proposes every place that a picture shows as an end, each with the weight of its evidence.
import { nearestOpen } from '../editing/nearest-open';
import { fromPicture, toPicture } from '../formats/placement';
import { distanceBetween, geometryOf, type Point } from '../maze/geometry';
import { type EndName, NOWHERE, WALL } from '../maze/maze';
import { signBeside } from './beside';
import type { Walls } from './find-walls';
import type { Layout } from './layout';
import type { Look } from './look';
import type { Mark } from './marks';

export interface EndPlace {
  kind: 'click' | 'mark' | 'gap' | 'dot' | 'tip' | 'room';
  square: number;
  /** In the score's points. */
  weight: number;
  /** Which end it is, where a colour or an arrow tells. */
  end?: EndName;
  /** What the user is told if this place is taken. */
  doubt?: string;
}

/** In the score's points. They rank as docs/pictures.md lists them, and the user's click outranks all. */
export const WEIGHTS = {
  click: 10,
  greenOrRed: 3.1,
  gap: 2.5,
  otherColour: 2,
  dot: 2,
  tip: 2,
  wideRoom: 1,
  markOutside: 0.5,
  bareCentre: -0.5,
  /** Added to a gap. */
  signBeside: 1.6,
  cutOffSign: 0.8,
  /** Taken from a mark. */
  wallLike: 1,
};
/** With more gaps than this there is no border to speak of, and only a gap with a sign beside it counts. */
const MOST_GAPS_IN_A_BORDER = 8;
/** Bounds the search for signs. */
const MOST_GAPS_SEARCHED = 24;
/** More dots or tips than this are a decoration, and mark no end. */
const MOST_DOTS = 4;
/** In distances from wall to wall: how near a gap a mark must be to belong to it. */
const MARK_REACH = { inside: 1, outside: 2.5 };

export function endPlacesOf(layout: Layout, look: Look, walls: Walls, marks: Mark[]): EndPlace[] {
  const { maze, placement, gaps, dots, room, isRoomy, pitch } = layout;
  const geometry = geometryOf(maze);
  const isAt = ({ place, isOutside }: Mark, gap: number): boolean =>
    distanceBetween(geometry.centreOf(gap), fromPicture(placement, place)) <
    MARK_REACH[isOutside ? 'outside' : 'inside'] * pitch;

  const atGaps = (gaps.length > MOST_GAPS_SEARCHED ? [] : gaps).flatMap((square): EndPlace[] => {
    const { x, y } = geometry.centreOf(square);
    const sign = signBeside(toPicture(placement, x, y), walls, look.hues);
    const [mark, ...others] = marks.filter((each) => isAt(each, square));
    // A drawing has several colours, and none of them stands for an end.
    const byColour = others.every(({ end }) => end === mark.end) ? mark?.end : undefined;
    if (!sign && gaps.length > MOST_GAPS_IN_A_BORDER) return [];
    // A mark inside the maze is an end in its own right, and the gap beside it must not outrank it.
    const ofSign = sign?.isCutOff ? WEIGHTS.cutOffSign : WEIGHTS.signBeside;
    const weight = WEIGHTS.gap + (sign && mark?.isOutside !== false ? ofSign : 0);
    return [{ kind: 'gap', square, weight, end: sign?.end ?? byColour }];
  });

  const atMarks = marks
    .filter((mark) => !mark.isOutside || !gaps.some((gap) => isAt(mark, gap)))
    .map(({ place, end, alike, isOutside, isWallLike }): EndPlace => {
      const plain = isOutside ? WEIGHTS.markOutside : end ? WEIGHTS.greenOrRed : WEIGHTS.otherColour;
      return {
        kind: 'mark',
        square: nearestOpen(maze, fromPicture(placement, place)),
        weight: plain - Math.log2(alike) - (isWallLike ? WEIGHTS.wallLike : 0),
        end,
        doubt: isWallLike ? 'The colour that marks an end may be part of a wall.' : undefined,
      };
    });

  const printed = (kind: 'dot' | 'tip', points: Point[]): EndPlace[] =>
    (points.length > MOST_DOTS ? [] : points).map((point) => ({
      kind,
      square: nearestOpen(maze, point),
      doubt: kind === 'tip' ? 'The ends are a guess, from where the paths stick out.' : undefined,
      weight: WEIGHTS[kind] - Math.max(0, points.length - 2),
    }));
  const tips = (look.tips ?? []).map((tip) => fromPicture(placement, tip));
  const centre: EndPlace = {
    kind: 'room',
    square: room,
    weight: isRoomy ? WEIGHTS.wideRoom : WEIGHTS.bareCentre,
    end: 'end',
    doubt: isRoomy ? undefined : 'The centre is no wider than a corridor, so the end is a guess.',
  };
  return [...atGaps, ...atMarks, ...printed('dot', dots), ...printed('tip', tips), centre].filter(
    ({ square }) => square !== NOWHERE && maze.squares[square] !== WALL,
  );
}
