import type { Box } from '../drawing/drawing';
import type { Bitmap, Platform } from '../drawing/platform';
import type { PictureChoices } from '../formats/picture-reading';
import type { Point } from '../maze/geometry';
import { darkShareOf, greyOf } from './ink';
import { type Bounds, isOnlyGrain, type Look, lookAt, offView, ontoView, USUAL_THRESHOLD } from './look';
import { mazeRegionsOf } from './maze-regions';
import { boxAround } from './polygons';
import { withoutShadows } from './shadows';
import { sheetIn } from './sheet';
import { rescaled, type View, viewOf } from './view';

// The longest side that a picture is scaled to, in pixels. These bound the work of every stage that reads pixels.
const SMALLEST = 640;
const FIRST_LOOK = 1280;
const CLOSEST_LOOK = 3600;
/** From wall to wall, in pixels. A maze finer than this is looked at more closely, if the picture has more to give. */
const FINEST_PITCH = 10;
/** Walls are seldom the greater part, so with more than this share of dark they are likelier to be the light. */
const MOSTLY_DARK = 0.62;
/** With less than this share of dark on a sheet, the sheet is paper and its walls are the dark. */
const MOSTLY_LIGHT = 0.5;

/** As a share of a sheet's size. */
const MARGIN = 0.03;

function firstScaleFor(longest: number): number {
  return longest < SMALLEST ? Math.ceil(SMALLEST / longest) : Math.min(1, FIRST_LOOK / longest);
}

/** The part of a picture that is being read, with the views of it that several separations share. */
export class Subject {
  readonly first: View;
  readonly darkShare: number;
  readonly isLikelyInverted: boolean;
  private readonly longest: number;
  private readonly firstScale: number;
  private small?: View;
  private sheetView?: View;
  private outline?: Point[] | null;
  private mazeRegions?: Point[][];
  private readonly tones = new Map<boolean, Look | null>();

  constructor(
    private readonly bitmap: Bitmap,
    private readonly box: Box,
    readonly bounds: Bounds,
    private readonly choices: PictureChoices,
    private readonly platform: Platform,
  ) {
    const longest = Math.max(box.right - box.left, box.bottom - box.top);
    this.longest = longest;
    this.firstScale = firstScaleFor(longest);
    this.first = this.viewOf(box);
    this.darkShare = darkShareOf(greyOf(this.first.image, false));
    this.isLikelyInverted = choices.isInverted ?? (this.darkShare > MOSTLY_DARK && !this.hasLightSheet());
  }

  /** The light grain of a desk, or the white words round a page on a dark screen, can outweigh the page's own lines. */
  private hasLightSheet(): boolean {
    const view = this.viewOfSheet();
    return view !== null && darkShareOf(greyOf(view.image, false)) < MOSTLY_LIGHT;
  }

  viewOf(box: Box, scale: number = this.firstScale): View {
    return viewOf(this.bitmap, box, scale, this.platform);
  }

  /** The sheet of paper with a little round it, as large as a first look may be. */
  viewOfSheet(): View | null {
    const outline = this.sheet();
    if (!outline) return null;
    const { left, top, right, bottom } = boxAround(outline);
    const margin = MARGIN * Math.max(right - left, bottom - top);
    const box = { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
    this.sheetView ??= this.viewOf(box, firstScaleFor(Math.max(right - left, bottom - top) + 2 * margin));
    return this.sheetView;
  }

  /** A small view, in which a texture blends into one colour. */
  overview(): View {
    this.small ??= rescaled(this.first, SMALLEST / (this.longest * this.firstScale), this.platform);
    return this.small;
  }

  isTooFineForOverview({ view, walls }: Look): boolean {
    return ((walls.corridor + walls.thickness) * view.matrix[0]) / this.overview().matrix[0] < FINEST_PITCH;
  }

  /** The outline of the sheet of paper, in the picture's own pixels. Null if it lies on nothing darker. */
  sheet(): Point[] | null {
    if (this.outline === undefined) {
      const found = sheetIn(this.overview().image);
      this.outline = found && offView(this.overview(), found);
    }
    return this.outline;
  }

  /** Dark walls on light, or light on dark: evenly lit, and as close as the walls need. */
  byTone(isInverted: boolean): Look | null {
    if (!this.tones.has(isInverted)) this.tones.set(isInverted, this.lookByTone(isInverted));
    return this.tones.get(isInverted) ?? null;
  }

  /** On the plain look's view: the outlines of all that could be a maze. A desk's own ink would join them all into one. */
  regions(): Point[][] {
    const look = this.plainLook();
    if (!look) return [];
    if (!this.mazeRegions) {
      const sheet = look.isInverted ? null : this.sheet();
      const onSheet = sheet ? mazeRegionsOf(look.ink, ontoView(look.view, sheet)) : [];
      this.mazeRegions = onSheet.length > 1 ? onSheet : mazeRegionsOf(look.ink);
    }
    return this.mazeRegions;
  }

  /** The likelier of those two. */
  plainLook(): Look | null {
    return this.byTone(this.isLikelyInverted);
  }

  private lookByTone(isInverted: boolean): Look | null {
    const { firstScale, bounds } = this;
    const tone = { isInverted, threshold: this.choices.threshold ?? USUAL_THRESHOLD };
    let look = lookAt({ ...tone, view: this.first }, bounds);
    const pitch = look ? look.walls.corridor + look.walls.thickness : 0;
    if (pitch < FINEST_PITCH && (look || firstScale < 1) && this.mayLookCloser(isInverted)) {
      // Walls that ran together may have been taken for a small part of the maze, so all of it is looked at again.
      const wanted =
        firstScale < 1 ? Math.max(1, (firstScale * FINEST_PITCH) / (pitch || FINEST_PITCH) / 2) : 2 * firstScale;
      look = lookAt({ ...tone, view: this.viewOf(this.box, Math.min(CLOSEST_LOOK / this.longest, wanted)) }, bounds);
    }
    const isThin = look && look.walls.thickness < look.walls.corridor / 2;
    const image = look && isThin && !isInverted && withoutShadows(look.image, look.walls);
    return (look && image && lookAt({ ...tone, view: look.view, image }, bounds)) || look;
  }

  /** Thin walls, with dark and light exchanged, look like fine corridors. That alone is no reason to look closer. */
  private mayLookCloser(isInverted: boolean): boolean {
    if (isInverted === this.isLikelyInverted) return true;
    const likelier = this.plainLook();
    return likelier?.view !== this.first && !(likelier && isOnlyGrain(likelier));
  }
}
