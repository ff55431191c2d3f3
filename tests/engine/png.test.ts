// PNG files as other programs write them.
import crc32 from 'crc-32';
import { zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { Random } from '../../shared/maze/random';
import { pixelsOf } from '../../shared/pictures/files/png-pixels';

const TYPES = { grey: 0, rgb: 2, palette: 3, greyAlpha: 4, rgba: 6 };

function chunk(name, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), Buffer.from(data), Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeInt32BE(crc32.buf(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** Each of `rows` is its bytes, with no filter. */
function pngOf({ width, height, type, depth = 8, rows, chunks = {}, isInterlaced = false, level = 6 }) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, TYPES[type], 0, 0, Number(isInterlaced)]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height ?? rows.length, 4);
  const data = zlibSync(Buffer.concat(rows.flatMap((row) => [Buffer.alloc(1), Buffer.from(row)])), { level });
  const all = Object.entries({ IHDR: header, ...chunks, IDAT: data, IEND: [] });
  return new Uint8Array(
    Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...all.map((each) => chunk(...each))]),
  );
}

function coloursIn(png) {
  const { width, height, colourAt } = pixelsOf(pngOf(png));
  return Array.from({ length: width * height }, (_, at) => colourAt(at % width, Math.floor(at / width)));
}

const WHITE = 0xffffff;

test.each([
  [{ type: 'grey', depth: 1, width: 2, rows: [[0b1000_0000], [0b0100_0000]] }, [WHITE, 0, 0, WHITE]],
  [
    {
      type: 'grey',
      depth: 4,
      width: 3,
      rows: [
        [0x05, 0xa0],
        [0xf1, 0x20],
      ],
    },
    [0, 0x555555, 0xaaaaaa, WHITE, 0x111111, 0x222222],
  ],
  [{ type: 'grey', width: 2, rows: [[7, 9]], chunks: { tRNS: [0, 7] } }, [WHITE, 0x090909]],
  [{ type: 'grey', depth: 16, width: 2, rows: [[0x12, 0x34, 0xab, 0xcd]] }, [0x121212, 0xababab]],
  [{ type: 'greyAlpha', width: 2, rows: [[0, 0, 0, 0x80]] }, [WHITE, 0x7f7f7f]],
  [
    {
      type: 'rgb',
      width: 1,
      rows: [
        [1, 2, 3],
        [4, 5, 6],
      ],
    },
    [0x010203, 0x040506],
  ],
  [
    { type: 'rgb', width: 3, rows: [[1, 2, 3, 1, 2, 4, 9, 9, 9]], chunks: { tRNS: [0, 1, 0, 2, 0, 3] } },
    [WHITE, 0x010204, 0x090909],
  ],
  [{ type: 'rgba', width: 2, rows: [[255, 0, 0, 0x80, 1, 2, 3, 255]] }, [0xff7f7f, 0x010203]],
  [{ type: 'rgba', depth: 16, width: 1, rows: [[0, 9, 0x40, 9, 0xff, 9, 0xff, 0xff]] }, [0x0040ff]],
  [
    { type: 'palette', depth: 2, width: 2, rows: [[0b0100_0000]], chunks: { PLTE: [1, 2, 3, 4, 5, 6], tRNS: [0] } },
    [0x040506, WHITE],
  ],
])('the pixels of %j', (png, colours) => expect(coloursIn(png)).toEqual(colours));

const GREY = { type: 'grey', width: 1, rows: [[0]] };

test.each([
  [{ width: 0 }, 'This PNG picture is damaged or cut short.'],
  [{ width: 3000, height: 3000 }, 'This PNG picture is damaged or cut short.'],
  [{ width: 50_000, height: 50_000 }, 'This picture claims 50000 by 50000 pixels.'],
  [{ depth: 1, isInterlaced: true }, 'interlaced and has under 8 bits a pixel'],
])('the header %j is refused', (changes, words) => expect(() => coloursIn({ ...GREY, ...changes })).toThrow(words));

test('an interlaced picture of whole bytes is read', () =>
  expect(coloursIn({ ...GREY, rows: [[5]], isInterlaced: true })).toEqual([0x050505]));

test('a wrong checksum, or a file that ends in its header, is damage', () => {
  const bytes = pngOf(GREY);
  for (const damaged of [bytes.with(-13, bytes.at(-13) ^ 1), bytes.subarray(0, 30)])
    expect(() => pixelsOf(damaged)).toThrow('damaged or cut short');
});

test('far more data than the pixels need is not unpacked, whether it is theirs or a colour profile', () => {
  const flood = new Uint8Array(70_000_000);
  const iCCP = Buffer.concat([Buffer.from('name\0\0'), zlibSync(flood, { level: 1 })]);
  for (const changes of [{ rows: [flood], level: 1 }, { chunks: { iCCP } }])
    expect(() => coloursIn({ ...GREY, ...changes })).toThrow('it holds more data than 1 by 1 pixels');
});

test('a large picture that packs badly is taken for a photograph, unless it is not packed at all', () => {
  const random = new Random(1);
  const noise = (levels, height) => ({
    type: 'grey',
    width: 1000,
    rows: Array.from({ length: height }, () => Uint8Array.from({ length: 1000 }, () => random.below(levels))),
  });
  const open = (png) => () => pixelsOf(pngOf(png));
  expect(open(noise(128, 320))).toThrow('It is packed like a photograph.');
  for (const png of [noise(128, 200), noise(16, 600), { ...noise(128, 320), level: 0 }])
    expect(open(png)).not.toThrow();
});
