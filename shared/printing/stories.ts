// Pictures for the two ends, from Microsoft's Fluent Emoji.

import banana from '@iconify-icons/fluent-emoji-flat/banana';
import bear from '@iconify-icons/fluent-emoji-flat/bear';
import bone from '@iconify-icons/fluent-emoji-flat/bone';
import butterfly from '@iconify-icons/fluent-emoji-flat/butterfly';
import carrot from '@iconify-icons/fluent-emoji-flat/carrot';
import cat from '@iconify-icons/fluent-emoji-flat/cat-face';
import cheese from '@iconify-icons/fluent-emoji-flat/cheese-wedge';
import chestnut from '@iconify-icons/fluent-emoji-flat/chestnut';
import chipmunk from '@iconify-icons/fluent-emoji-flat/chipmunk';
import island from '@iconify-icons/fluent-emoji-flat/desert-island';
import dog from '@iconify-icons/fluent-emoji-flat/dog-face';
import fish from '@iconify-icons/fluent-emoji-flat/fish';
import honey from '@iconify-icons/fluent-emoji-flat/honey-pot';
import bee from '@iconify-icons/fluent-emoji-flat/honeybee';
import monkey from '@iconify-icons/fluent-emoji-flat/monkey-face';
import mouse from '@iconify-icons/fluent-emoji-flat/mouse-face';
import penguin from '@iconify-icons/fluent-emoji-flat/penguin';
import rabbit from '@iconify-icons/fluent-emoji-flat/rabbit-face';
import planet from '@iconify-icons/fluent-emoji-flat/ringed-planet';
import rocket from '@iconify-icons/fluent-emoji-flat/rocket';
import boat from '@iconify-icons/fluent-emoji-flat/sailboat';
import sunflower from '@iconify-icons/fluent-emoji-flat/sunflower';
import tulip from '@iconify-icons/fluent-emoji-flat/tulip';
import yarn from '@iconify-icons/fluent-emoji-flat/yarn';
import { pointsOnPath } from 'points-on-path';
import { type Item, placed, type Sprite } from '../drawing/drawing';
import type { Point } from '../maze/geometry';
import type { EndName } from '../maze/maze';
import { STORY_LINES, type StoryId } from './story-lines';

/** The paths of an SVG drawing, or the user's own picture. */
export type Picture = { body: string } | Sprite;

export interface Story extends Record<EndName, Picture> {
  line: string;
}

const PICTURES: Record<StoryId, Picture[]> = {
  bee: [bee, sunflower],
  rabbit: [rabbit, carrot],
  mouse: [mouse, cheese],
  dog: [dog, bone],
  rocket: [rocket, planet],
  cat: [cat, yarn],
  monkey: [monkey, banana],
  boat: [boat, island],
  penguin: [penguin, fish],
  bear: [bear, honey],
  chipmunk: [chipmunk, chestnut],
  butterfly: [butterfly, tulip],
};

export const PICTURE_CREDIT = 'Pictures: Fluent Emoji, © Microsoft Corporation, under the MIT licence.';
/** The side of each drawing, and how near to its curves the lines must keep. */
const [SIDE, TOLERANCE] = [32, 0.003];

export function storyOf(id: StoryId): Story {
  return { start: PICTURES[id][0], end: PICTURES[id][1], line: STORY_LINES[id] };
}

const traced = new Map<string, Item[]>();

function itemsOf(body: string): Item[] {
  const items =
    traced.get(body) ??
    [...body.matchAll(/<path [^>]*/g)].map(([tag]): Item => {
      const attribute = (name: string): string => new RegExp(` ${name}="([^"]*)`).exec(tag)?.[1] ?? '';
      const colour =
        Number.parseInt(
          attribute('fill')
            .replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3')
            .slice(1),
          16,
        ) || 0;
      const lines = pointsOnPath(attribute('d'), TOLERANCE).map((points) => points.flat());
      return { kind: 'fill', colour, lines, isEvenOdd: attribute('fill-rule') === 'evenodd' };
    });
  traced.set(body, items);
  return items;
}

export function pictureItems(picture: Picture, { x, y }: Point, radius: number): Item[] {
  if ('body' in picture) return placed(itemsOf(picture.body), (2 * radius) / SIDE, { x: x - radius, y: y - radius });
  const [across, down] = [picture.width, picture.height].map(
    (side) => (radius * side) / Math.max(picture.width, picture.height),
  );
  return [
    { kind: 'image', pixels: picture, box: { left: x - across, top: y - down, right: x + across, bottom: y + down } },
  ];
}
