/** Starts one user's client: the stand-in's globals, then the built module, then Foundry's start-up hooks. */
import { readJson, seat } from "./core/seat.js";
import { actions } from "./actions.js";
import { connect } from "./core/backend.js";
import { installGlobals } from "./core/globals.js";
import { Hooks } from "./core/hooks.js";
import { installCatalog } from "./dnd5e/catalog.js";
import { addTranslations } from "./core/i18n.js";
import { configureConditions, configureStatusEffects } from "./dnd5e/conditions.js";
import { startChat } from "./view/chat.js";
import { startControls } from "./view/controls.js";
import { startTracker } from "./view/tracker.js";

const BASE = "modules/open-wounds/";

function link(rel, path) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${BASE}${path} failed to load.`));
    document.head.append(Object.assign(document.createElement("link"), { rel, href: BASE + path, onload, onerror }));
  });
}

async function loadModule() {
  const [manifest, scripts] = await Promise.all([readJson(`${BASE}module.json`), readJson("module-scripts.json")]);
  const english = (manifest.languages ?? []).filter(({ lang }) => lang === "en");
  await Promise.all([
    ...english.map(async ({ path }) => addTranslations(await readJson(BASE + path))),
    ...(manifest.styles ?? []).map((style) => link("stylesheet", style.src ?? style)),
    // Fetched but not run, so that a lazy import never waits on the network where `settle` cannot see it.
    ...scripts.map((script) => link("modulepreload", script)),
  ]);
  game.modules.set(manifest.id, { ...manifest, active: true });
  for (const script of manifest.esmodules) await import(/* @vite-ignore */ new URL(BASE + script, location.href).href);
}

try {
  document.body.classList.add(parent.document.body.classList.contains("theme-dark") ? "theme-dark" : "theme-light");
  installGlobals();
  installCatalog();
  window.actions = actions;
  if (seat.module) await loadModule();
  connect(() => {
    configureConditions();
    Hooks.callAll("init");
    configureStatusEffects();
    Hooks.callAll("i18nInit");
  });
  Hooks.callAll("setup");
  startChat();
  startTracker();
  startControls();
  game.ready = true;
  Hooks.callAll("ready");
  seat.resolve();
} catch (error) {
  document.body.textContent = `The table could not start: ${error.message}`;
  seat.reject(error);
}
