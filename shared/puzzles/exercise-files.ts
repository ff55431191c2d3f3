// A class's exercises as a folder: a maze for each student, and the search that they were set.

import * as v from 'valibot';
import type { Bytes } from '../maze/maze';
import { SOLVER_IDS, type SolverId } from '../solvers/registry';
import type { Rules } from '../solvers/rules';
import { RulesSchema } from '../solvers/rules-schema';
import { writeMaze } from '../text/write';
import { type Exercise, exerciseFileName } from './exercises';

export interface SetSearch {
  solver: SolverId;
  rules: Rules;
}

export const SEARCH_FILE = 'search.json';
const SearchFile = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(1), solver: v.picklist(SOLVER_IDS), rules: RulesSchema }),
);

/** By name. */
export function exerciseFiles(exercises: Exercise[], { solver, rules }: SetSearch): Record<string, Bytes> {
  return Object.fromEntries([
    ...exercises.map((exercise) => [exerciseFileName(exercise), writeMaze(exercise.maze)]),
    [SEARCH_FILE, new TextEncoder().encode(`${JSON.stringify({ version: 1, solver, rules }, null, 2)}\n`)],
  ]);
}

export function readSearchFile(bytes: Uint8Array): SetSearch {
  const result = v.safeParse(SearchFile, new TextDecoder().decode(bytes));
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${SEARCH_FILE} cannot be read, at ${v.getDotPath(issue) ?? 'its start'}. ${issue.message}.`);
}
