// A page may hold several mazes, and each is then read on its own.
import type { Bitmap, Platform } from '../drawing/platform';
import type { PictureChoices } from '../formats/picture-reading';
import type { Point } from '../maze/geometry';
import type { Candidate } from './candidate';
import { MOST_TRUSTED_GAPS } from './ends';
import { offView } from './look';
import { boxAround, distanceOutside } from './polygons';
import { rankedReadings } from './ranking';
import { wholeOf } from './raster';
import { TRUSTWORTHY } from './score';
import { METHODS } from './separations';
import { Subject } from './subject';

export interface MazeOnPage {
  /** In the picture's own pixels. */
  outline: Point[];
  /** The best first. */
  readings: Candidate[];
}

/** As a share of a maze's size: the paper round it on which its ends may be marked. */
const MARGIN = 0.1;

export class Page {
  readonly whole: Subject;
  private readonly outlines: Point[][];

  constructor(
    private readonly bitmap: Bitmap,
    private readonly choices: PictureChoices,
    private readonly platform: Platform,
  ) {
    const clicks = Object.values(choices.ends ?? {}).filter((click) => click !== undefined);
    this.whole = new Subject(bitmap, wholeOf(bitmap), { corners: choices.corners, clicks }, choices, platform);
    const look = choices.corners ? null : this.whole.plainLook();
    this.outlines = look ? this.whole.regions().map((outline) => offView(look.view, outline)) : [];
  }

  /** In reading order. None unless there are several. */
  mazes(): MazeOnPage[] {
    const [largest, ...rest] = this.outlines;
    const { ends: _, ...choices } = this.choices;
    // The others are most often drawings, and then the largest need not be read here.
    const others = rest.flatMap((outline) => this.mazeIn(outline, choices) ?? []);
    const mazes = others.length > 0 ? [this.mazeIn(largest, choices) ?? [], others].flat() : [];
    return mazes.length > 1 ? mazes.sort(inReadingOrder) : [];
  }

  /** The one at a pixel, or nearest to it. Null unless the page has several regions, and that one is a whole maze. */
  mazeAt(pixel: Point, isSure: boolean): MazeOnPage | null {
    if (this.outlines.length < 2) return null;
    const nearest = this.outlines.reduce((one, other) =>
      distanceOutside(other, pixel) < distanceOutside(one, pixel) ? other : one,
    );
    return isSure
      ? { outline: nearest, readings: rankedReadings(this.subjectIn(nearest), this.choices) }
      : this.mazeIn(nearest, this.choices);
  }

  private mazeIn(outline: Point[], choices: PictureChoices): MazeOnPage | null {
    const readings = rankedReadings(this.subjectIn(outline), choices, METHODS.slice(0, 1));
    return readings.length > 0 && isWhole(readings[0]) ? { outline, readings } : null;
  }

  private subjectIn(outline: Point[]): Subject {
    const { bitmap, platform, whole } = this;
    const { left, top, right, bottom } = boxAround(outline);
    const margin = MARGIN * Math.max(right - left, bottom - top);
    const box = {
      left: Math.max(0, Math.floor(left - margin)),
      top: Math.max(0, Math.floor(top - margin)),
      right: Math.min(bitmap.width, Math.ceil(right + margin)),
      bottom: Math.min(bitmap.height, Math.ceil(bottom + margin)),
    };
    const others = this.outlines.filter((other) => other !== outline);
    return new Subject(bitmap, box, { others }, { ...this.choices, isInverted: whole.isLikelyInverted }, platform);
  }
}

/** More openings show that a region is only a part of a maze. */
function isWhole({ score, evidence }: Candidate): boolean {
  return score >= TRUSTWORTHY && evidence.gaps <= MOST_TRUSTED_GAPS;
}

function inReadingOrder(one: MazeOnPage, other: MazeOnPage): number {
  const [first, second] = [one, other].map(({ outline }) => boxAround(outline));
  const shareARow = first.top < (second.top + second.bottom) / 2 && second.top < (first.top + first.bottom) / 2;
  return shareARow ? first.left - second.left : first.top - second.top;
}
