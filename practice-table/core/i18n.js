/** `game.i18n`. A key of the module's that has no translation is logged as an error, which fails a test. */

const CORE_STRINGS = {
  Yes: "Yes",
  No: "No",
  Cancel: "Cancel",
  Confirm: "Confirm",
  Close: "Close",
  "DND5E.DeathSavingThrow": "Death saving throw",
};

/** A map from dotted keys to strings for each language file, the newest first. */
const languageFiles = [new Map(Object.entries(CORE_STRINGS))];
export const addTranslations = (strings) => languageFiles.unshift(strings);

const translate = (key) => languageFiles.find((strings) => strings.has(key))?.get(key);

export const i18n = {
  lang: "en",
  has: (key) => translate(key) !== undefined,
  localize(key) {
    const text = translate(key);
    if (text === undefined && /^open.?wounds\.[\w.-]+$/i.test(key)) console.error(`No translation for ${key}`);
    return text ?? key;
  },
  format: (key, data = {}) => i18n.localize(key).replace(/{([^}]+)}/g, (_, name) => data[name]),
  getListFormatter: (options) => new Intl.ListFormat("en", options),
};
