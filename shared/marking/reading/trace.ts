// Reads a search trace for Posthoc: YAML or JSON, with a list of events that each have a type, an x and a y.

import { load } from 'js-yaml';
import * as v from 'valibot';
import { messageOf } from '../../maze/words';
import { type Claim, type Passage, Unreadable } from '../listing';

const number = v.nullish(v.union([v.number(), v.pipe(v.string(), v.decimal(), v.transform(Number))]));
const Place = v.object({ x: number, y: number, row: number, col: number });
const Event = v.object({
  ...Place.entries,
  type: v.optional(v.string(), ''),
  id: v.optional(v.unknown()),
  pId: v.optional(v.unknown()),
  g: number,
  h: number,
  f: number,
  /** Where the format's first version keeps a place. */
  variables: v.optional(Place),
});
const Events = v.array(Event);
const Trace = v.union([Events, v.object({ events: Events }), v.object({ eventList: Events })]);

/** A program names its own events. The first kind that it has is its visit, as some call a node visited once it is found. */
const VISITS = [/^expan/i, /^(pop|deq)/i, /^(visit|explor)/i, /^clos/i];

type Events = v.InferOutput<typeof Events>;

/** A program that skips a square which it has taken before logs each taking, and then a visit straight after the first. */
function visitIn(events: Events): RegExp | undefined {
  const [first, second] = VISITS.filter((words) => events.some(({ type }) => words.test(type)));
  const nodeOf = ({ id, x, y, row, col }: Events[number]): string => [id, x, y, row, col].join();
  const follows = (event: Events[number], at: number): boolean =>
    at > 0 && first.test(events[at - 1].type) && nodeOf(events[at - 1]) === nodeOf(event);
  const isConfirmed =
    first === VISITS[1] && second && events.every((event, at) => !second.test(event.type) || follows(event, at));
  const nodesOf = (words: RegExp): number => new Set(events.filter(({ type }) => words.test(type)).map(nodeOf)).size;
  return isConfirmed && nodesOf(second) === nodesOf(first) ? second : first;
}

export function readTrace(text: string): Passage[] | null {
  // One type alone may be a line such as "Search type: BFS".
  const [one, another] = text.matchAll(/\btype["']?\s*:/g);
  if (!one || !(/^\s*\[\s*\{|\bevent(s|List)["']?\s*:/.test(text) || (another && /\b(id|x|row)["']?\s*:/.test(text))))
    return null;
  const events = eventsIn(text).map((event) => ({ ...event, ...event.variables }));
  const visit = visitIn(events);
  if (!visit) throw new Unreadable('No event of this trace has a type such as “expand”, “visit” or “close”.');
  const hasRows = events.some(({ row }) => typeof row === 'number');

  const places = new Map<unknown, number[]>();
  const pairs: number[] = [];
  const claims: Claim[] = [];
  for (const [index, { type, id, pId, x, y, row, col, g, h, f }] of events.entries()) {
    const own = hasRows ? [row, col] : [x, y];
    // An event may leave out where its node is, if an earlier one said.
    const place = own.every((each) => typeof each === 'number') ? own : places.get(id);
    if (place && id !== undefined) places.set(id, place);
    if (!visit.test(type)) continue;
    if (!place) throw new Unreadable(`Event ${index + 1} of this trace has no ${hasRows ? 'row and col' : 'x and y'}.`);
    pairs.push(...place);
    const scores = { g: g ?? undefined, h: h ?? undefined, f: f ?? undefined };
    claims.push({ scores, parent: places.get(pId) ?? null, frontier: null });
  }
  return [{ line: 1, kind: 'visits', listings: [{ pairs, axes: hasRows ? 'row-col' : 'x-y', claims }] }];
}

function eventsIn(text: string): Events {
  let trace: unknown;
  try {
    // A program may print each event as a line of JSON.
    trace = load(/^\{.*\}\s*\n\s*\{/.test(text) ? `[${text.replace(/\}\s*\n/g, '},\n')}]` : text);
  } catch (error) {
    throw new Unreadable(`This trace is damaged: ${messageOf(error).split('\n')[0]}.`);
  }
  const result = v.safeParse(Trace, trace);
  if (!result.success)
    throw new Unreadable(
      'A trace must be a list of events, each with a type, and numbers for its place and its scores.',
    );
  const { output } = result;
  return 'events' in output ? output.events : 'eventList' in output ? output.eventList : output;
}
