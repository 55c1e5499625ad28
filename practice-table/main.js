/** The top page: opens a table, and draws the buttons that switch the user and the theme. */
import { Table } from "./table.js";
import { Files } from "./world/files.js";
import { USERS } from "./world/users.js";

const files = new Files();
const themeButton = document.querySelector("#theme");
let dark;

const buttons = USERS.map((user) => {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: user });
  button.addEventListener("click", () => void window.table.show(user));
  return button;
});
document.querySelector("#users").append(...buttons);

function refresh() {
  const { shown, seats } = window.table;
  for (const button of buttons) {
    button.ariaPressed = String(button.textContent === shown);
    button.classList.toggle("connected", seats.has(button.textContent));
  }
  themeButton.ariaPressed = String(dark);
  for (const page of [document, ...[...seats.values()].map(({ frame }) => frame.contentDocument)]) {
    page?.body?.classList.toggle("theme-dark", dark);
    page?.body?.classList.toggle("theme-light", !dark);
  }
}

themeButton.addEventListener("click", () => {
  dark = !dark;
  refresh();
});

/** Replaces the page's table with a new, empty one. Only the cache of files outlives the old table. */
window.newTable = (options) => {
  window.table?.close();
  document.activeElement?.blur();
  dark = matchMedia("(prefers-color-scheme: dark)").matches;
  window.table = new Table(document.querySelector("#stage"), files, options);
  window.table.addEventListener("change", refresh);
  refresh();
  return window.table;
};

async function openDemo() {
  const table = window.newTable({ seed: Date.now() % 1e6 });
  try {
    await table.join("Gamemaster");
    await table.act("Gamemaster", "setUpDemo");
  } finally {
    // A client that cannot start says why in its frame.
    await table.show("Gamemaster");
  }
}

// With `?empty` in its address, the page waits for a test to call `newTable`.
if (!new URLSearchParams(location.search).has("empty")) window.opened = openDemo();
