/** The file that Prims-Generator replaces each time, as the Java program did. */
export const GENERATED_FILE = 'primsgeneratedfile.dat';

export function isGeneratedFile(name: string): boolean {
  return name.toLowerCase() === GENERATED_FILE;
}

const MAX_NAME_LENGTH = 200;

/** Whether a name stays inside its folder on every system. */
export function isPlainName(name: string): boolean {
  return name.length > 0 && name.length <= 255 && !/[/\\\p{Cc}]|^\.\.?$|^[a-z]:/iu.test(name);
}

/** Turns any text into a name that every system accepts. */
export function safeName(text: string, extension: string): string {
  const stem = text.replace(/[/\\:*?"<>|\p{Cc}]+/gu, ' ').replace(/^[\s.]+/, '');
  return `${stem.slice(0, MAX_NAME_LENGTH).trim() || 'maze'}.${extension}`;
}

export function stemOf(name: string): string {
  return name.replace(/\.[a-z\d]{1,4}$/i, '');
}

export const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;
