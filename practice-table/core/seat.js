/** This frame's link to the table. It reports the frame's errors, and the work that `table.settle()` must wait for. */

export const seat = parent.table.seats.get(window.name);
export const isV14 = seat.generation >= 14;

/** Keeps `settle` waiting until the promise has settled. */
export function track(promise) {
  return promise.finally(seat.begin());
}

// The server makes the module's scripts call this: see `withTrackedImports` in serve.js.
window.trackImport = track;

/** The text of a file on the server, from the top page's cache. */
export const readText = (path) => track(Promise.resolve(seat.files.text(path)));
export const readJson = async (path) => JSON.parse(await readText(path));

const describe = (value) => value?.stack ?? (typeof value === "object" ? JSON.stringify(value) : String(value));
const report = (kind, ...parts) => seat.log(kind, { message: parts.map(describe).join(" ") });

for (const [method, kind] of [
  ["error", "errors"],
  ["warn", "warnings"],
]) {
  const original = console[method];
  console[method] = (...parts) => {
    report(kind, ...parts);
    original(...parts);
  };
}
addEventListener(
  "error",
  (event) => report("errors", event.error ?? `Failed to load ${event.target.src ?? event.message}`),
  true,
);
addEventListener("unhandledrejection", (event) => report("errors", "Unhandled rejection:", event.reason));

const native = {
  fetch: fetch.bind(window),
  setTimeout: setTimeout.bind(window),
  clearTimeout: clearTimeout.bind(window),
};

window.fetch = async (...args) => {
  const response = await track(native.fetch(...args));
  for (const method of ["json", "text"]) response[method] = () => track(Response.prototype[method].call(response));
  return response;
};

/** `settle` waits for timers up to this long; `table.fireTimers` runs the others. */
const SHORT_TIMER = 300;
const timers = new Map();
export const untrackedTimeout = native.setTimeout;

window.setTimeout = (callback, delay = 0, ...args) => {
  const fire = () => {
    clearTimeout(id);
    callback(...args);
  };
  const id = native.setTimeout(fire, delay);
  timers.set(id, { fire, end: delay <= SHORT_TIMER ? seat.begin() : undefined });
  return id;
};
window.clearTimeout = (id) => {
  native.clearTimeout(id);
  timers.get(id)?.end?.();
  timers.delete(id);
};
seat.fireTimers = () => Array.from(timers.values()).forEach(({ fire }) => fire());
