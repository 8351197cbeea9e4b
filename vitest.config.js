import { defineConfig } from "vitest/config";
import { INLINE, inlinedPath, wasmSource, workerScript } from "./scripts/bundle.js";

/** Gives tests of the source the bytes of a `.wasm` file, as the build does. */
const wasmBytes = {
  name: "wasm-bytes",
  enforce: "pre",
  load: (id) => (id.endsWith(".wasm") ? wasmSource(id) : null),
};

const SCRIPT = "\0script:";

/** Likewise for `import source from "inline:./file.js"`. */
const inlineScripts = {
  name: "inline-scripts",
  enforce: "pre",
  resolveId: (id, importer) => (id.startsWith(INLINE) ? SCRIPT + inlinedPath(id, importer) : null),
  load: async (id) =>
    id.startsWith(SCRIPT) ? `export default ${JSON.stringify(await workerScript(id.slice(SCRIPT.length)))}` : null,
};

/** Installs other runtimes and other versions of npm. */
const TOOLS = "test/hosts/tools.js";

const project = (name, files) => ({ extends: true, test: { name, ...files } });

export default defineConfig({
  plugins: [wasmBytes, inlineScripts],
  test: {
    // Only a guard against hangs: speed is measured in bench/.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: "100%",
    // Node itself loads the built package, as it does for users. That is also quicker than transforming it.
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      project("unit", {
        include: ["test/**/*.test.js"],
        exclude: ["test/{browser,conformance,hosts,packaging}"],
        // These start Node hundreds of times and need no network. Reading extra certificates would double each start.
        env: { NODE_EXTRA_CA_CERTS: "" },
        // Each worker loads the source once, not once a file. A test that changes a module's state must undo that.
        isolate: false,
      }),
      project("browser", { include: ["test/browser/*.test.js"], fileParallelism: false }),
      project("hosts", { include: ["test/hosts/*.test.js"], fileParallelism: false, globalSetup: TOOLS }),
      project("conformance", { include: ["test/conformance/*.test.js"] }),
      // These rebuild dist/ as they pack it, so they take turns.
      project("packaging", { include: ["test/packaging/*.test.js"], fileParallelism: false, globalSetup: TOOLS }),
    ],
  },
});
