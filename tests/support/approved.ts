// Results that were looked at and found right. After a change that is meant, look again, and run `npx vitest run -u`.
import { expect } from 'vitest';
import { placed, text } from '../../shared/drawing/drawing';
import { toSvg } from '../../shared/drawing/to-svg';

export const approve = (name, content) => expect(content).toMatchFileSnapshot(`../approved/${name}`);

/** Named drawings side by side, each fitted to a square, as one SVG that a browser can show. */
export function contactSheet(drawings, columns, side = 100) {
  const pitch = 1.12 * side;
  const items = Object.entries(drawings).flatMap(([name, { box, items }], index) => {
    const [x, y] = [(index % columns) * pitch, Math.floor(index / columns) * pitch + 0.07 * side];
    const scale = side / Math.max(box.right - box.left, box.bottom - box.top);
    const [right, bottom] = [x + (box.right - box.left) * scale, y + (box.bottom - box.top) * scale];
    return [
      text(0, 0.04 * side, { x, y: y - 0.035 * side }, name, { align: 'left' }),
      { kind: 'fill', colour: 0xffffff, lines: [[x, y, right, y, right, bottom, x, bottom]] },
      ...placed(items, scale, { x: x - box.left * scale, y: y - box.top * scale }),
    ];
  });
  const rows = Math.ceil(Object.keys(drawings).length / columns);
  const svg = toSvg({ box: { left: -4, top: 0, right: columns * pitch, bottom: rows * pitch }, items }, 0xdddddd, 3);
  // Finer than a tenth is more than an eye can see, and would double the file.
  return svg.replace(/ d="[^"]*/g, (data) =>
    data.replace(/-?\d+\.\d+/g, (number) => String(+Number(number).toFixed(1))),
  );
}
