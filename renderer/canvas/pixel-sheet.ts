/** An image to write pixels into, and a canvas to draw it from. */
export class PixelSheet {
  readonly canvas = new OffscreenCanvas(1, 1);
  private image = new ImageData(1, 1);

  /** Has `write` fill in this many pixels, in rows `pitch` apart. */
  write(width: number, height: number, write: (pixels: Int32Array, pitch: number) => void): void {
    const isSnug = (have: number, need: number): boolean => have >= need && have <= 2 * need + 128;
    if (!isSnug(this.image.width, width) || !isSnug(this.image.height, height)) {
      // Some to spare, since a pan changes the size at every frame.
      this.image = new ImageData(width + 64, height + 64);
      Object.assign(this.canvas, { width: this.image.width, height: this.image.height });
    }
    write(new Int32Array(this.image.data.buffer), this.image.width);
    this.canvas.getContext('2d')?.putImageData(this.image, 0, 0, 0, 0, width, height);
  }
}
