import type { EndPlaces } from '../../../shared/generators/ends';
import { endPlacesFor } from '../../../shared/generators/generate';
import type { Settings } from '../../state/settings';
import { outlineChoice } from './outlines';

/** The user's own choice stays stored while a generator has no use for it. */
export function endChoices(settings: Settings): { places: EndPlaces[]; chosen: EndPlaces } {
  const places = endPlacesFor(settings.generator, settings.shape, outlineChoice(settings) !== 'none');
  return { places, chosen: places.includes(settings.ends) ? settings.ends : places[0] };
}
