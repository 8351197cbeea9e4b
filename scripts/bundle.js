// How src/ is bundled. The build, the tests and the benchmarks all take their settings from here.
import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const INLINE = "inline:";

const COMMON = {
  bundle: true,
  target: "es2022",
  platform: "neutral",
  mainFields: ["module", "main"],
  external: ["node:*", "bullmq", "ioredis"],
};

/** The source file that `inline:./name.js` means in the file `importer`. */
export const inlinedPath = (specifier, importer) =>
  resolve(dirname(importer), specifier.slice(INLINE.length).replace(/\.js$/, ".ts"));

/** A module and its imports as one script for a worker. Workers are sent the compiled WebAssembly, so it has none. */
export async function workerScript(path) {
  const noWasm = {
    name: "no-wasm",
    setup: (plugin) =>
      plugin.onLoad({ filter: /\.wasm$/ }, () => ({ contents: "export default () => new Uint8Array(0)" })),
  };
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: [path],
    format: "iife",
    minify: true,
    write: false,
    plugins: [noWasm],
  });
  return outputFiles[0].text;
}

const inlineScripts = {
  name: "inline-scripts",
  setup(plugin) {
    // The path stays relative, since esbuild prints it in the bundle.
    plugin.onResolve({ filter: /^inline:/ }, ({ path, importer }) => ({
      namespace: "inline",
      path: path.slice(INLINE.length),
      pluginData: inlinedPath(path, importer),
    }));
    plugin.onLoad({ filter: /./, namespace: "inline" }, async ({ pluginData }) => ({
      contents: await workerScript(pluginData),
      loader: "text",
    }));
  },
};

/**
 * Libraries that ask for Node's modules only for features that we do not use. Browsers have no streams for sax and
 * papaparse, and commander's child_process would slow every start.
 */
const UNUSED = { sax: /./, papaparse: /./, commander: /child_process/ };

const requiredBuiltins = {
  name: "required-builtins",
  setup(plugin) {
    plugin.onResolve({ filter: /^[a-z]/ }, ({ path, kind, importer }) => {
      if (kind !== "require-call" || !isBuiltin(path)) return undefined;
      const [, library] = /.*node_modules[\\/]([^\\/]+)/.exec(importer) ?? [];
      return UNUSED[library]?.test(path) ? { namespace: "unused", path } : { path, external: true };
    });
    plugin.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "module.exports = {};" }));
  },
};

/** The source of a module whose export gives a file's bytes. They are decoded only if the kernel is used. */
export const wasmSource = (path) => `export default () => (${decode})("${readFileSync(path, "base64")}")`;

function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

const inlineWasm = {
  name: "inline-wasm",
  setup: (plugin) => plugin.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({ contents: wasmSource(path) })),
};

/** esbuild options for anything that imports src/. */
export const SOURCE_OPTIONS = {
  ...COMMON,
  format: "esm",
  inject: [fileURLToPath(new URL("hidden-globals.js", import.meta.url))],
  plugins: [inlineScripts, requiredBuiltins, inlineWasm],
};
