/** The characters of a .dat file. A square's own is at the index of its value: wall, open, then terrain. */
export const DAT = { squares: '# 23456789', start: 'S', end: 'E', path: '*', exact: '?', visited: '.' };

export const TERRAIN_DIGIT = /^[2-9]$/;

const ROLES = new Map([
  [DAT.squares[0], 'wall'],
  ...[DAT.squares[1], DAT.path, DAT.exact, DAT.visited].map((text) => [text, 'open'] as const),
  ...[...DAT.squares.slice(2)].map((text) => [text, 'terrain'] as const),
  [DAT.start, 'start'],
  [DAT.end, 'end'],
] as const);

/** What each character means in a .dat file. */
export const DAT_ROLES = Object.fromEntries(ROLES);

/** Follows the grid of a solved text, where terrain hides some of the path. */
export const MOVES_LABEL = 'Moves from S: ';

/** Follows the grid of a maze whose ends must all be visited. */
export const EVERY_GOAL_LINE = 'Visit every E';

export const codeOf = (character: string): number => character.charCodeAt(0);
