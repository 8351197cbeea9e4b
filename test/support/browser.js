// A real Chromium and Firefox, and a static file server on loopback for them to visit.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join, posix } from "node:path";
import { chromium } from "playwright-core";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const onPath = (...names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** Each browser's path, or undefined if there is none. */
export const CHROMIUM =
  process.env.GRIDLANE_CHROMIUM || onPath("chromium", "chromium-browser", "google-chrome", "chrome.exe");
export const FIREFOX = process.env.GRIDLANE_FIREFOX || onPath("firefox-esr", "firefox", "firefox.exe");
export const NO_CHROMIUM = "no Chromium is on PATH, and GRIDLANE_CHROMIUM is not set";
const NO_FIREFOX = "no Firefox is on PATH, and GRIDLANE_FIREFOX is not set";

/** Whether to skip the tests of `what`. Says so if it is, and throws instead in CI. */
const lacks = (path, reason) => (what) => {
  if (path) return false;
  if (process.env.CI === "true") throw new Error(`cannot test ${what}: ${reason}`);
  process.stderr.write(`skipped the browser tests of ${what}: ${reason}\n`);
  return true;
};

export const lacksBrowser = lacks(CHROMIUM, NO_CHROMIUM);
export const lacksFirefox = lacks(FIREFOX, NO_FIREFOX);
export const lacksPoppler = lacks(onPath("pdftotext", "pdftotext.exe"), "poppler's pdftotext is not on PATH");

/** A Puppeteer browser. Playwright drives only its own build of Firefox, and Puppeteer any, through WebDriver BiDi. */
export async function launchFirefox() {
  const { launch } = await import("puppeteer-core");
  return launch({ browser: "firefox", executablePath: FIREFOX, timeout: 120_000 });
}

export const launch = () =>
  chromium.launch({
    executablePath: CHROMIUM,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });

/** Serves `folder`. `files` adds texts by path, and `headers` gives each path's extra headers. */
export async function serve(folder, { files = {}, headers = () => ({}) } = {}) {
  const server = createServer(async (request, response) => {
    const path = posix.normalize(new URL(request.url, "http://localhost").pathname).replace(/\/$/, "/index.html");
    const body = files[path] ?? (await readFile(join(folder, path)).catch(() => undefined));
    const status = body !== undefined ? 200 : path === "/favicon.ico" ? 204 : 404;
    response.writeHead(status, { "content-type": TYPES[extname(path)] ?? "text/plain", ...headers(path) }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Opens `url` in a fresh context. `complaints` collects uncaught errors, and the console's errors and warnings. */
export async function visit(browser, url, options) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(120_000);
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
  await page.goto(url);
  return { page, complaints };
}
