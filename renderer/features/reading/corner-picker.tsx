import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import type { Point } from '../../../shared/maze/geometry';
import { hullOf } from '../../../shared/pictures/polygons';
import { ARROWS } from '../../host/keys';

const NAMES = ['Top left', 'Top right', 'Bottom right', 'Bottom left'];
/** As a share of the picture. */
const [INSET, KEY_STEP] = [0.05, 0.005];

/** The picture, with a handle on each corner of its maze. Corners are in the picture's own pixels. */
export function CornerPicker({
  url,
  corners,
  onChange,
}: {
  url: string;
  corners?: Point[];
  onChange(corners: Point[]): void;
}): ReactNode {
  const image = useRef<HTMLImageElement>(null);
  const [size, setSize] = useState<{ width: number; height: number } | null>(null);
  const [dragged, setDragged] = useState<Point[] | null>(null);
  const { width = 1, height = 1 } = size ?? {};
  const usual = NAMES.map((_, index) => ({
    x: width * (index % 3 ? 1 - INSET : INSET),
    y: height * (index > 1 ? 1 - INSET : INSET),
  }));
  const within = ({ x, y }: Point): Point => ({
    x: Math.min(width, Math.max(0, x)),
    y: Math.min(height, Math.max(0, y)),
  });
  const shown = (dragged ?? corners ?? usual).map(within);

  function move(index: number, to: Point): void {
    const moved = shown.with(index, within(to));
    // A corner dragged past its neighbours would fold the maze over.
    if (hullOf(moved).length === 4) setDragged(moved);
  }
  function onPointerMove(index: number, { currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    const box = image.current?.getBoundingClientRect();
    if (box && currentTarget.hasPointerCapture(pointerId))
      move(index, { x: ((clientX - box.left) / box.width) * width, y: ((clientY - box.top) / box.height) * height });
  }
  function onKeyDown(index: number, event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (arrow)
      move(index, { x: shown[index].x + arrow.x * KEY_STEP * width, y: shown[index].y + arrow.y * KEY_STEP * height });
  }
  function finish(): void {
    if (dragged) onChange(dragged);
    setDragged(null);
  }

  return (
    <figure className="preview">
      <div className="corner-room">
        <div className="corner-picker" style={{ width: `min(100cqw, ${(100 * width) / height}cqh)` }}>
          <img
            ref={image}
            src={url}
            alt="As given"
            onLoad={({ currentTarget }) =>
              setSize({ width: currentTarget.naturalWidth, height: currentTarget.naturalHeight })
            }
          />
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
            <polygon points={shown.map(({ x, y }) => `${x},${y}`).join(' ')} />
          </svg>
          {size &&
            NAMES.map((name, index) => (
              <button
                key={name}
                type="button"
                aria-label={`${name} corner`}
                style={{ left: `${(100 * shown[index].x) / width}%`, top: `${(100 * shown[index].y) / height}%` }}
                onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
                onPointerMove={(event) => onPointerMove(index, event)}
                onLostPointerCapture={finish}
                onKeyDown={(event) => onKeyDown(index, event)}
                onKeyUp={finish}
              />
            ))}
        </div>
      </div>
      <figcaption>Drag the four rings to the maze's corners</figcaption>
    </figure>
  );
}
