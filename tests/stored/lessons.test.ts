import { expect, test } from 'vitest';
import { isLessonLink, readLink } from '../../shared/exporting/lesson';

/** A link of version 1, as a lecturer may have sent it. */
const LINK =
  'https://example.org/#lesson=dx.1kdf7jx.TZDNTsNADIRfBfkcJH4kEJEQF8SJA6L8HBAH07jJ0k022N4WWvXdmQ2gctv9xhqPZ0uLpD071dTzRizFlRxGMUsDVbQStYBXfVzRwL1g6llkeXAKrYxTvaVWBlH2pBDHvNlEgWgdj2W6k0_8NK2N6rOK5inicQ5dpKH6oqKY0gh0VJGLKgfsWnA02QHwGxxmnpuv4ijuYWgxu6UpZdnXhPeluXLZkZG6iEmbSXu8vr8F91AwLYKaT6l1CRsQ56WUG9vE8UEg7lEnWYN5mINlyxzB1hLaDkNoogncpgEpf7OWuxQllD28SqEhpJ-nfmQtV77QR5ZcWmFz1qsfp8sTeoUrx2JDI3tnU2-oaga7Eto1w3tCT8GC7_dN7A72wz_Ysd0kXPbXn2aUibKmqhHbXEY8Tna7bw.z';

test('a link of version 1 opens whole, even after mail has broken it into lines', () => {
  const mailed = `<${LINK.replace(/.{70}/g, '$&\r\n')}>`;
  expect([isLessonLink(mailed), isLessonLink('#####\n#S E#\n#####')]).toEqual([true, false]);
  expect(readLink(mailed)).toMatchObject({
    name: 'Week 3',
    maze: { generator: 'puzzle', shape: 'hex', rows: 6, cols: 7, seed: 9 },
    tab: 'Study',
    settings: {
      solver: 'dijkstra',
      rules: { order: 'UDRL', marking: 'taken' },
      compared: ['queue', 'astar?weight=2'],
      walls: 'paths',
    },
    run: { step: 12 },
  });
});

test('a link that has lost its dots is damaged, and not too large', () => {
  expect(() => readLink(LINK.replaceAll('.', ''))).toThrow('damaged');
});

test('a link with any one letter changed is refused, or is the same lesson', () => {
  const lesson = readLink(LINK);
  let refused = 0;
  for (let at = LINK.indexOf('=') + 1; at < LINK.length; at++) {
    const changed = LINK.slice(0, at) + (LINK[at] === '7' ? '8' : '7') + LINK.slice(at + 1);
    const outcome = () => {
      try {
        return readLink(changed);
      } catch (error) {
        refused++;
        return /damaged|too large/.test(error.message) && lesson;
      }
    };
    expect(outcome()).toEqual(lesson);
  }
  expect(refused).toBeGreaterThan(LINK.length - 40);
});
