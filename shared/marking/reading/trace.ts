// Reads a search trace for Posthoc: YAML or JSON, with a list of events that each have a type, an x and a y.

import { load } from 'js-yaml';
import * as v from 'valibot';
import { messageOf } from '../../maze/words';
import { type Passage, Unreadable } from '../listing';

const coordinate = v.optional(v.number());
const Events = v.array(
  v.object({ type: v.optional(v.string(), ''), id: v.optional(v.unknown()), x: coordinate, y: coordinate }),
);
const Trace = v.union([
  Events,
  v.pipe(
    v.object({ events: Events }),
    v.transform(({ events }) => events),
  ),
]);

/** A program names its own events. Where it has none of the first kind, it visits a node as it closes it. */
const VISITS = [/^(expan|visit)/i, /^clos/i];

export function readTrace(text: string): Passage[] | null {
  if (!/\btype["']?\s*:/.test(text) || !/\bx["']?\s*:/.test(text)) return null;
  const events = eventsIn(text);
  const visit = VISITS.find((words) => events.some(({ type }) => words.test(type)));
  if (!visit) throw new Unreadable('No event of this trace has a type such as “expand”, “visit” or “close”.');

  const places = new Map<unknown, number[]>();
  const pairs: number[] = [];
  for (const [index, { type, id, x, y }] of events.entries()) {
    // An event may leave out what an earlier one said of its node.
    const place = x === undefined || y === undefined ? places.get(id) : [x, y];
    if (place && id !== undefined) places.set(id, place);
    if (!visit.test(type)) continue;
    if (!place) throw new Unreadable(`Event ${index + 1} of this trace has no x and y.`);
    pairs.push(...place);
  }
  return [{ line: 1, kind: 'visits', listings: [{ pairs, axes: 'x-y' }] }];
}

function eventsIn(text: string): v.InferOutput<typeof Events> {
  let trace: unknown;
  try {
    trace = load(text);
  } catch (error) {
    throw new Unreadable(`This trace is damaged: ${messageOf(error).split('\n')[0]}.`);
  }
  const result = v.safeParse(Trace, trace);
  if (!result.success)
    throw new Unreadable('A trace must be a list of events, each with a type and numbers for x and y.');
  return result.output;
}
