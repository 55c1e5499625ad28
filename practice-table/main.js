import { Table } from "./table.js";
import { USERS } from "./world/server.js";

// `?empty` opens a world with nobody in it. Its value may hold the table's options as JSON.
const empty = new URLSearchParams(location.search).get("empty");
const options = empty === null ? { seed: Date.now() % 1e6 } : JSON.parse(empty || "{}");
if (empty !== null) options.settings = { "open-wounds.welcomed": true, ...options.settings };
const table = (window.table = new Table(document.querySelector("#stage"), options));

const buttons = USERS.map((user) => {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: user });
  button.addEventListener("click", () => void table.show(user));
  return button;
});
document.querySelector("#users").append(...buttons);

const themeButton = document.querySelector("#theme");
let dark = matchMedia("(prefers-color-scheme: dark)").matches;

function refresh() {
  for (const button of buttons) {
    button.ariaPressed = String(button.textContent === table.shown);
    button.classList.toggle("connected", table.seats.has(button.textContent));
  }
  themeButton.ariaPressed = String(dark);
  for (const page of [document, ...[...table.seats.values()].map(({ frame }) => frame.contentDocument)]) {
    page?.body?.classList.toggle("theme-dark", dark);
    page?.body?.classList.toggle("theme-light", !dark);
  }
}

themeButton.addEventListener("click", () => {
  dark = !dark;
  refresh();
});
table.addEventListener("change", refresh);
refresh();

async function openDemo() {
  await table.join("Gamemaster");
  await table.act("Gamemaster", "setUpDemo");
}

// A client that cannot start says why in its frame.
window.opened = empty === null ? openDemo().finally(() => table.show("Gamemaster")) : Promise.resolve();
