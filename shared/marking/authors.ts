// Tells whose an answer is, from its file's name, its folder and its signature.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { wordsOfName } from '../formats/class-list';
import { stemOf } from '../host/file-names';
import type { Answer } from './marking';

/** A name inside an answer is looked for in so many bytes at its head. */
const HEAD_BYTES = 200;
/** Where a form has these, they hold the only signature. */
const NAME_FIELD = /^\W*(?:first|last|given|family|sur|full|student)? ?name *: *(.*\p{L}.*)/iu;
/** What may stand before a signature on its line. */
const SIGNING = /^(?:my|full|name|is|student|author|signed|submitted|answers?|by|from|id|\d+)$/;
/** A signature may have so many other words after it, such as the course's name. */
const MOST_BESIDE = 2;

/** Whether the words hold every part, each alone or run together with the next. */
function holdsAll(words: Set<string>, parts: string[]): boolean {
  const holdsFirst = (count: number): boolean =>
    words.has(parts.slice(0, count).join('')) && holdsAll(words, parts.slice(count));
  return parts.length === 0 || parts.some((_, last) => holdsFirst(last + 1));
}

/** The places of the names that the text holds. Of "Ann Lee" and "Ann Lee Smith", the longer is meant. */
function namedIn(text: string, names: string[][]): number[] {
  const typed = wordsOfName(text);
  // A file's name may part what the list has as one word, as in "o_neil".
  const rejoined = typed.map((word, at) => word + (typed[at + 1] ?? '')).filter((word) => !/\d/.test(word));
  const words = new Set([...typed, ...rejoined]);
  const letters = typed.join('');
  const lengths = names.map((parts) => {
    if (!parts.some((part) => letters.includes(part))) return 0;
    // Course sites run a name together, often with the family name first.
    const isHeld = parts.some((_, turn) => holdsAll(words, [...parts.slice(turn), ...parts.slice(0, turn)]));
    const unspelt = parts.filter((part) => !words.has(part));
    const hasInitials = parts.length - unspelt.length >= 2 && unspelt.every((part) => words.has(part[0]));
    return isHeld || hasInitials ? parts.join('').length : 0;
  });
  const found = names.flatMap((_, index) => (lengths[index] > 0 ? [index] : []));
  const isPartOf = (one: number, other: number): boolean =>
    lengths[one] < lengths[other] && names[one].every((part) => names[other].includes(part));
  return found.filter((one) => !found.some((other) => isPartOf(one, other)));
}

/** Whether a line that holds a name is its owner's signature. A name in a sentence may be a friend's or a tutor's. */
function isSignature(line: string, parts: string[]): boolean {
  const words = wordsOfName(line.split(/[(;|]| - /)[0]).filter((word) => !SIGNING.test(word));
  const isOfName = (word: string): boolean => parts.some((part) => word.startsWith(part) || part.startsWith(word));
  return words.length > 0 && isOfName(words[0]) && words.filter((word) => !isOfName(word)).length <= MOST_BESIDE;
}

/** The places in `names` of those who may have written it, and of those whom it only mentions. */
export function authorsOf({ name, bytes }: Answer, names: string[][]): { authors: number[]; mentioned: number[] } {
  const lines = legacyHookDecode(bytes.subarray(0, HEAD_BYTES)).match(/.*\p{L}.*/gu) ?? [];
  const stated = lines.flatMap((line) => NAME_FIELD.exec(line)?.[1] ?? []).join(' ');
  const withNames = (line: string): { line: string; found: number[] } => ({ line, found: namedIn(line, names) });
  const head = lines.map(withNames);
  const signed = (stated ? [withNames(stated)] : head).flatMap(({ line, found }) =>
    found.filter((each) => isSignature(line, names[each])),
  );
  const mentioned = [...new Set(head.flatMap(({ found }) => found))];
  const [, folder, file] = /^(.*[/\\]|)(.*)$/s.exec(name) ?? [];
  const sources = [namedIn(stemOf(file), names), namedIn(folder, names), signed].filter(({ length }) => length > 0);
  // A folder may hold one part of a name, and its file the other.
  const named = sources.length > 0 ? [...new Set(sources.flat())] : namedIn(name, names);
  const agreed = named.filter((each) => sources.every((source) => source.includes(each)));
  return { authors: agreed.length > 0 ? agreed : named, mentioned };
}
