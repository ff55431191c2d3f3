import { expect, test } from 'vitest';
import { parseSettings } from '../../renderer/state/settings';

test('settings stored by release 1.0.0 open whole', () => {
  const stored = {
    progressive: true,
    speed: 40,
    size: '9,9',
    generator: 'eller',
    loops: 5,
    terrain: true,
    watchCarving: true,
    solver: 'greedy',
    order: 'LDRU',
    compared: ['queue', 'stack', 'astar'],
    experimentGenerator: 'division',
    experimentLoops: 10,
    experimentTerrain: true,
    experimentSizes: '9',
    experimentSeeds: '2',
    experimentSolvers: ['wall-follower'],
    exportFormat: 'svg',
    exportStyle: 'thin',
    exportSolution: false,
  };
  const sheet = {
    sheetGenerator: 'prims',
    sheetSize: '9',
    sheetCount: '30',
    sheetPerPage: 6,
    sheetTitle: 'Friday',
    sheetPaper: 'Letter',
    sheetStyle: 'blocks',
  };
  const { experimentSolvers, experimentSizes, ...kept } = stored;
  const worksheet = {
    generator: 'prims',
    cells: '4',
    count: '30',
    perPage: 6,
    title: 'Friday',
    paper: 'Letter',
    style: 'blocks',
  };
  expect(parseSettings(JSON.stringify({ ...stored, ...sheet }))).toMatchObject({
    experimentCells: '4',
    ...kept,
    compared: [...stored.compared, ...experimentSolvers],
    squareCells: '4,4',
    worksheet,
  });
});

test.each(['{"speed": 4', 'null', '7', '{"speed": 900, "solver": "magic", "compared": []}'])(
  'damaged settings give the defaults: %s',
  (text) => {
    expect(parseSettings(text)).toMatchObject({ speed: 15, solver: 'astar', compared: ['dijkstra', 'astar'] });
  },
);

test.each([
  ['square', '21,31', { cells: '10,15' }],
  ['mixed', '30', { cells: '15' }],
  ['hex', '12,14', { cells: '12,14' }],
  ['round', '9', { rings: '9' }],
])("a stored %s book's size of %s keeps its meaning, and so does an even size", (shape, size, kept) => {
  const stored = { size: '40,61', book: { shape, size, generator: 'wilson' } };
  expect(parseSettings(JSON.stringify(stored))).toMatchObject({
    squareCells: '40,61 squares',
    book: { ...kept, generator: 'wilson' },
  });
});
