/** Starts one user's client: the stand-in's globals, then the built module, then Foundry's start-up hooks. */
import { readJson, seat } from "./core/seat.js";
import { onSettingChanged } from "./core/settings.js";
import { actions } from "./actions.js";
import { connect } from "./core/backend.js";
import { Compendium } from "./core/compendiums.js";
import { installGlobals } from "./core/globals.js";
import { Hooks } from "./core/hooks.js";
import { installCatalog } from "./dnd5e/catalog.js";
import { addTranslations } from "./core/i18n.js";
import { configureConditions, configureStatusEffects } from "./dnd5e/conditions.js";
import { startGuide } from "./guide/banner.js";
import { startAttack } from "./view/attack.js";
import { startChat } from "./view/chat.js";
import { startClock } from "./view/clock.js";
import { startControls } from "./view/controls.js";
import { startPlayingOut } from "./view/play-out.js";
import { startMap } from "./view/map.js";
import { startTracker } from "./view/tracker.js";

const BASE = "modules/open-wounds/";

function addStylesheet(href) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${href} failed to load.`));
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}

async function loadModule() {
  const manifest = await readJson(`${BASE}module.json`);
  for (const { lang, path } of manifest.languages ?? [])
    if (lang === "en") addTranslations(await seat.files.strings(BASE + path));
  await Promise.all((manifest.styles ?? []).map((style) => addStylesheet(BASE + (style.src ?? style))));
  game.modules.set(manifest.id, { ...manifest, active: true });
  for (const pack of manifest.packs ?? [])
    game.packs.set(`${manifest.id}.${pack.name}`, new Compendium(manifest.id, pack));
  for (const script of manifest.esmodules) await import(/* @vite-ignore */ new URL(BASE + script, location.href).href);
}

try {
  document.body.classList.add(parent.document.body.classList.contains("theme-dark") ? "theme-dark" : "theme-light");
  installGlobals();
  installCatalog();
  window.actions = actions;
  if (seat.module) await loadModule();
  connect(onSettingChanged, () => {
    configureConditions();
    Hooks.callAll("init");
    configureStatusEffects();
    Hooks.callAll("i18nInit");
  });
  Hooks.callAll("setup");
  startChat();
  startTracker();
  startMap();
  startAttack();
  startControls();
  startClock();
  startPlayingOut();
  game.ready = true;
  Hooks.callAll("ready");
  if (seat.module) startGuide();
  seat.resolve();
} catch (error) {
  document.body.textContent = `The table could not start: ${error.message}`;
  seat.reject(error);
}
