// Encodings, and files that are not text.
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { parsePuzzles } from "../../dist/io.js";
import { gridlane } from "../support/cli.js";
import { A, B, collect, cut, lines, rows } from "./support.js";

const hex = (text) => Buffer.from(text, "hex");
const latin = (text) => Buffer.from(text, "latin1");
const named = (bytes) => Buffer.concat([bytes, latin(`,${A}\n`)]);

test.each([
  ["Shift_JIS", hex("96e291e8")],
  ["Windows-1252", latin("Größe")],
  ["UTF-16 with no mark", Buffer.from("ab", "utf16le")],
])("%s is refused at its line, with the flag", (_, bytes) => {
  const refusal = { code: "unreadable", error: expect.stringContaining("--encoding"), cells: [] };
  expect(parsePuzzles(Buffer.concat([latin(lines(B)), named(bytes)]))).toEqual([
    { puzzle: B, line: 1 },
    { ...refusal, line: 2 },
  ]);
  expect(parsePuzzles(Buffer.concat([latin(`- grid: "${A}"\n  id: 1\n  name: `), bytes, latin("\n")]))).toEqual([
    { ...refusal, line: 3 },
  ]);
});

test("bytes that the named encoding lacks are refused too, and a byte-order mark wins over the name", () => {
  expect(parsePuzzles(named(hex("81")), { encoding: "shift_jis" })).toMatchObject([{ code: "unreadable", line: 1 }]);
  expect(parsePuzzles(Buffer.from(`\ufeffé ${A}`, "utf16le"), { encoding: "latin1" })[0].name).toBe("é");
  expect(parsePuzzles(Buffer.from(`\ufeffé ${A}`), { encoding: "latin1" })[0].name).toBe("é");
});

test("any other encoding can be named", () => {
  const input = named(hex("d1f3e4eeeaf3"));
  expect(parsePuzzles(input, { encoding: "windows-1251" })[0].name).toBe("Судоку");
  expect(parsePuzzles(named(latin("\x80")), { encoding: "cp1252" })[0].name).toBe("€");
  expect(gridlane(["solve", "--encoding", "cp1251", "--format", "jsonl"], { input }).stdout).toContain("Судоку");
  expect(() => parsePuzzles(input, { encoding: "ebcdic" })).toThrow(/unknown encoding "ebcdic"/);
});

const text = lines(A, B, A);
const padded = (start, length) => latin(start.padEnd(length, "\0"));

test.each([
  ["gzip", gzipSync(text)],
  ["tar", Buffer.concat([padded("set.txt", 257), padded("ustar\x0000", 255), padded(text, 9728)])],
  ["zip", Buffer.concat([padded("PK\x03\x04\x14", 30), latin(`\n${text}`)])],
  ["jpeg", Buffer.concat([hex("ffd8ffe000104a46494600"), Buffer.alloc(5e6, "5.5e27\n\xfe", "latin1")])],
  ["png", padded("\x89PNG\r\n\x1a\n", 100)],
  ["pdf", latin(`%PDF-1.7\n${text}`)],
])("a %s file is refused by its kind, and nothing in it is read", async (kind, bytes) => {
  const expected = [{ code: "unreadable", error: expect.stringContaining(kind), cells: [], line: 1 }];
  expect(parsePuzzles(bytes)).toEqual(expected);
  expect(await collect(cut(bytes.subarray(0, 20_000), 70))).toEqual(expected);
});

test("a stray control code does not make text binary", () => {
  expect(parsePuzzles(lines("note\x01", rows(A), "", B)).map(({ puzzle }) => puzzle)).toEqual([A, B]);
});
