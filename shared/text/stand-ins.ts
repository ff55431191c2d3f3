const FIRST = 0xe000;
/** Past this many, the text is prose, and the rest may share a character. */
const MOST = 1000;
const NUMBER = /^[-+]?\d+(\.\d*)?(e[-+]?\d+)?$/i;

/** Gives each field of several characters one of the private use area, so that every square is one character. */
export class StandIns {
  private readonly characters = new Map<string, string>();

  join(fields: string[]): string {
    return fields.map((field) => (field.length === 1 ? field : this.characterFor(field))).join('');
  }

  textOf = (character: string): string => [...this.characters.keys()][character.charCodeAt(0) - FIRST] ?? character;

  private characterFor(field: string): string {
    // A program's lists bring their quotes, and write 1 as 1.0 or 1.0e+00.
    const bare = field.replace(/['"]/g, '').trim();
    const text = bare.length > 1 && NUMBER.test(bare) ? String(Number(bare)) : bare;
    if (text.length <= 1) return text || ' ';
    const character = this.characters.get(text) ?? String.fromCharCode(FIRST + this.characters.size);
    if (this.characters.size < MOST) this.characters.set(text, character);
    return character;
  }
}
