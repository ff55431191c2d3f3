/** g: the cost so far. h: the guess at the rest. f: the priority that they make. */
export type Score = 'g' | 'h' | 'f';

/** What a run knows of a node at some step. */
export interface NodeFacts {
  node: number;
  parent: number;
  /** Those that the solver goes by. */
  scores: Partial<Record<Score, number>>;
  /** The step, if it was asked about and has been visited. */
  visitedAt: number | null;
  isWaiting: boolean;
}
