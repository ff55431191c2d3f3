import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useSpoken } from './spoken';

export interface Field<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
  disabled?: boolean;
}

interface TextBoxProps extends Field<string> {
  placeholder?: string;
  problem?: string;
  onEnter?(): void;
  /** The box takes the focus each time this rises above 0. */
  focusCount?: number;
}

/** Its problem is a sibling, so that in a row of boxes it can span them all. */
export function TextBox({
  label,
  value,
  onChange,
  placeholder,
  problem,
  onEnter,
  focusCount = 0,
}: TextBoxProps): ReactNode {
  const problemId = useId();
  useSpoken(problem);
  const ref = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (focusCount === 0) return;
    ref.current?.focus();
    ref.current?.select();
  }, [focusCount]);
  useEffect(() => {
    if (problem && document.activeElement === ref.current)
      document.getElementById(problemId)?.scrollIntoView({ block: 'nearest' });
  }, [problem, problemId]);
  return (
    <>
      <label className="field">
        <span>{label}</span>
        <input
          ref={ref}
          type="text"
          value={value}
          maxLength={200}
          placeholder={placeholder}
          spellCheck={false}
          autoComplete="off"
          aria-invalid={problem !== undefined}
          aria-describedby={problem && problemId}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={(event) => event.key === 'Enter' && onEnter?.()}
        />
      </label>
      {problem && (
        <p id={problemId} className="field-problem">
          {problem}
        </p>
      )}
    </>
  );
}

export function TextArea({
  label,
  value,
  onChange,
  placeholder,
  hasFocus,
}: Field<string> & { placeholder: string; hasFocus?: boolean }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>

      <textarea
        id={id}
        rows={6}
        value={value}
        placeholder={placeholder}
        spellCheck={false}
        // biome-ignore lint/a11y/noAutofocus: it is what its dialog was opened for.
        autoFocus={hasFocus}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}

export type Options<Value> = readonly (readonly [value: Value, name: string])[];

export function Picker<Value extends string | number>({
  label,
  value,
  onChange,
  disabled,
  options,
  hidesLabel,
}: Field<Value> & { options: Options<Value>; hidesLabel?: boolean }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={hidesLabel ? 'unseen' : undefined}>
        {label}
      </label>
      <select
        id={id}
        value={value}
        disabled={disabled}
        onChange={(event) => onChange(options[event.target.selectedIndex][0])}
      >
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Checkbox({ label, value, onChange, disabled }: Field<boolean>): ReactNode {
  return (
    <label className="checkbox">
      {/* A tick that must stay keeps its colour, which a disabled box would lose. */}
      <input
        type="checkbox"
        checked={value}
        disabled={disabled && !value}
        aria-disabled={disabled}
        onChange={(event) => disabled || onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}

export function Slider({
  label,
  value,
  onChange,
  range: [min, max, step],
  shown,
}: Field<number> & { range: number[]; shown: string }): ReactNode {
  const id = useId();
  return (
    <div className="field slider">
      <label htmlFor={id}>{label}</label>
      <span>{shown}</span>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={shown}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </div>
  );
}

/** A few options, all in view. */
export function Choice<Value extends string>({
  label,
  value,
  onChange,
  options,
}: Field<Value> & { options: Options<Value> }): ReactNode {
  const name = useId();
  return (
    <fieldset>
      <legend>{label}</legend>
      <div className="choice">
        {options.map(([option, words]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {words}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function optionsOf<Value extends string>(names: Record<Value, string>): Options<Value> {
  return Object.entries(names) as [Value, string][];
}

export function problemOf(parsed: object): string | undefined {
  return 'problem' in parsed ? String(parsed.problem) : undefined;
}

/** A few options, each with a picture. */
export function Tools<Value extends string>({
  label,
  value,
  onChange,
  options,
  icons,
}: Field<Value> & { options: Options<Value>; icons: Record<Value, LucideIcon> }): ReactNode {
  const name = useId();
  return (
    <fieldset className={`tools main of-${options.length}`}>
      <legend className="unseen">{label}</legend>
      {options.map(([option, words]) => {
        const Icon: LucideIcon = icons[option];
        return (
          <label key={option} className="tool">
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <Icon />
            {words}
          </label>
        );
      })}
    </fieldset>
  );
}
