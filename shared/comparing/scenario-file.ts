// The scenario files of the Moving AI benchmarks.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { SCENARIO_ENDING } from '../host/file-names';
import type { Position } from '../maze/maze';

export interface Scenario {
  /** Of the file, from 1. */
  line: number;
  rows: number;
  cols: number;
  start: Position;
  end: Position;
  published: number;
}

/** A bucket, a map, its width and height, the x and y of two points, a length, and perhaps a note. */
function scenarioPattern(gap: string, point: string): RegExp {
  const whole = String.raw`${gap}(\d+)`;
  return new RegExp(
    String.raw`^\s*\d+${gap}(.+?)${whole.repeat(6)}${gap}(\d+(?:${point}\d*)?)(?:${gap}(?:[^\d\s].*)?)?$`,
  );
}

/** A spreadsheet may save a list with commas between the fields, or else with a comma in the length. */
const SCENARIOS = [scenarioPattern(String.raw`[\s;]+`, '[.,]'), scenarioPattern(String.raw`\s*,\s*`, '[.]')];
const [QUOTED_MAP, QUOTED_LENGTH] = [/"([^"]*\.map)"/i, /"(\d+),(\d+)"/];
/** A map's name may have spaces in it, so a line with one more field would otherwise fit, with all its numbers shifted. */
const NAME_AND_NUMBER = /(\.map\s|[\t;,])\s*\d[\d\s;,]*$/i;
const NO_SCENARIO = /^[\s,;]*(version\b.*|#.*)?$/i;
/** In characters. */
const [LONGEST_LINE, LONGEST_QUOTE] = [1000, 60];

function whyNoScenario(text: string, line: number): string {
  if (/^type\b/.test(text)) return 'It is a map. The scenarios for it are in a .scen file.';
  const quote = text.trim().replace(/\s+/g, ' ').slice(0, LONGEST_QUOTE);
  return `Line ${line}, “${quote}”, is no scenario: it needs a bucket, a map, its width and height, two points and a length.`;
}

/** `maps` holds the names that its map may have, the likeliest first. Throws on a damaged file. */
export function parseScenarios(bytes: Uint8Array, fileName: string): { maps: string[]; scenarios: Scenario[] } {
  let map: string | undefined;
  const scenarios: Scenario[] = [];
  const lines = legacyHookDecode(bytes).split(/\r\n|[\r\n]/);
  lines.forEach((text, index) => {
    if (NO_SCENARIO.test(text)) return;
    const fields = fieldsOf(text, index + 1);
    const named = fields[1].replace(/^.*[/\\]/, '');
    map ??= named;
    if (named !== map)
      throw new Error(`Line ${index + 1} is for ${named}, but a list can have only one map, and this is for ${map}.`);
    scenarios.push(scenarioOf(fields, index + 1));
  });
  if (map === undefined) throw new Error('It lists no scenario.');
  return { maps: [...new Set([map, fileName.replace(SCENARIO_ENDING, '.map')])], scenarios };
}

function fieldsOf(text: string, line: number): string[] {
  const plain = text.slice(0, LONGEST_LINE).replace(QUOTED_LENGTH, '$1.$2').replace(QUOTED_MAP, '$1').trimEnd();
  const fields = SCENARIOS[0].exec(plain) ?? SCENARIOS[1].exec(plain);
  if (!fields) throw new Error(whyNoScenario(plain, line));
  if (NAME_AND_NUMBER.test(fields[1]))
    throw new Error(`Line ${line} has a number too many. If its length has a decimal comma, type a point.`);
  return fields;
}

/** Their x is our column, and comes first. */
function scenarioOf(fields: string[], line: number): Scenario {
  return {
    line,
    rows: Number(fields[3]),
    cols: Number(fields[2]),
    start: { row: Number(fields[5]), col: Number(fields[4]) },
    end: { row: Number(fields[7]), col: Number(fields[6]) },
    published: Number(fields[8].replace(',', '.')),
  };
}
