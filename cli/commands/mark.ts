import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { formatTable, TABLE_FORMATS, type TableFormat } from '../../shared/formats/table';
import { inNaturalOrder, stemOf } from '../../shared/host/file-names';
import { type Assignment, TIE_RULES } from '../../shared/marking/assignment';
import { markClass } from '../../shared/marking/class-marking';
import { COORDINATE_IDS, type Coordinates } from '../../shared/marking/coordinates';
import { guessKindOfAll } from '../../shared/marking/guess-kind';
import type { AnswerKind } from '../../shared/marking/listing';
import { type Answer, type Mark, markAnswers } from '../../shared/marking/marking';
import { marksTable } from '../../shared/marking/marks-table';
import { bestWordFor } from '../../shared/marking/path-judge';
import { hasTerrain } from '../../shared/maze/maze';
import { readSearchFile, SEARCH_FILE, type SetSearch } from '../../shared/puzzles/exercise-files';
import type { Exercise } from '../../shared/puzzles/exercises';
import { rulesFrom } from '../../shared/solvers/rules';
import { openInput } from '../input';
import { choice, withExample } from '../options';
import { formatOf, type OutputFlags, withOutputOptions, writeOutput } from '../output';
import { readInput } from '../read-file';
import { type ReadFlags, withReadingOptions } from '../reading-options';
import { type RuleFlags, rulesOf, withMoveOptions, withSearchOptions } from '../rule-options';
import { expanded } from '../wildcards';

interface Flags extends ReadFlags, Partial<RuleFlags>, OutputFlags {
  format?: TableFormat;
  json?: boolean;
  visits?: boolean;
  paths?: boolean;
  coordinates?: Coordinates;
}

export function define(command: Command): void {
  withOutputOptions(command, 'write the table here, in the format of its extension')
    .argument('<maze>', 'or the folder that `exercises --files` made, to match answers to it by name')
    .argument('<answer...>', 'files or folders of them: a maze with * on its path, coordinates, or moves')
    .option('--visits', 'the answers list the squares that the solver visits, in order')
    .addOption(command.createOption('--paths', 'they list paths, as is assumed for one maze').conflicts('visits'))
    .addOption(
      choice(
        '--coordinates <order>',
        'how the class writes a square; its answers settle that unless given',
        COORDINATE_IDS,
      ),
    )
    .addOption(choice('--format <extension>', 'CSV, Markdown or LaTeX', Object.keys(TABLE_FORMATS)))
    .option('--json', 'write JSON instead');
  withReadingOptions(withMoveOptions(withSearchOptions(command))).action(run);
  withExample(
    command,
    'mazesolve mark maze.dat answers/*.txt -o marks.csv',
    'With no --solver, a right path is a cheapest one, and visits are those of A*.\nA folder of exercises remembers its own solver and rules. --solver keeps only its diagonal moves.\nAny choice among ties is right unless --rules, --order or --ties is given.',
  );
}

function assignmentOf(flags: Flags, kind: AnswerKind, set?: SetSearch): Assignment {
  // Another solver brings its own rules, but for how the maze may be walked.
  const moves = set && rulesFrom({ diagonals: set.rules.diagonals, corners: set.rules.corners });
  return {
    kind,
    solver: flags.solver ?? set?.solver ?? (kind === 'visits' ? 'astar' : null),
    rules: rulesOf(flags, flags.solver ? moves : set?.rules),
    fixed: TIE_RULES.filter((name) => flags.rules ?? flags[name]),
    coordinates: flags.coordinates ?? null,
  };
}

async function exercisesIn(folder: string, flags: Flags): Promise<Exercise[]> {
  const exercises: Exercise[] = [];
  for (const name of inNaturalOrder(readdirSync(folder).filter((each) => each.endsWith('.dat'))))
    exercises.push({ student: stemOf(name), maze: (await openInput(join(folder, name), flags, true)).maze });
  if (exercises.length === 0) throw new Error(`${folder} holds no .dat files.`);
  return exercises;
}

/** A folder stands for all the files under it, but for hidden ones. */
function filesAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  const names = inNaturalOrder(readdirSync(path).filter((name) => !name.startsWith('.')));
  return names.flatMap((name) => filesAt(join(path, name)));
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

async function run(file: string, names: string[], flags: Flags): Promise<void> {
  const format = flags.json ? 'json' : formatOf(TABLE_FORMATS, flags.output, flags.format, 'csv');
  const isClass = isFolder(file);
  // Among several answers, a ZIP is one student's, and is marked as unclear.
  const zip = (names.length === 1 ? [file, ...names] : [file]).find((name) => /\.zip$/i.test(name) && !isFolder(name));
  if (zip) throw new Error(`Unzip ${zip}, and give its folder.`);
  const exercises = isClass
    ? await exercisesIn(file, flags)
    : [{ student: '', maze: (await openInput(file, flags, true)).maze }];
  const answers: Answer[] = [];
  for (const name of (await expanded(names)).flatMap(filesAt)) answers.push({ name, bytes: await readInput(name) });
  if (answers.length === 0) throw new Error(`There are no answers in ${names.join(' or ')}.`);

  const search = join(file, SEARCH_FILE);
  const set = existsSync(search) ? readSearchFile(await readInput(search)) : undefined;
  const [{ maze }] = exercises;
  const seemVisits = set && !flags.paths && !flags.visits && guessKindOfAll(answers, maze, false) === 'visits';
  if (seemVisits)
    console.error('mazesolve: The answers are marked as lists of visits. If they are paths, give --paths.');
  const assignment = assignmentOf(flags, flags.visits || seemVisits ? 'visits' : 'path', set);
  const marked = isClass
    ? markClass(exercises, answers, assignment)
    : markAnswers(
        answers.map((answer) => ({ ...answer, maze })),
        assignment,
      );
  const text =
    format === 'json'
      ? `[\n${marked.marks.map((mark) => JSON.stringify(asJson(mark, assignment))).join(',\n')}\n]\n`
      : formatTable(marksTable(marked, assignment, bestWordFor(hasTerrain(maze))), format);
  // A teacher overrules a verdict, or adds a grade, in the file itself. So in JSON too, each mark has a line.
  await writeOutput(flags, { extensions: [format], extendedTo: text }, text);
}

function asJson(
  { name, student, verdict, step, remark, moves, cost, isShortest, bugs }: Mark,
  { kind }: Assignment,
): object {
  const ofPath = {
    isValid: moves !== undefined,
    isShortest: isShortest ?? false,
    moves: moves ?? null,
    cost: cost ?? null,
  };
  return { name, student, verdict, step, remark, ...(kind === 'path' ? ofPath : { bugs: bugs ?? [] }) };
}
