/** The origin of the maze that a first start shows. */
export const SAMPLE = 'sample';
