/** Every buffer inside a message, so that it can be moved to the other thread instead of copied. */
export function buffersIn(message: unknown): Transferable[] {
  const found = new Set<Transferable>();
  function search(value: unknown): void {
    if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
    else if (value instanceof ImageBitmap) found.add(value);
    // A list of numbers can be very long, and holds none.
    else if (typeof value === 'object' && value !== null && !(Array.isArray(value) && typeof value[0] === 'number'))
      Object.values(value).forEach(search);
  }
  search(message);
  return [...found];
}
