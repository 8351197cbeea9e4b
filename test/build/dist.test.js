// What the built files hold, and what they add to a user's bundle.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { PUZZLE, SOLUTION } from "../support/tour-answers.js";

const read = (path, encoding = "utf8") => readFileSync(path, encoding);
const manifest = JSON.parse(read("package.json"));

/** A browser bundle cannot be built if anything in it imports one of Node's modules. */
async function browserBundle(contents) {
  const options = { bundle: true, minify: true, format: "esm", platform: "browser", write: false, logLevel: "error" };
  return (await build({ stdin: { contents, resolveDir: "." }, ...options })).outputFiles[0].text;
}

test("a browser bundle of solve alone is under 64 KB gzipped, and works", async () => {
  const bundle = await browserBundle('export { solve } from "gridlane";');
  expect(gzipSync(bundle).length).toBeLessThan(64_000);
  const { solve } = await import(`data:text/javascript;base64,${Buffer.from(bundle).toString("base64")}`);
  expect(solve(PUZZLE).solution).toBe(SOLUTION);
});

test("a browser bundle of parsePuzzles is under 150 KB gzipped", async () => {
  expect(gzipSync(await browserBundle('export { parsePuzzles } from "gridlane/io";')).length).toBeLessThan(150_000);
});

test("the entry points share one copy of the module, and the worker has none", async () => {
  const entries = ["gridlane", "gridlane/io", "gridlane/pool", "gridlane/strategies"];
  const bundle = await browserBundle(entries.map((name, i) => `export * as entry${i} from "${name}";`).join(""));
  const base64 = read("build/solver.wasm", "base64");
  expect(bundle.split(base64)).toHaveLength(2);
  expect(read("dist/worker.js")).not.toContain(base64.slice(0, 40));
});

test("a bundler keeps the worker's script, which is imported only for its effect", async () => {
  expect((await browserBundle('import "gridlane/worker";')).length).toBeGreaterThan(read("dist/worker.js").length / 2);
});

test("the notice quotes the licence of every bundled library", () => {
  const chunks = readdirSync("dist", { recursive: true }).filter((name) => /\.c?js$/.test(name));
  // esbuild names a file in a comment above its code, or in the key of its wrapper.
  const paths = chunks.flatMap((name) => [
    ...read(`dist/${name}`).matchAll(/(?:^\/\/ .*|\{"[./]*)node_modules\/((?:@.+?\/)?.+?)\//gm),
  ]);
  const bundled = new Set(paths.map(([, name]) => name));
  const notice = read("dist/THIRD-PARTY-LICENSES.txt");
  expect([...bundled]).toEqual(expect.arrayContaining(["js-yaml", "commander", "@assemblyscript/loader"]));
  // These are only in the command's minified files, which name no paths.
  for (const name of [...bundled, "cli-progress", "echarts", "zrender"]) expect(notice).toContain(`=\n${name} `);
  expect(notice).toContain(read("node_modules/js-yaml/LICENSE").trim());
});

test("the lock agrees with package.json, and names no registry", () => {
  const { packages } = JSON.parse(read("package-lock.json"));
  expect(packages[""].devDependencies).toEqual(manifest.devDependencies);
  expect(packages[""].peerDependencies).toEqual(manifest.peerDependencies);
  expect(Object.keys(packages).filter((name) => packages[name].resolved)).toEqual([]);
});
