/** The web server for the practice table and the built module. It listens on this machine only. */
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { dirname, extname, join, sep } from "node:path";
import { DIST, ROOT } from "../tools/paths.js";

const packageFolder = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

/** The folder that each prefix of an address is served from. The first match wins. */
const MOUNTS = [
  ["/modules/open-wounds/", join(DIST, sep)],
  ["/vendor/handlebars/", join(packageFolder("handlebars"), "dist", sep)],
  ["/vendor/fontawesome/", join(packageFolder("@fortawesome/fontawesome-free"), sep)],
  ["/", join(ROOT, "practice-table", sep)],
];
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
  ".png": "image/png",
  ".webp": "image/webp",
};

/**
 * Makes a script of the module report each `import()` to its frame, so that `table.settle()` can wait for it. A page
 * has no other way to see that an import is under way. The new name is as long as the old, which keeps source maps true.
 */
export function withTrackedImports(script) {
  const tracker = "function __load(path) { return (globalThis.trackImport ?? ((loading) => loading))(import(path)); }";
  return `${script.replaceAll(/(?<![\w$.])import\(/g, "__load(")}\n${tracker}`;
}

async function read(path) {
  // Foundry's and dnd5e's artwork is not ours to ship.
  if (/^\/(icons|systems)\//.test(path)) return read("/placeholder.svg");
  const [prefix, folder] = MOUNTS.find(([mount]) => path.startsWith(mount));
  const file = join(folder, path.slice(prefix.length) || "index.html");
  if (!file.startsWith(folder)) throw new Error("Outside the served folders");
  const content = await readFile(file);
  const isModuleScript = path.startsWith("/modules/") && extname(file) === ".js";
  return {
    type: TYPES[extname(file)] ?? "text/plain; charset=utf-8",
    body: isModuleScript ? withTrackedImports(String(content)) : content,
  };
}

/** Serves the table on loopback. Port 0 takes any free port; `cache` lets the browser keep files, for tests. */
export async function serve({ port = 0, cache = false } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const { type, body } = await read(decodeURIComponent(new URL(request.url, "http://table").pathname));
      response.writeHead(200, { "content-type": type, "cache-control": cache ? "max-age=3600" : "no-store" }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
