/** A browser remembers that a script failed to come, so only a reload fetches it again. */
export class NotFetched extends Error {
  override message = 'Part of MazeSolve could not be fetched. Check the connection, and reload the page.';
}

/** For the `import()` of code that the first screen does without. */
export function fetchedLate<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((cause) => Promise.reject(new NotFetched(undefined, { cause })));
}
