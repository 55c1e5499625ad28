/** `npm start` and `open-wounds table`: serves the practice table on a free port and opens it in a browser. */
import { spawn } from "node:child_process";
import { serve } from "./serve.js";

async function serveFrom(port) {
  try {
    return await serve({ port });
  } catch (error) {
    if (error.code !== "EADDRINUSE" || port === 65535) throw error;
    return serveFrom(port + 1);
  }
}

function openBrowser(url) {
  const [command, ...args] = { darwin: ["open"], win32: ["cmd", "/c", "start", ""] }[process.platform] ?? ["xdg-open"];
  spawn(command, [...args, url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("No browser could be opened; visit that address yourself."))
    .unref();
}

const port = Number(process.env.PORT || 4173);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  console.error(`PORT must be a number from 0 to 65535, not "${process.env.PORT}".`);
  process.exit(1);
}
const { url } = await serveFrom(port);
console.log(`The Open Wounds practice table is at ${url} (Ctrl+C stops it)`);
openBrowser(url);
