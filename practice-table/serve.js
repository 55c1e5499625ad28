import { readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { dirname, extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const DIST = join(ROOT, "dist");
/** The build puts the scripts of web workers in this folder of `dist/`. A frame never imports them. */
const WORKERS = "assets";
const packageFolder = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
const MOUNTS = [
  ["/modules/open-wounds/", DIST],
  ["/vendor/handlebars/", join(packageFolder("handlebars"), "dist")],
  ["/vendor/fontawesome/", packageFolder("@fortawesome/fontawesome-free")],
  ["/", join(ROOT, "practice-table")],
];
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
  ".png": "image/png",
  ".webp": "image/webp",
};

async function read(path) {
  if (path === "/module-scripts.json") {
    const files = await readdir(DIST, { recursive: true }).catch(() => []);
    const scripts = files
      .filter((file) => /\.m?js$/.test(file) && !file.startsWith(WORKERS))
      .map((file) => file.replaceAll(sep, "/"));
    return { type: TYPES[".json"], body: JSON.stringify(scripts) };
  }
  // Foundry's and dnd5e's artwork is not ours to ship.
  if (/^\/(icons|systems)\//.test(path)) return read("/placeholder.svg");
  const [prefix, folder] = MOUNTS.find(([mount]) => path.startsWith(mount));
  const file = join(folder, path.slice(prefix.length) || "index.html");
  if (!file.startsWith(folder + sep)) throw new Error("Outside the served folders");
  return { type: TYPES[extname(file)] ?? "text/plain; charset=utf-8", body: await readFile(file) };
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
