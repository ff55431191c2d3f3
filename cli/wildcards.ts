import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { inNaturalOrder } from '../shared/host/file-names';

const WILDCARD = /([*?])/;

/** The shells of Windows leave `*` and `?` for the program to expand. A name that matches nothing stays as it is. */
export async function expanded(names: string[]): Promise<string[]> {
  const lists = names.map(async (name) => {
    if (!WILDCARD.test(name) || existsSync(name)) return [name];
    const { convertPathToPattern, glob } = await import('tinyglobby');
    const pattern = name
      .split(WILDCARD)
      .map((piece, index) => (index % 2 === 1 ? piece : convertPathToPattern(piece)))
      .join('');
    const matches = await glob(pattern, {
      absolute: isAbsolute(name),
      caseSensitiveMatch: false,
      expandDirectories: false,
    });
    return matches.length > 0 ? inNaturalOrder(matches) : [name];
  });
  return (await Promise.all(lists)).flat();
}
