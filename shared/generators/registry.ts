import { backtracker } from './backtracker';
import { depthFirst } from './depth-first';
import { division } from './division';
import { eller } from './eller';
import { huntAndKill } from './hunt-and-kill';
import { kruskal } from './kruskal';
import { prims } from './prims';
import { puzzle } from './puzzle/puzzle';
import { sidewinder } from './sidewinder';
import { wilson } from './wilson';

/** The pickers, the property tests and the benchmark all read this list. */
export const GENERATORS = {
  prims,
  backtracker,
  'depth-first': depthFirst,
  kruskal,
  wilson,
  eller,
  'hunt-and-kill': huntAndKill,
  division,
  sidewinder,
  puzzle,
};

export type GeneratorId = keyof typeof GENERATORS;
export const GENERATOR_IDS = Object.keys(GENERATORS) as GeneratorId[];
