// A map in the JSON format of the Tiled editor, which game engines such as Phaser load.

import { encode } from 'fast-png';
import { channelsOf } from '../drawing/theme';
import { INKS } from '../formats/inks';
import { geometryOf } from '../maze/geometry';
import { markersOf } from '../maze/goals';
import type { Bytes, GridMaze } from '../maze/maze';
import { MAX_COST, WALL } from '../maze/maze';
import { TILES_FILE } from './formats';

/** In pixels. */
const TILE = 16;
/** A tile for each value of a square, side by side, in the colours of an exported PNG. */
const COLOURS = INKS.slice(0, MAX_COST + 1);

const width = TILE * COLOURS.length;

export function writeTiles(): Bytes {
  const data = new Uint8Array(width * TILE).map((_, at) => (at % width) / TILE);
  return new Uint8Array(encode({ width, height: TILE, data, channels: 1, palette: COLOURS.map(channelsOf) }));
}

function tileset(): object {
  return {
    firstgid: 1,
    name: 'maze',
    image: TILES_FILE,
    imagewidth: width,
    imageheight: TILE,
    tilewidth: TILE,
    tileheight: TILE,
    tilecount: COLOURS.length,
    columns: COLOURS.length,
    margin: 0,
    spacing: 0,
    tiles: COLOURS.map((_, id) => ({
      id,
      properties: [
        { name: 'collides', type: 'bool', value: id === WALL },
        { name: 'cost', type: 'int', value: id },
      ],
    })),
  };
}

/** One layer of tiles, whose numbers are the squares' values plus one, and a point at the start and at each end. */
export function writeTiled(maze: GridMaze): Bytes {
  const layer = { x: 0, y: 0, opacity: 1, visible: true };
  const size = { width: maze.cols, height: maze.rows };
  const objects = markersOf(maze).map(([name, square], index) => {
    const { x, y } = geometryOf(maze).centreOf(square);
    return {
      id: index + 1,
      name,
      type: name,
      point: true,
      x: x * TILE,
      y: y * TILE,
      width: 0,
      height: 0,
      rotation: 0,
      visible: true,
    };
  });
  const map = {
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    ...size,
    tilewidth: TILE,
    tileheight: TILE,
    nextlayerid: 3,
    nextobjectid: objects.length + 1,
    tilesets: [tileset()],
    layers: [
      {
        ...layer,
        ...size,
        id: 1,
        name: 'maze',
        type: 'tilelayer',
        data: Array.from(maze.squares, (value) => value + 1),
      },
      { ...layer, id: 2, name: 'ends', type: 'objectgroup', draworder: 'topdown', objects },
    ],
  };
  return new TextEncoder().encode(`${JSON.stringify(map)}\n`);
}
