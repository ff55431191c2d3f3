import * as Plot from '@observablehq/plot';
import { type ReactNode, useEffect, useRef } from 'react';
import { SOLVERS } from '../../../shared/solvers/registry';
import type { Experiment, Trial } from '../../../shared/study/experiment';

export type Measure = 'visited' | 'milliseconds';

const LABELS: Record<Measure, string> = { visited: 'Squares visited', milliseconds: 'Time (ms)' };
/** Each solver has a shape as well as a colour. */
const SHAPES = { circle: '●', square: '■', triangle: '▲', diamond: '◆', star: '★', cross: '✚' };
const SHAPE_NAMES = Object.keys(SHAPES) as (keyof typeof SHAPES)[];

const colourOf = (index: number): string => `var(--series-${index + 1})`;
const shapeOf = (index: number): keyof typeof SHAPES => SHAPE_NAMES[index % SHAPE_NAMES.length];

function draw(
  { solvers, sizes }: Experiment,
  trials: Trial[],
  measure: Measure,
  { width, height }: DOMRectReadOnly,
): Element {
  const marks = solvers.flatMap((solver, index) => {
    const rows = trials.filter((trial) => trial.solver === solver);
    const colour = colourOf(index);
    const median = Plot.groupX({ y: 'median' }, { x: 'size', y: measure });
    const spread = Plot.groupX({ y1: 'min', y2: 'max' }, { x: 'size', y1: measure, y2: measure });
    return [
      Plot.areaY(rows, { ...spread, fill: colour, fillOpacity: 0.16 }),
      Plot.ruleX(rows, { ...spread, stroke: colour, strokeOpacity: 0.5 }),
      Plot.lineY(rows, { ...median, stroke: colour, strokeWidth: 2 }),
      Plot.dot(rows, { ...median, fill: colour, symbol: shapeOf(index), r: 4.5 }),
    ];
  });
  const chart = Plot.plot({
    width,
    height,
    marginLeft: 68,
    marginTop: 32,
    marginBottom: 44,
    x: {
      label: 'Side of the maze, in squares',
      ticks: sizes.length <= 8 ? sizes : undefined,
      tickFormat: 'd',
      inset: 8,
    },
    y: { label: LABELS[measure], grid: true, zero: true, nice: true },
    marks: [Plot.ruleY([0], { strokeOpacity: 0.4 }), ...marks],
  });
  // The content security policy allows no inline style sheet; ours has the few rules needed.
  chart.querySelector('style')?.remove();
  chart.setAttribute('aria-hidden', 'true');
  return chart;
}

export function Chart({
  experiment,
  trials,
  measure,
}: {
  experiment: Experiment;
  trials: Trial[];
  measure: Measure;
}): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([{ target, contentRect }]) =>
      target.replaceChildren(draw(experiment, trials, measure, contentRect)),
    );
    observer.observe(ref.current as HTMLDivElement);
    return () => observer.disconnect();
  }, [experiment, trials, measure]);

  return (
    <>
      <div
        ref={ref}
        className="chart"
        role="img"
        aria-label={`${LABELS[measure]} against size. Export CSV gives the figures.`}
      />
      <ul className="legend" aria-label="Solvers in the plot">
        {experiment.solvers.map((solver, index) => (
          <li key={solver}>
            <span aria-hidden style={{ color: colourOf(index) }}>
              {SHAPES[shapeOf(index)]}
            </span>
            {SOLVERS[solver].name}
          </li>
        ))}
      </ul>
    </>
  );
}
