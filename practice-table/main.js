/** The top page: opens the stored table or a new one, and says so when neither can be done. */
import { drawMasthead, resetTheme } from "./masthead.js";
import { Table } from "./table.js";
import { Files } from "./world/files.js";
import { claimSaved, keepSaved, readSaved, recall } from "./world/storage.js";

const GM = "Gamemaster";
/** After a reload, the page that went may hold the stored table for a few more milliseconds. */
const HANDOVER = 400;

const query = new URLSearchParams(location.search);
/** Tests open the page with `?empty` or `?unsaved` in its address, and then it stores nothing and reads nothing. */
const kept = !query.has("empty") && !query.has("unsaved");
const files = new Files();
const find = (selector) => document.querySelector(selector);
/** Aborts when the table that is open closes. */
let session = new AbortController();

/** Closes the table, and shows the notice with this id in its place. */
function closeTable(notice) {
  session.abort();
  session = new AbortController();
  window.table?.close();
  window.table = undefined;
  for (const id of ["elsewhere", "unreadable", "unsaved"]) find(`#${id}`).hidden = id !== notice;
  find(".masthead [data-command]").disabled = notice === "elsewhere";
  drawMasthead();
}

/** Replaces the page's table with a new one. Only the cache of files outlives the old table. */
window.newTable = (options) => {
  closeTable();
  document.activeElement?.blur();
  window.table = new Table(find("#stage"), files, options);
  window.table.addEventListener("change", drawMasthead);
  resetTheme({ kept });
  return window.table;
};

/** Opens a stored table, or the demo. Nothing is saved until it has opened whole. */
async function open(saved) {
  const table = window.newTable({ seed: Date.now() % 1e6, saved });
  const { signal } = session;
  try {
    await table.join(GM);
    if (!saved && !signal.aborted) await table.act(GM, "setUpDemo", { guided: true });
  } finally {
    // A client that cannot start says why in its frame.
    if (!signal.aborted) await table.show(saved?.shown ?? GM);
  }
  if (kept) keepSaved(table, signal, (worked) => (find("#unsaved").hidden = worked));
}

async function openKept({ steal } = {}) {
  const onLost = () => closeTable("elsewhere");
  const timer = setTimeout(onLost, HANDOVER);
  await claimSaved({ steal, onLost });
  clearTimeout(timer);
  const text = recall("world");
  if (text === null) return open();
  try {
    return await open(readSaved(text));
  } catch (error) {
    find("#cause").textContent = error.message;
    return closeTable("unreadable");
  }
}

const commands = {
  playHere: () => (window.opened = openKept({ steal: true })),
  askToRestart: () => find("#restart").showModal(),
  // Another tab may have taken the table while the question was open.
  restart: () => find("#elsewhere").hidden && (window.opened = open()),
  download() {
    const href = URL.createObjectURL(new Blob([recall("world")], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: "practice-table.json" }).click();
  },
};
document.addEventListener("click", ({ target }) => commands[target.dataset.command]?.());

resetTheme({ kept });
// With `?empty`, the page waits for a test to call `newTable`.
if (!query.has("empty")) window.opened = kept ? openKept() : open();
