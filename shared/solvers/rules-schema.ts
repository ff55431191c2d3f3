import * as v from 'valibot';
import { CORNER_RULES } from '../maze/graph';
import { NEIGHBOUR_ORDERS } from './neighbour-order';
import { HEURISTICS, MAX_WEIGHT, MOMENTS, TIES } from './rules';

/** Rules as they are stored. */
export const RulesSchema = v.object({
  order: v.picklist(NEIGHBOUR_ORDERS),
  ties: v.picklist(TIES),
  marking: v.picklist(MOMENTS),
  goalTest: v.picklist(MOMENTS),
  heuristic: v.picklist(HEURISTICS),
  weight: v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_WEIGHT)),
  diagonals: v.boolean(),
  corners: v.picklist(CORNER_RULES),
});
