// The libraries that only some inputs need. The bundler inlines each `require`, but runs it only when it is called,
// so that none of them slows a start that has no use for it.

function once<Library>(load: () => Library): () => Library {
  let library: Library | undefined;
  return () => (library ??= load());
}

export const fileKinds = /* @__PURE__ */ once((): typeof import("magic-bytes.js") => require("magic-bytes.js"));
export const csv = /* @__PURE__ */ once((): typeof import("papaparse") => require("papaparse"));
export const json = /* @__PURE__ */ once((): typeof import("jsonc-parser") => require("jsonc-parser"));
export const lzString = /* @__PURE__ */ once((): typeof import("lz-string") => require("lz-string"));
export const xml = /* @__PURE__ */ once((): typeof import("sax") => require("sax"));
/** Keep to its CommonJS build: on Node 20 the ES one parses at half the speed. */
export const yaml = /* @__PURE__ */ once((): typeof import("js-yaml") => require("js-yaml"));
