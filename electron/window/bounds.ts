import type { Rectangle } from 'electron';

export const MIN_SIZE = { width: 640, height: 560 };
const FIRST_SIZE = { width: 1100, height: 800 };

function overlap(one: Rectangle, other: Rectangle): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** The remembered bounds, moved and shrunk to lie wholly on one screen. The primary screen comes first. */
export function onScreen(remembered: Rectangle | undefined, screens: Rectangle[]): Rectangle {
  const screen = remembered
    ? screens.toSorted((one, other) => overlap(other, remembered) - overlap(one, remembered))[0]
    : screens[0];
  const place = (at: 'x' | 'y', side: 'width' | 'height'): [number, number] => {
    const length = Math.min(screen[side], Math.max(MIN_SIZE[side], (remembered ?? FIRST_SIZE)[side]));
    const room = screen[side] - length;
    const offset = remembered ? Math.min(room, Math.max(0, remembered[at] - screen[at])) : room >> 1;
    return [screen[at] + offset, length];
  };
  const [[x, width], [y, height]] = [place('x', 'width'), place('y', 'height')];
  return { x, y, width, height };
}
