// Pictures that are painted and scaled in plain arithmetic. A canvas gives other pixels on another processor.
import { Random } from '../../shared/maze/random';

/** `project` takes the units that are painted in to pixels, and `scale` is about how many pixels make one. */
export function painterOf(width, height, project, scale) {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const blend = (at, colour, share) => {
    for (let channel = 0; channel < 3; channel++)
      data[4 * at + channel] += share * (((colour >> (16 - 8 * channel)) & 255) - data[4 * at + channel]);
  };

  function segment(from, to, radius, colour) {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const span = (one, other, most) => [
      Math.max(0, Math.floor(Math.min(one, other) - radius - 1)),
      Math.min(most, Math.max(one, other) + radius + 1),
    ];
    const [[left, right], [top, bottom]] = [span(from.x, to.x, width), span(from.y, to.y, height)];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const along = Math.min(1, Math.max(0, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1)));
        const [offX, offY] = [x - from.x - along * dx, y - from.y - along * dy];
        const cover = radius + 0.5 - Math.sqrt(offX * offX + offY * offY);
        if (cover > 0) blend(y * width + x, colour, Math.min(1, cover));
      }
    }
  }

  return {
    image: { width, height, data },
    stroke(lines, breadth, colour) {
      for (const line of lines)
        for (let at = 2; at < line.length; at += 2)
          segment(project(line[at - 2], line[at - 1]), project(line[at], line[at + 1]), (breadth * scale) / 2, colour);
    },
    disc: ({ x, y }, radius, colour) => segment(project(x, y), project(x, y), radius * scale, colour),
    /** `shareAt` takes a place, from 0 to 1 each way. */
    wash(colour, shareAt) {
      for (let at = 0; at < width * height; at++) blend(at, colour, shareAt((at % width) / width, at / width / height));
    },
    grain(depth) {
      const random = new Random(1);
      for (let at = 0; at < width * height; at++) blend(at, 0, (depth * random.fraction()) / 255);
    },
  };
}

/** It can do only what the picture reader asks: copy a part of a picture, at another size, onto white. */
export const plainPlatform = {
  newCanvas(width, height) {
    const canvas = { width, height, data: new Uint8ClampedArray(4 * width * height).fill(255) };
    function drawImage(source, ...box) {
      const [left, top, across, down] = box.length === 8 ? box : [0, 0, source.width, source.height];
      for (let at = 0; at < width * height; at++) {
        const x = Math.floor(left + (((at % width) + 0.5) * across) / width);
        const y = Math.floor(top + ((Math.floor(at / width) + 0.5) * down) / height);
        for (let channel = 0; channel < 3 && x >= 0 && y >= 0 && x < source.width && y < source.height; channel++)
          canvas.data[4 * at + channel] = source.data[4 * (y * source.width + x) + channel];
      }
    }
    return { canvas, drawImage, fillRect() {}, getImageData: () => canvas };
  },
};
