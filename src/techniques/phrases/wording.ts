// Puts facts into words. A phrase is plain text with roles in braces, so a table can be a JSON file and reach a worker.
//
//     {pincer}      every item of the role: "r1c5 and r5c1"
//     {pincer|or}   the same, joined by the phrase `or`
//     {pincer.2}    its second item
import type { Position } from "../../errors.js";
import type { Facts, Unit } from "../model/facts.js";

/** A language: the text of each phrase, by its key. */
export type Phrases = Readonly<Record<string, string>>;

const PLACEHOLDER = /\{([\w-]+)(?:\.(\d+))?(?:\|([\w-]+))?\}/g;

/** The roles and the joiners that a phrase names. */
export const placeholdersOf = (phrase: string): { role: string; joiner: string | undefined }[] =>
  Array.from(phrase.matchAll(PLACEHOLDER), ([, role, , joiner]) => ({ role, joiner }));

export class Wording {
  /** `symbols` are those in which the puzzle writes its values. */
  constructor(
    private readonly phrases: Phrases,
    private readonly symbols: readonly string[] = [],
  ) {}

  /** The words for the facts of a step, whose technique is `{name}`. `around` are the facts that they are a part of. */
  facts(facts: Facts, name: string, around: readonly Facts[] = []): string {
    const scopes = [facts, ...around];
    return this.phrases[facts.phrase].replace(PLACEHOLDER, (_, role: string, place?: string, joiner?: string) => {
      const chosen = <Item>(items: Item[]) => (place ? items.slice(Number(place) - 1, Number(place)) : items);
      const list = <Item>(items: Item[], say: (item: Item) => string) => this.list(chosen(items).map(say), joiner);
      for (const { cells, units, values, numbers, parts } of scopes) {
        if (cells[role]) return list(cells[role], (cell) => this.cell(cell));
        if (units[role]) return this.units(chosen(units[role]), joiner);
        if (values[role]) return list(values[role], (value) => this.symbols[value - 1]);
        if (numbers?.[role]) return list(numbers[role], String);
        if (parts?.[role]) return list(parts[role], (part) => this.facts(part, name, scopes));
      }
      if (role === "name") return name;
      throw new Error(`the phrase ${facts.phrase} names {${role}}, which its facts lack`);
    });
  }

  /** A phrase whose roles are already words. */
  phrase(key: string, words: Record<string, string | number | readonly string[]> = {}): string {
    return this.phrases[key].replace(PLACEHOLDER, (_, role: string, _place, joiner?: string) =>
      this.list([words[role]].flat().map(String), joiner),
    );
  }

  cell([row, column]: Readonly<Position>): string {
    return this.phrase("cell", { row: row + 1, column: column + 1 });
  }

  /** What players call a technique. A user's own goes by its own name. */
  name(technique: string): string {
    return this.phrases[`name:${technique}`] ?? technique;
  }

  /** The joiner `and` stands between two items. In a longer list `and-last` and `and-more` do, if there are such. */
  private list(items: readonly string[], joiner = "and"): string {
    const between = (suffix: string) => this.phrases[joiner + suffix] ?? this.phrases[joiner];
    if (items.length <= 2) return items.join(between(""));
    return items.slice(0, -1).join(between("-more")) + between("-last") + items.at(-1);
  }

  /** Units of one kind share their noun, as in "rows 1 and 5", in a language that has a phrase for that. */
  private units(units: readonly Unit[], joiner?: string): string {
    const plural = `${units[0]?.kind}s`;
    if (units.length > 1 && units.every(({ kind }) => kind === units[0].kind) && this.phrases[plural]) {
      const numbers = units.map(({ number }) => String(number));
      return this.phrase(plural, { numbers: this.list(numbers, joiner) });
    }
    const names = units.map(({ kind, number, label = "" }) =>
      this.phrase(kind === "diagonal" ? `diagonal-${number}` : kind, { number, label }),
    );
    return this.list(names, joiner);
  }
}
