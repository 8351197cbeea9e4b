// XML, as OpenSudoku writes it. An element is a record, whose fields are its attributes and children.
import { xml } from "../libraries.js";
import { type Parser, TreeBuilder } from "./builder.js";
import { checkDepth, InputError, LIMITS } from "./limits.js";
import type { Mapping, Node } from "./node.js";

interface Element extends Mapping {
  text: string;
}

/** It takes nothing until it has the whole text. */
export class XmlParser implements Parser {
  readonly name = "XML";
  readonly limit = [LIMITS.whole, "this XML"] as const;
  readonly tree = new TreeBuilder();

  constructor(readonly line: number) {}

  take(text: string, isLast: boolean): string {
    if (isLast) this.tree.add(parseXml(text, this.line));
    return isLast ? "" : text;
  }
}

function parseXml(text: string, firstLine: number): Node {
  const parser = xml().parser(true, { position: true });
  const line = () => firstLine + parser.line;
  const open: Element[] = [{ line: firstLine, fields: [], text: "" }];
  let tagLine = firstLine;

  parser.onerror = ({ message }) => {
    throw new InputError(`broken XML: ${message.split("\n")[0].slice(0, 200)}`, line());
  };
  parser.onopentagstart = () => {
    // The parser has read one character past the tag's name, which may have ended the line.
    tagLine = line() - Number(parser.column === 0);
  };
  parser.onopentag = ({ name, attributes }) => {
    checkDepth(open.length, tagLine);
    const fields = Object.entries(attributes as Record<string, string>).map(([key, value]): [string, Node] =>
      /^game$/i.test(name) && /^data$/i.test(key)
        ? ["puzzle", { line: tagLine, text: savedGivens(value) ?? value }]
        : [key, { line: tagLine, text: value }],
    );
    open.push({ line: tagLine, fields, text: "" });
  };
  parser.ontext = parser.oncdata = (part) => {
    open[open.length - 1].text += part;
  };
  parser.onclosetag = (name) => {
    const node = toNode(open.pop() as Element);
    // The root's tag is no name for its puzzles.
    open[open.length - 1].fields.push([open.length > 1 ? name : "", node]);
  };
  parser.write(text.trimEnd()).close();
  return { line: firstLine, fields: open[0].fields };
}

function toNode({ line, fields, text }: Element): Node {
  const content = { line, text: text.trim() };
  if (fields.length === 0) return content;
  const parts = fields.filter(([key]) => /^(row|cell)$/i.test(key));
  const rest = fields.filter(([key]) => !/^(row|cell)$/i.test(key));
  if (parts.length === fields.length) return { line, items: parts.map(([, node]) => node) };
  if (parts.length) rest.push(["", { line, items: parts.map(([, node]) => node) }]);
  return { line, fields: content.text ? [...rest, ["", content]] : rest };
}

/** A saved game has `value|notes|editable|` for each cell, and the givens are those that cannot be edited. */
function savedGivens(data: string): string | undefined {
  const parts = /^version: \d+\s+(.*)\|\s*$/s.exec(data)?.[1].split("|") ?? [];
  const each = parts.length / 81;
  if (!Number.isInteger(each) || each < 3) return undefined;
  return Array.from({ length: 81 }, (_, cell) =>
    parts[(cell + 1) * each - 1] === "0" ? parts[cell * each] : ".",
  ).join("");
}
