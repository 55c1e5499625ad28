/** The buttons at the top of the page that switch the user and the theme. */
import { isGM, LEVELS, levelOf } from "./world/permissions.js";
import { recall, remember } from "./world/storage.js";
import { USERS } from "./world/users.js";

const themeButton = document.querySelector("#theme");
let dark;
let keepsTheme;

const buttons = USERS.map((user) => {
  const button = Object.assign(document.createElement("button"), { type: "button", value: user, disabled: true });
  button.append(user, " ", document.createElement("small"));
  button.addEventListener("click", () => void window.table.show(user));
  return button;
});
document.querySelector("#users").append(...buttons);

/** The creatures that a user plays. */
function castOf({ users, actors }, name) {
  const user = users.find((each) => each.name === name);
  if (isGM(user)) return "Runs the game";
  const owned = actors.filter((actor) => actor.type !== "group" && levelOf(user, actor) === LEVELS.OWNER);
  return owned.map((actor) => actor.name).join(", ") || "Nobody yet";
}

export function drawMasthead() {
  const { table } = window;
  const frames = [...(table?.seats.values() ?? [])].map(({ frame }) => frame.contentDocument);
  for (const button of buttons) {
    button.disabled = !table;
    button.ariaPressed = String(button.value === table?.shown);
    button.classList.toggle("connected", Boolean(table?.seats.has(button.value)));
    button.lastChild.textContent = table ? castOf(table.world(), button.value) : "";
  }
  themeButton.ariaPressed = String(dark);
  for (const page of [document, ...frames]) {
    page?.body?.classList.toggle("theme-dark", dark);
    page?.body?.classList.toggle("theme-light", !dark);
  }
}

/** Takes the system's theme. With `kept`, the visitor's own choice comes first, and is stored when it changes. */
export function resetTheme({ kept }) {
  keepsTheme = kept;
  const chosen = kept && recall("theme");
  dark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  drawMasthead();
}

themeButton.addEventListener("click", () => {
  dark = !dark;
  if (keepsTheme) remember("theme", dark ? "dark" : "light");
  drawMasthead();
});
