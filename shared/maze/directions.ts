import { type Size, strideOf } from './maze';

/** Directions count clockwise, so that turning is adding. */
export type Direction = number;
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const DIRECTION_COUNT = 4;

export function turnRight(direction: Direction): Direction {
  return (direction + 1) & 3;
}

export function opposite(direction: Direction): Direction {
  return (direction + 2) & 3;
}

export function turnLeft(direction: Direction): Direction {
  return (direction + 3) & 3;
}

/** What to add to a square to move one square in each direction. */
export function offsetsOf(size: Size): Int32Array {
  return Int32Array.of(-strideOf(size), 1, strideOf(size), -1);
}

/** Some of the four directions, one bit for each. */
export type DirectionSet = number;
export const NO_DIRECTIONS = 0;
export const ALL_DIRECTIONS = 0b1111;

export function only(direction: Direction): DirectionSet {
  return 1 << direction;
}

export function firstOf(set: DirectionSet): Direction {
  return 31 - Math.clz32(set & -set);
}

export function withoutFirst(set: DirectionSet): DirectionSet {
  return set & (set - 1);
}

const SET_SIZES = Uint8Array.of(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);

export function sizeOf(set: DirectionSet): number {
  return SET_SIZES[set];
}

/** Twelve divides by 1, 2, 3 and 4, so one roll of a twelve-sided die picks fairly from any set. */
export const DIE_SIDES = 12;

const MEMBERS = Uint8Array.from({ length: 16 * DIE_SIDES }, (_, index) => {
  const members = [UP, RIGHT, DOWN, LEFT].filter((direction) => Math.floor(index / DIE_SIDES) & only(direction));
  return members[index % members.length];
});

export function memberOf(set: DirectionSet, roll: number): Direction {
  return MEMBERS[set * DIE_SIDES + roll];
}

/** 1 for a zero byte, else 0. It is arithmetic because no processor can predict a branch on a maze. */
export function isZero(byte: number): number {
  return (byte - 1) >>> 31;
}

/** The directions in which a layer holds 0, `down` being the offset downward and `right` rightward. */
export function zerosAround(layer: Uint8Array, square: number, down: number, right: number): DirectionSet {
  return (
    (isZero(layer[square - down]) << UP) |
    (isZero(layer[square + right]) << RIGHT) |
    (isZero(layer[square + down]) << DOWN) |
    (isZero(layer[square - right]) << LEFT)
  );
}

export function openAround(squares: Uint8Array, square: number, stride: number): DirectionSet {
  return zerosAround(squares, square, stride, 1) ^ ALL_DIRECTIONS;
}
