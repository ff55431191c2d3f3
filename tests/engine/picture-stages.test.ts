// The primitives of computer vision, each against its definition.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { directionOf } from '../../shared/pictures/arrows';
import { Components } from '../../shared/pictures/components';
import { distancesTo } from '../../shared/pictures/distances';
import { kMeans } from '../../shared/pictures/k-means';
import { closing, dilation, greyClosing, opening, smoothed, withHolesFilled } from '../../shared/pictures/morphology';
import {
  binomialOf,
  brightened,
  brighterOf,
  complement,
  negated,
  thresholded,
  without,
} from '../../shared/pictures/pixelwise';
import {
  areaOf,
  distanceOutside,
  enclosingQuad,
  enclosingRectangle,
  fillPolygon,
  grown,
  hullOf,
} from '../../shared/pictures/polygons';
import { newRaster, percentile, sample } from '../../shared/pictures/raster';

import { rasterOf, rowsOf } from '../support/rasters';

const pointsOf = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const rasters = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 7 }))
  .chain(([width, height]) =>
    fc
      .array(fc.constantFrom(0, 0, 0, 1, 127, 128, 255), { minLength: width * height, maxLength: width * height })
      .map((values) => ({ width, height, data: Uint8Array.from(values) })),
  );
const always = (holds) => fc.assert(fc.property(rasters, holds), { seed: 1, numRuns: 60 });

test('the passes that take four pixels at a time agree with one at a time', () =>
  always((raster) => {
    const { data } = raster;
    const mask = { ...raster, data: data.toReversed() };
    expect(
      [
        negated(raster),
        complement(raster),
        without(raster, mask),
        thresholded(raster, 128),
        thresholded(raster, 1),
        brightened(raster),
      ].map((each) => each.data),
    ).toEqual([
      data.map((value) => 255 - value),
      data.map((value) => Number(value === 0)),
      data.map((value, at) => (mask.data[at] ? 0 : value)),
      data.map((value) => Number(value >= 128)),
      data.map((value) => Number(value >= 1)),
      data.map((value) => (value ? 255 : 0)),
    ]);
  }));

test('the distance transform counts 5 for a straight step and 7 for a diagonal one', () =>
  always(({ width, height, data }) => {
    const inked = [...data.keys()].filter((at) => data[at]);
    const between = (one, other) => {
      const gaps = [
        Math.abs((one % width) - (other % width)),
        Math.abs(Math.floor(one / width) - Math.floor(other / width)),
      ];
      return 5 * Math.max(...gaps) + 2 * Math.min(...gaps);
    };
    expect([...distancesTo({ width, height, data })]).toEqual(
      [...data.keys()].map((at) => Math.min(60_000, ...inked.map((other) => between(at, other)))),
    );
  }));

test('connected components keep values apart, and join at corners only if asked', () => {
  const raster = rasterOf('11.1', '.12.', '1..1');
  expect(new Components(raster, false).labelImage().join('')).toBe('110201304005');
  expect(new Components(raster, true).labelImage().join('')).toBe('110201301004');
  expect(new Components(raster, false).regions[0]).toEqual({
    area: 3,
    perimeter: 8,
    left: 0,
    top: 0,
    right: 2,
    bottom: 2,
    sumX: 3.5,
    sumY: 2.5,
    value: 1,
  });
});

test('a component answers for any of its pixels, its mask and its peak as its label image does', () =>
  always((raster) => {
    const components = new Components(raster, true);
    const labels = [...components.labelImage()];
    expect(labels.map((_, at) => components.labelAt(at))).toEqual(labels);
    expect([...components.maskOf(1).data]).toEqual(labels.map((label) => Number(label === 1)));
    const heights = raster.data.map((_, at) => (at * 7) % 5);
    const pixelsOf = (label) => [...labels.keys()].filter((at) => labels[at] === label);
    expect(components.peaksOf(heights)).toEqual(
      components.regions.map((_, index) => pixelsOf(index + 1).sort((one, other) => heights[other] - heights[one])[0]),
    );
  }));

test('the brighter and the mean of four pixels at a time are those of each', () => {
  const four = fc.uint8Array({ minLength: 4, maxLength: 4 });
  const packed = (bytes) => new Int32Array(bytes.buffer)[0];
  const holds = (one, two, three) => {
    expect(brighterOf(packed(one), packed(two))).toBe(packed(one.map((value, at) => Math.max(value, two[at]))));
    expect(binomialOf(packed(one), packed(two), packed(three))).toBe(
      packed(one.map((value, at) => Math.round((value + 2 * two[at] + three[at]) / 4))),
    );
  };
  fc.assert(fc.property(four, four, four, holds), { seed: 1, numRuns: 300 });
});

test.each([0.9, 1, 1.4, 2.3, 3, 7.5])('a dilation by %d sets what the distance transform puts so near', (reach) =>
  always((mask) => {
    expect([...dilation(mask, reach).data]).toEqual(
      [...distancesTo(mask)].map((fifths) => Number(fifths <= 5 * reach)),
    );
  }),
);

test('an opening drops what is thin, a closing bridges what is narrow, and holes are filled', () => {
  expect(rowsOf(opening(rasterOf('.......', '.111...', '.111111', '.111...', '.......'), 1.4))).toEqual([
    '.......',
    '.111...',
    '.111...',
    '.111...',
    '.......',
  ]);
  expect(rowsOf(closing(rasterOf('11.11...11'), 1))).toEqual(['11111...11']);
  expect(rowsOf(withHolesFilled(rasterOf('1.11111', '111.1..', '..11111', '1111.11')))).toEqual([
    '1.11111',
    '11111..',
    '..11111',
    '1111.11',
  ]);
});

test('a grey closing lifts a dark line and leaves a wide shadow, and a blur spreads a point', () => {
  const row = '99991999944444444';
  expect(rowsOf(greyClosing(rasterOf(...Array(9).fill(row)), 2))[4]).toBe('99999999944444444');
  const point = newRaster({ width: 5, height: 5 });
  point.data[12] = 32;
  expect(rowsOf(smoothed(point))).toEqual(['.....', '.242.', '.484.', '.242.', '.....']);
});

test('a sample blends the pixels round it, keeps to the edge, and is 0 beyond', () => {
  const raster = rasterOf('15', '59');
  const places = [
    [1, 0.5],
    [1, 1],
    [0, 0],
    [2, 2],
    [-0.1, 1],
    [1, -0.1],
    [2.1, 1],
    [1, 2.1],
  ];
  expect(places.map(([x, y]) => Math.round(sample(raster, x, y)))).toEqual([3, 5, 1, 9, 0, 0, 0, 0]);
  expect([percentile([9, 10, 1], 0.5), percentile([9, 10, 1], 1), percentile([], 0.5)]).toEqual([9, 10, 0]);
});

test('a hull holds every point, and is measured, grown and filled', () => {
  const hull = hullOf(pointsOf([4, 3], [2, 1], [0, 0], [4, 0], [2, 0], [0, 3]));
  expect(hull).toEqual(pointsOf([0, 0], [4, 0], [4, 3], [0, 3]));
  expect([
    areaOf(hull),
    areaOf(grown(hull, 1)),
    ...pointsOf([2, 1], [6, 1]).map((at) => distanceOutside(hull, at)),
  ]).toEqual([12, 30, -1, 2]);
  const raster = newRaster({ width: 4, height: 4 });
  fillPolygon(raster, pointsOf([-1, -1], [6, 6], [-1, 6]), 1);
  expect(rowsOf(raster)).toEqual(['....', '1...', '11..', '111.']);
});

test('a quadrilateral gives back the corner that was cut off, from the top left on', () => {
  const rounded = (points) => points.map(({ x, y }) => [x, y].map((value) => Math.round(value) + 0));
  expect(rounded(enclosingQuad(pointsOf([10, 0], [10, 8], [0, 8], [0, 1], [1, 0])))).toEqual([
    [0, 0],
    [10, 0],
    [10, 8],
    [0, 8],
  ]);
  expect(enclosingQuad(pointsOf([0, 0], [4, 0], [0, 3]))).toBeNull();
  const slanted = [
    [0, 0],
    [12, 5],
    [7, 17],
    [-5, 12],
  ];
  expect(rounded(enclosingRectangle(pointsOf(...slanted, [3, 9]), Math.atan2(5, 12)))).toEqual(slanted);
});

test('k-means finds groups that differ in either feature', () => {
  const groups = [
    [0, 0],
    [100, 0],
    [0, 60],
  ];
  const features = new Float32Array(
    Array.from({ length: 300 }, (_, at) => [0, ...groups[at % 3].map((value) => value + (at % 7)), 0]).flat(),
  );
  const labels = kMeans(features, 3);
  expect([new Set(labels).size, labels.every((label, at) => label === labels[at % 3])]).toEqual([3, true]);
});

test.each([0, 35, 90, 160, 225, 300])('an arrow at %i° points that way, and a bar or a disc no way', (degrees) => {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const shape = (holds) =>
    Array.from({ length: 80 * 80 }, (_, at) => ({ x: 100 + (at % 80), y: 10 + Math.floor(at / 80) })).filter(
      ({ x, y }) => holds((x - 140) * cos + (y - 50) * sin, Math.abs((y - 50) * cos - (x - 140) * sin)),
    );
  const way = directionOf(
    shape((along, aside) => (along > 10 ? aside < (30 - along) * 0.6 : along > -30 && aside < 3)),
  );
  expect([way.x, way.y]).toEqual([expect.closeTo(cos, 1), expect.closeTo(sin, 1)]);
  expect(directionOf(shape((along, aside) => Math.abs(along) < 30 && aside < 4))).toBeNull();
  expect(directionOf(shape((along, aside) => Math.hypot(along, aside) < 20))).toBeNull();
});
