import * as Plot from '@observablehq/plot';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Experiment, Trial } from '../../../shared/comparing/experiment';
import { DARK } from '../../../shared/drawing/theme';
import { cellsIn } from '../../../shared/maze/size';
import { nameOfSetup } from '../../../shared/solvers/setup';
import { useTheme } from '../../canvas/use-theme';
import { headingsOf, type Measure, type Plotted } from './plotted';

interface Findings {
  experiment: Experiment;
  trials: Trial[];
  plotted: Plotted;
}

const LABELS: Record<Measure, string> = { visited: 'Squares visited', milliseconds: 'Time (ms)' };
const COLOURS = {
  light: ['#0b6bcb', '#d97800', '#00876c', '#b04a9b', '#30394a', '#8f7d00', '#6d3fe0', '#b5341c', '#2598b3', '#7a8496'],
  dark: ['#62b0ff', '#ffab38', '#3fd4ae', '#ec9bd9', '#dfe5ee', '#e6d84f', '#b69cff', '#ff8a70', '#8be0f2', '#9aa5b8'],
};
const SHAPES = ['circle', 'square', 'triangle', 'diamond', 'star', 'cross'] as const;
/** In pixels. */
const [LETTER, LEGEND_LINE, APART, HEADING_LINE] = [7, 20, 3.5, 22];

function draw(
  { experiment: { setups, sizes }, trials, plotted: { measure, isLog } }: Findings,
  width: number,
  height: number,
  colours: string[],
  headings: string[] = [],
): Element {
  // The legend is part of the drawing, so that an exported chart has it too.
  let [x, y] = [0, 0];
  const legend = setups.map((setup) => {
    const length = LETTER * nameOfSetup(setup).length + 34;
    if (x > 0 && x + length > width - 80) [x, y] = [0, y + LEGEND_LINE];
    x += length;
    return { dx: x - length, dy: 52 + y, frameAnchor: 'bottom-left' as const };
  });
  const marks = setups.flatMap((setup, index) => {
    const rows = trials
      .filter((trial) => trial.setup === setup)
      .map((trial) => ({ ...trial, size: cellsIn(trial.size) }));
    const [colour, symbol] = [colours[index % colours.length], SHAPES[index % SHAPES.length]];
    // Two solvers often do the same work, so each line is moved a little to lie beside the last.
    const aside = APART * (index - (setups.length - 1) / 2);
    const median = { ...Plot.groupX({ y: 'median' }, { x: 'size', y: measure }), dx: 2 * aside };
    const range = Plot.groupX({ y1: 'min', y2: 'max' }, { x: 'size', y1: measure, y2: measure });
    return [
      Plot.ruleX(rows, { ...range, dx: 2 * aside, stroke: colour, strokeOpacity: 0.6, strokeWidth: 1.5 }),
      Plot.lineY(rows, {
        ...median,
        stroke: colour,
        strokeWidth: 2,
        strokeDasharray: index === 0 ? undefined : `${11 - (index % 5) * 2} ${3 + (index % 3)}`,
      }),
      Plot.dot(rows, { ...median, fill: colour, symbol, r: 3.8 }),
      Plot.dot([0], { ...legend[index], fill: colour, symbol, r: 4.5 }),
      Plot.text([nameOfSetup(setup)], { ...legend[index], dx: legend[index].dx + 11, lineAnchor: 'middle' }),
    ];
  });
  const titles = headings.map((heading, index) =>
    Plot.text([heading], {
      frameAnchor: 'top',
      dy: (index - headings.length) * HEADING_LINE - 16,
      ...(index === 0 && { fontSize: 16, fontWeight: 600 }),
    }),
  );
  const span = sizes[sizes.length - 1] - sizes[0];
  const hasRoom = sizes.every((size, index) => index === 0 || ((size - sizes[index - 1]) / span) * (width - 120) > 36);
  const chart = Plot.plot({
    width,
    height,
    marginLeft: 68,
    marginTop: 32 + headings.length * HEADING_LINE,
    marginBottom: 68 + y,
    x: {
      label: 'Side of the maze, in cells',
      labelOffset: 36,
      ticks: hasRoom ? sizes.map(cellsIn) : undefined,
      tickFormat: String,
      inset: 8 + APART * setups.length,
    },
    y: {
      grid: true,
      nice: true,
      ticks: 6,
      ...(isLog
        ? { type: 'log', label: `${LABELS[measure]}, log scale`, tickFormat: ',' }
        : { zero: true, label: LABELS[measure] }),
    },
    marks: [Plot.frame({ anchor: 'bottom', strokeOpacity: 0.4 }), ...titles, ...marks],
  });
  // The content security policy allows no inline style sheet; ours has the few rules needed.
  chart.querySelector('style')?.remove();
  chart.setAttribute('aria-hidden', 'true');
  return chart;
}

export function chartAsSvg(findings: Findings): string {
  const chart = draw(findings, 900, 600, COLOURS.light, headingsOf(findings.experiment));
  for (const [name, value] of Object.entries({ 'font-size': '12', color: '#1a2230' })) chart.setAttribute(name, value);
  const paper = document.createElementNS(chart.namespaceURI, 'rect');
  for (const [name, value] of Object.entries({ width: '100%', height: '100%', fill: '#fff' }))
    paper.setAttribute(name, value);
  chart.prepend(paper);
  return `${new XMLSerializer().serializeToString(chart)}\n`;
}

export function Chart({ experiment, trials, plotted }: Findings): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const colours = useTheme() === DARK ? COLOURS.dark : COLOURS.light;
  useEffect(() => {
    const observer = new ResizeObserver(([{ target, contentRect }]) =>
      target.replaceChildren(draw({ experiment, trials, plotted }, contentRect.width, contentRect.height, colours)),
    );
    observer.observe(ref.current as HTMLDivElement);
    return () => observer.disconnect();
  }, [experiment, trials, plotted, colours]);
  return (
    <div
      ref={ref}
      className="chart"
      role="img"
      aria-label={`${LABELS[plotted.measure]} against size. Export CSV gives the figures.`}
    />
  );
}
