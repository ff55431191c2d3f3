import { type ReactNode, useEffect, useState } from 'react';
import type { PageMaze, PictureChoices as Wishes } from '../../../shared/formats/picture-reading';
import type { Choices } from '../../../shared/formats/reading';
import { USUAL_THRESHOLD } from '../../../shared/pictures/look';
import { pictureBlob } from '../../host/svg';
import { useApp } from '../../state/context';
import type { PictureSource } from '../../state/doc-slice';
import type { Review } from '../../state/files/open-slice';
import { Checkbox, type Options, Picker, Slider } from '../../ui/fields';
import { CornerPicker } from './corner-picker';
import { MazePicker } from './maze-picker';
import { Preview } from './preview';

const KINDS: Options<NonNullable<Wishes['kind']> | 'any'> = [
  ['any', 'Whichever fits'],
  ['grid', 'A square grid'],
  ['free-form', 'Free-form corridors'],
  ['pixels', 'One square a pixel'],
];
/** A reading takes a moment, so the slider must rest before one begins. */
const REST_MS = 120;

export function mazesToPickFrom({ outcome }: Review): PageMaze[] {
  return ('doc' in outcome && outcome.doc.reading?.picture?.mazes) || [];
}

export function PictureChoices({
  source: { bytes, pdf },
  review,
  change,
}: {
  source: PictureSource;
  review: Review;
  change(choices: Choices): void;
}): ReactNode {
  const wishes = review.choices.picture ?? {};
  const read = review.reading?.picture;
  const wish = (changes: Wishes): void => change({ picture: { ...wishes, ...changes } });
  const pick = useApp((state) => state.pickMaze);
  const [url, setUrl] = useState<string>();
  const [threshold, setThreshold] = useState(wishes.threshold ?? USUAL_THRESHOLD);

  useEffect(() => {
    const made = URL.createObjectURL(pictureBlob(bytes));
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [bytes]);
  useEffect(() => {
    if (threshold === (wishes.threshold ?? USUAL_THRESHOLD)) return;
    const timer = setTimeout(() => wish({ threshold }), REST_MS);
    return () => clearTimeout(timer);
  });

  /** Choices about one page, or that went wrong, are dropped together. */
  function startAgain(choices: Choices): void {
    setThreshold(USUAL_THRESHOLD);
    change(choices);
  }
  const pages = pdf && pdf.pageCount > 1 && (
    <div className="page-choice">
      <Picker
        label="Page"
        value={review.choices.page ?? 1}
        options={Array.from({ length: pdf.pageCount }, (_, index) => [index + 1, `${index + 1} of ${pdf.pageCount}`])}
        onChange={(page) => startAgain({ page, picture: {} })}
      />
    </div>
  );
  if (read && mazesToPickFrom(review).length > 0)
    return (
      <>
        {pages}
        {url && <MazePicker url={url} picture={read} onPick={({ at }) => pick(at)} />}
      </>
    );

  return (
    <>
      {pages}
      <div className="side-by-side">
        {url && (
          <CornerPicker url={url} corners={wishes.corners ?? read?.corners} onChange={(corners) => wish({ corners })} />
        )}
        <Preview outcome={review.outcome} />
      </div>
      <div className="picture-choices">
        <Picker
          label="Read as"
          value={wishes.kind ?? 'any'}
          options={KINDS}
          onChange={(kind) => wish({ kind: kind === 'any' ? undefined : kind })}
        />
        <Slider
          label="Threshold"
          value={threshold}
          range={[10, 90, 1]}
          shown={`${threshold}% of a wall`}
          onChange={setThreshold}
        />
        <Checkbox
          label="Light walls on dark"
          value={wishes.isInverted ?? read?.isInverted ?? false}
          onChange={(isInverted) => wish({ isInverted })}
        />
        <button type="button" className="button" onClick={() => startAgain({ picture: { at: wishes.at } })}>
          Reset Choices
        </button>
      </div>
    </>
  );
}
