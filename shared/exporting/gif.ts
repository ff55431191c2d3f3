import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { nodesIn } from '../drawing/drawing';
import { type Platform, painted } from '../drawing/platform';
import { routeOf, routeSoFar } from '../drawing/route';
import type { Scene } from '../drawing/scene';
import { LIGHT } from '../drawing/theme';
import { inspect } from '../inspecting/inspect';
import { type Bytes, NOWHERE } from '../maze/maze';
import type { OnProgress } from '../recording/board';
import { Recorder } from '../recording/recorder';
import { Replay } from '../recording/replay';
import type { SolverId } from '../solvers/registry';
import { solveAndMark } from '../solvers/solve';
import type { SolveOptions } from '../solvers/task';
import { croppedTo, type Framing, viewDrawing } from './view';

const MAX_FRAMES = 120;
const [WHOLE_RUN_MS, SLOWEST_FRAME_MS, LAST_FRAME_MS] = [7000, 500, 2500];

const COLOURS = 128;
/** GIF's code for leaving a frame in place under the next. */
const KEEP = 1;

/** A frame that is clear wherever it is like the one before, which makes the file far smaller. Clear comes after the palette's colours. */
function changesFrom(before: Int32Array, pixels: Int32Array, palette: number[][]): Uint8Array {
  const changed: number[] = [];
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== before[at]) changed.push(at);
  const colours = applyPalette(new Uint8ClampedArray(Int32Array.from(changed, (at) => pixels[at]).buffer), palette);
  const indexes = new Uint8Array(pixels.length).fill(palette.length);
  for (const [index, at] of changed.entries()) indexes[at] = colours[index];
  return indexes;
}

/** A whole run as an animation. A long one shows several steps in each frame. */
export function exportGif(
  base: Scene,
  id: SolverId,
  options: SolveOptions,
  framing: Framing,
  platform: Platform,
  onProgress?: OnProgress,
): Bytes {
  const { maze, style, labels } = base;
  const box = croppedTo(base, framing, 'animated');
  const watcher = new Recorder();
  const { path, steps, marks: lastMarks, jumpPoints, tour } = solveAndMark(id, maze, { ...options, watcher });
  const recording = watcher.finish();
  if (!recording) throw new RangeError('This run has too many steps to replay.');
  const nodes = labels && Object.values(labels).includes(true) ? nodesIn(maze, box) : null;
  const scale = framing.width / Math.max(box.right - box.left, box.bottom - box.top);
  const marks = new Uint8Array(lastMarks.length);
  const replay = new Replay(recording, {
    flip(node, bits) {
      marks[node] ^= bits;
    },
  });

  function frameAt(step: number): ImageData {
    replay.seek(step);
    const isLast = step === steps;
    const facts =
      nodes && new Map(inspect(id, maze, { ...options, tour }, { step, nodes }).asked.map((each) => [each.node, each]));
    const ending = isLast
      ? { route: path && routeOf(maze, path), jumpPoints }
      : { route: routeSoFar(maze, { path, tour }, step) };
    const scene = { maze, style, labels, marks, facts, current: isLast ? NOWHERE : replay.current, ...ending };
    const context = painted(viewDrawing(scene, box, framing.pixel, true), LIGHT.floor, scale, platform);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  }

  // The legend shows every colour in every frame, so one palette serves them all.
  const palette = quantize(frameAt(steps).data, COLOURS);
  let before: Int32Array | null = null;
  const gif = GIFEncoder();
  const frames = Math.min(MAX_FRAMES, steps);
  for (let frame = 0; frame <= frames; frame++) {
    onProgress?.(frame / frames);
    const { data, width, height } = frameAt(Math.round((steps * frame) / frames));
    const delay = frame === frames ? LAST_FRAME_MS : Math.min(SLOWEST_FRAME_MS, WHOLE_RUN_MS / frames);
    const pixels = new Int32Array(data.buffer);
    if (before)
      gif.writeFrame(changesFrom(before, pixels, palette), width, height, {
        delay,
        dispose: KEEP,
        transparent: true,
        transparentIndex: palette.length,
      });
    else
      gif.writeFrame(applyPalette(data, palette), width, height, {
        palette: [...palette, [0, 0, 0]],
        delay,
        dispose: KEEP,
      });
    before = pixels;
  }
  gif.finish();
  return new Uint8Array(gif.bytes());
}
