import type { WallStyle } from '../../shared/drawing/walls';
import type { Settings } from './settings';

/** The origin of the maze that a first start shows. */
export const SAMPLE = 'sample';

/** Until a look is chosen, the sample greets in soft colour, and any other maze is in the Java program's blocks. */
export function wallStyleOf({ settings, doc }: { settings: Settings; doc: { origin: string } }): WallStyle {
  return settings.walls ?? (doc.origin === SAMPLE ? 'colour' : 'blocks');
}
