import { type ReactNode, useEffect, useState } from 'react';
import type { PictureChoices as Wishes } from '../../../shared/formats/picture-reading';
import type { Choices } from '../../../shared/formats/reading';
import type { Bytes } from '../../../shared/maze/maze';
import { USUAL_THRESHOLD } from '../../../shared/pictures/look';
import { pictureBlob } from '../../host/svg';
import type { Review } from '../../state/files/open-slice';
import { Checkbox, type Options, Picker, Slider } from '../../ui/fields';
import { CornerPicker } from './corner-picker';
import { Preview } from './preview';

const KINDS: Options<NonNullable<Wishes['kind']> | 'any'> = [
  ['any', 'Whichever fits'],
  ['grid', 'A square grid'],
  ['free-form', 'Free-form corridors'],
  ['pixels', 'One square a pixel'],
];
/** A reading takes a moment, so the slider must rest before one begins. */
const REST_MS = 120;

export function PictureChoices({
  bytes,
  review,
  change,
}: {
  bytes: Bytes;
  review: Review;
  change(choices: Choices): void;
}): ReactNode {
  const wishes = review.choices.picture ?? {};
  const read = review.reading?.picture;
  const wish = (changes: Wishes): void => change({ picture: { ...wishes, ...changes } });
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

  return (
    <>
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
      </div>
    </>
  );
}
