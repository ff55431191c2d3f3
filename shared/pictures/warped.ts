import type { Matrix } from '../formats/placement';
import { type Extent, newRaster, type Raster, sample } from './raster';

/** A picture as seen through a homography. Nothing is drawn, as a grid is read from a small part of its pixels. */
export class Warped implements Extent {
  readonly width: number;
  readonly height: number;
  private readonly matrix: Float64Array;

  /** `matrix` leads from this to the picture. */
  constructor(
    private readonly picture: Raster,
    matrix: Matrix,
    { width, height }: Extent,
  ) {
    this.width = width;
    this.height = height;
    this.matrix = new Float64Array(matrix);
  }

  /** Off the picture it is 0. */
  at(x: number, y: number): number {
    const { matrix } = this;
    const nearness = 1 / (matrix[6] * x + matrix[7] * y + matrix[8]);
    return sample(
      this.picture,
      (matrix[0] * x + matrix[1] * y + matrix[2]) * nearness,
      (matrix[3] * x + matrix[4] * y + matrix[5]) * nearness,
    );
  }

  /** A row or a column, pixel by pixel, with a 0 before it and after it. */
  along(isAcross: boolean, scan: number): Float64Array {
    const tones = new Float64Array((isAcross ? this.width : this.height) + 2);
    this.fill(tones, isAcross, scan);
    return tones;
  }

  /** All of it, by the nearest pixel, so that a mask stays a mask. */
  nearest(): Raster {
    const warped = newRaster(this);
    for (let y = 0; y < this.height; y++) this.copyRow(warped.data, y);
    return warped;
  }

  private copyRow(to: Uint8Array, row: number): void {
    const { matrix, picture } = this;
    for (let col = 0, y = row + 0.5; col < this.width; col++) {
      const x = col + 0.5;
      const nearness = 1 / (matrix[6] * x + matrix[7] * y + matrix[8]);
      const across = Math.floor((matrix[0] * x + matrix[1] * y + matrix[2]) * nearness);
      const down = Math.floor((matrix[3] * x + matrix[4] * y + matrix[5]) * nearness);
      const isOn = across >= 0 && down >= 0 && across < picture.width && down < picture.height;
      if (isOn) to[row * this.width + col] = picture.data[down * picture.width + across];
    }
  }

  private fill(tones: Float64Array, isAcross: boolean, scan: number): void {
    for (let at = 1; at < tones.length - 1; at++) {
      const place = at - 0.5;
      tones[at] = this.at(isAcross ? place : scan, isAcross ? scan : place);
    }
  }
}
