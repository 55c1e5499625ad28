/** `game.settings`, and `game.time`, which is kept in the setting `core.time`. */
import { deepClone } from "../world/objects.js";
import { local, request } from "./backend.js";
import { Hooks } from "./hooks.js";
import { seat } from "./seat.js";

function definition(id) {
  if (!settings.settings.has(id)) throw new Error(`"${id}" is not a registered game setting`);
  return settings.settings.get(id);
}

export const settings = {
  settings: new Map(),
  menus: new Map(),
  register: (namespace, key, data) =>
    void settings.settings.set(`${namespace}.${key}`, { scope: "client", ...data, namespace, key }),
  registerMenu: (namespace, key, data) => void settings.menus.set(`${namespace}.${key}`, { ...data, namespace, key }),
  get(namespace, key) {
    const id = `${namespace}.${key}`;
    const { scope, default: initial } = definition(id);
    return deepClone((scope === "world" ? local.world.settings : seat.settings)[id] ?? initial);
  },
  async set(namespace, key, value, options = {}) {
    const _id = `${namespace}.${key}`;
    const { scope, onChange } = definition(_id);
    if (scope !== "world") {
      seat.settings[_id] = parent.JSON.parse(JSON.stringify(value));
      onChange?.(value);
    } else if (JSON.stringify(value) !== JSON.stringify(local.world.settings[_id])) {
      await request({ action: "update", documentName: "Setting", entries: [{ _id, value }], options });
    }
    return value;
  },
};

export function onSettingChanged({ entries: [{ _id, value }], options, userId }, previous) {
  if (_id === "core.time") Hooks.callAll("updateWorldTime", value, value - (previous ?? 0), options, userId);
  settings.settings.get(_id)?.onChange?.(value, options, userId);
  Hooks.callAll("updateSetting", { key: _id, value }, { value }, options, userId);
}

export const time = {
  /** The table counts days, and its calendar has no months. */
  calendar: { months: null },
  get worldTime() {
    return settings.get("core", "time");
  },
  advance: (seconds, options) => settings.set("core", "time", time.worldTime + seconds, options),
};
