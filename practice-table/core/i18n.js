import { getProperty, mergeObject } from "../world/objects.js";

const translations = {
  Yes: "Yes",
  No: "No",
  Cancel: "Cancel",
  Confirm: "Confirm",
  Close: "Close",
  DND5E: { DeathSavingThrow: "Death saving throw" },
};
export const addTranslations = (strings) => mergeObject(translations, strings);

export const i18n = {
  lang: "en",
  has: (key) => typeof getProperty(translations, key) === "string",
  localize(key) {
    if (i18n.has(key)) return getProperty(translations, key);
    if (/^open.?wounds\.[\w.-]+$/i.test(key)) console.error(`No translation for ${key}`);
    return key;
  },
  format: (key, data = {}) => i18n.localize(key).replace(/{([^}]+)}/g, (_, name) => data[name]),
  getListFormatter: (options) => new Intl.ListFormat("en", options),
};
