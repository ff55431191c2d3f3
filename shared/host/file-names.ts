import type { Shape } from '../maze/maze';
import { SHAPES } from '../maze/shapes';

/** The file that Prims-Generator replaces each time, as the Java program did. */
export const GENERATED_FILE = 'primsgeneratedfile.dat';

/** Of a Moving AI scenario file, to which a browser may have added `.txt`. */
export const SCENARIO_ENDING: RegExp = /(\.map)?\.scen(\.txt)?$/i;

export function isGeneratedFile(name: string): boolean {
  return name.toLowerCase() === GENERATED_FILE;
}

/** A maze that was kept under that name would be lost at the next click. */
export function refuseGeneratedFile(name: string): void {
  if (isGeneratedFile(name)) throw new Error(`Prims-Generator replaces ${GENERATED_FILE}. Choose another name.`);
}

/** What a maze is saved as. */
export function extensionOf({ shape }: { shape: Shape }): 'dat' | 'json' {
  return SHAPES[shape].isGrid ? 'dat' : 'json';
}

const MAX_NAME_LENGTH = 200;
/** Windows keeps these names for its devices. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** Turns any text into a name that every system accepts. */
export function safeName(text: string, extension: string): string {
  const stem = text
    .replace(/[/\\:*?"<>|\p{Cc}]+/gu, ' ')
    .replace(/^[\s.]+/, '')
    .replace(DEVICE, '$&_');
  return `${stem.slice(0, MAX_NAME_LENGTH).trim() || 'maze'}.${extension}`;
}

/** For a maze's name that the user typed, with its extension or without. */
export function typedName(text: string, extension: string): string {
  return safeName(text.trim().replace(/\.(dat|json)$/i, ''), extension);
}

export function stemOf(name: string): string {
  return name.replace(/\.[a-z\d]{1,4}$/i, '');
}

export function inNaturalOrder(names: string[]): string[] {
  return names.toSorted(new Intl.Collator('en', { numeric: true }).compare);
}

/** A name to keep a changed file under: `maze edited.dat`, or with a number if that is among `taken`. */
export function editedName(name: string, taken: string[]): string {
  const lowerCase = new Set(taken.map((each) => each.toLowerCase()));
  for (let number = 1; ; number++) {
    const candidate = `${stemOf(name)} edited${number > 1 ? ` ${number}` : ''}.dat`;
    if (!lowerCase.has(candidate.toLowerCase())) return candidate;
  }
}
