// Recognises a weave maze, whose passages go over and under each other.

import { Components } from './components';
import { areBlocks, type Walls } from './find-walls';
import { complement } from './pixelwise';
import { forEachRun, wholeOf } from './raster';
import type { Region } from './region';

/** A flat maze with a few sealed pockets shows fewer by chance. */
const FEWEST_CROSSINGS = 8;
/** In corridor widths: a passage seen across, and the least that is one seen along its length. */
const ACROSS = [0.6, 1.4];
const ALONG = 1.6;
/** In thicknesses. Floor beyond more ink than this is not the next passage. */
const THICKEST_SIDE = 2;
/** Of all runs of floor. Passages are of one width, which the spaces in a scribble are not. */
const LEAST_ACROSS_SHARE = 0.35;
/** Of its box. A piece of floor that fills less has a bend in it, which the cells of a table have not. */
const BENT = 0.6;
/** Of the pieces of floor that pass over another. */
const LEAST_BENT_SHARE = 0.5;

/** At a crossing, a passage stops at the side of another piece of floor, and a third goes straight on beyond it. */
export function hasCrossings({ ink, corridor, thickness }: Walls): boolean {
  if (areBlocks(thickness, corridor)) return false;
  const floor = complement(ink);
  const pieces = new Components(floor, false);
  const isBent = ({ area, left, top, right, bottom }: Region): boolean => area < BENT * (right - left) * (bottom - top);
  const bridges = new Map<string, Region>();
  let runs: { label: number; length: number }[] = [];
  let [all, across] = [0, 0];
  forEachRun(floor, wholeOf(ink), Math.ceil(corridor / 2), (from, to, step, before) => {
    if (before < 0 || (from - before) / step > THICKEST_SIDE * thickness + 1) runs = [];
    const length = (to - from) / step / corridor;
    all++;
    if (length > ACROSS[0] && length < ACROSS[1]) across++;
    // Some styles leave a sliver of paper on each side of the upper passage.
    if (length > ACROSS[0]) runs = [...runs.slice(-2), { label: pieces.labelAt(from), length }];
    if (runs.length < 3) return;
    const [under, over, beyond] = runs;
    const isCrossing = over.length < ACROSS[1] && Math.min(under.length, beyond.length) > ALONG;
    if (isCrossing && under.label !== over.label && beyond.label !== over.label)
      bridges.set(runs.map(({ label }) => label).join(), pieces.regions[over.label - 1]);
  });
  return (
    across > LEAST_ACROSS_SHARE * all &&
    bridges.size >= FEWEST_CROSSINGS &&
    [...bridges.values()].filter(isBent).length > LEAST_BENT_SHARE * bridges.size
  );
}
