import { createCanvas, loadImage } from '@napi-rs/canvas';
import { nodePlatform } from '../../cli/platform';
import { openMaze, solve } from '../../shared';
import { drawSeed } from '../../shared/maze/random';
import { routeDoubts } from '../../shared/pictures/doubts';
import { judge, spoiled } from '../support/spoiled';
import { measure, median, printHead, printRow, show, verdict } from './measure';

const COUNT = Number(process.env.BENCH_PICTURES ?? 200);

const open = (bytes) => openMaze(bytes, nodePlatform);
const doubtsOf = (maze, picture) =>
  picture ? [...picture.endDoubts, ...routeDoubts(maze, picture.unsure, picture.corridor)] : [];

/** The seeds are new each time, so that the reader cannot have been tuned to them. */
export async function pictures() {
  const first = Number(process.env.BENCH_SEED ?? drawSeed());
  const seeds = { exact: [], doubted: [], wrong: [] };
  const times = [];
  for (let seed = first; seed < first + COUNT; seed++) {
    const picture = spoiled(seed);
    const { ms, answer } = await measure(() => judge(picture, open, doubtsOf), { runs: 1, warmUps: 0 });
    seeds[answer].push(seed);
    times.push(ms);
  }
  const columns = [
    'Exact (goal 98%)',
    'Doubted or refused',
    'Wrong with no doubt (goal 0)',
    'Median, ms',
    'Seeds of the wrong',
  ];
  printHead(`${COUNT} spoiled pictures, from seed ${first}`, ...columns);
  const [exact, doubted, wrong] = Object.values(seeds).map(({ length }) => (100 * length) / COUNT);
  printRow(
    `${exact.toFixed(1)}%, ${verdict(exact >= 98)}`,
    `${doubted.toFixed(1)}%`,
    `${wrong.toFixed(1)}%, ${verdict(wrong === 0)}`,
    show(median(times)),
    seeds.wrong.join(', ') || 'none',
  );
}

/** A spoiled photograph, enlarged to 12 million pixels. */
export async function largePhotograph(seed) {
  const picture = spoiled(seed);
  if (!picture.style.endsWith('photo')) return largePhotograph(seed + 1);
  const image = await loadImage(picture.bytes);
  const scale = Math.sqrt(12e6 / (image.width * image.height));
  const canvas = createCanvas(Math.round(scale * image.width), Math.round(scale * image.height));
  canvas.getContext('2d').drawImage(image, 0, 0, canvas.width, canvas.height);
  return { ...picture, seed, bytes: new Uint8Array(canvas.encodeSync('jpeg', 90)) };
}

export async function photograph() {
  printHead('A 12-megapixel photograph', 'Seed', 'Maze', 'MB', 'Read and solve, ms', 'Goal', 'Reading');
  for (const seed of [100, 200, 300]) {
    const picture = await largePhotograph(seed);
    const readAndSolve = async () => {
      const opened = await open(picture.bytes);
      if (opened.maze?.start >= 0 && opened.maze.end >= 0) solve('astar', opened.maze);
      return opened;
    };
    const { ms, answer } = await measure(readAndSolve, { runs: 3, warmUps: 0 });
    const { rows, cols } = picture.maze;
    const reading = await judge(picture, () => answer, doubtsOf);
    printRow(
      picture.seed,
      `${rows} × ${cols}`,
      show(picture.bytes.length / 1e6),
      show(ms),
      `1,000, ${verdict(ms <= 1000)}`,
      reading,
    );
  }
}
