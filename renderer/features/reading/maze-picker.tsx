import type { ReactNode } from 'react';
import type { PageMaze, PictureReading } from '../../../shared/formats/picture-reading';
import { boxAround } from '../../../shared/pictures/polygons';

const percent = (share: number): string => `${100 * share}%`;

/** A page with each of its mazes outlined and solved. */
export function MazePicker({
  url,
  picture: { width, height, mazes },
  onPick,
}: {
  url: string;
  picture: PictureReading;
  onPick(maze: PageMaze): void;
}): ReactNode {
  return (
    <figure className="preview whole-page">
      <div className="corner-room">
        <div className="maze-picker" style={{ width: `min(100cqw, ${(100 * width) / height}cqh)` }}>
          <img src={url} alt="As given" />
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
            {mazes.map(({ at, route }) => route && <polyline key={`${at.x},${at.y}`} points={route.join(' ')} />)}
          </svg>
          {mazes.map((maze, index) => {
            const { left, top, right, bottom } = boxAround(maze.outline);
            const inset = [top / height, 1 - right / width, 1 - bottom / height, left / width].map(percent).join(' ');
            return (
              <button
                key={inset}
                type="button"
                aria-label={`Open maze ${index + 1}`}
                style={{ inset }}
                onClick={() => onPick(maze)}
              />
            );
          })}
        </div>
      </div>
    </figure>
  );
}
