export const STORY_LINES = {
  bee: 'Help the bee find the flower',
  rabbit: 'Help the rabbit find the carrot',
  mouse: 'Help the mouse find the cheese',
  dog: 'Help the dog find the bone',
  rocket: 'Fly the rocket to the planet',
  cat: 'Help the cat find the wool',
  monkey: 'Help the monkey find the banana',
  boat: 'Sail the boat to the island',
  penguin: 'Help the penguin find the fish',
  bear: 'Help the bear find the honey',
  chipmunk: 'Help the chipmunk find the nut',
  butterfly: 'Help the butterfly find the tulip',
};
export type StoryId = keyof typeof STORY_LINES;
export const STORY_IDS = Object.keys(STORY_LINES) as StoryId[];

/** In pixels. The user's own picture is printed an inch wide at most, so this is 400 to the inch. */
export const OWN_PICTURE_SIDE = 400;
