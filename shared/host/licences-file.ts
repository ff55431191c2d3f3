/** The build writes it beside the page, and beside the library. */
export const LICENCES_FILE = 'third-party-licences.txt';
