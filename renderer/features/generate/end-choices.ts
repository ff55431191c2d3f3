import { type EndChoices, endChoicesFor } from '../../../shared/generators/generate';
import type { Settings } from '../../state/settings';
import { outlineChoice } from './outlines';

/** The user's own choice stays stored while a generator has no use for it. */
export function endChoices(settings: Settings): EndChoices {
  return endChoicesFor(settings.generator, settings.shape, outlineChoice(settings) !== 'none', settings.ends);
}
