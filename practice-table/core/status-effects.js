/** Foundry 14's `CONFIG.statusEffects`: a proxy around a list, whose entries are found, added and deleted by id. */

const isIndex = (key) => typeof key === "string" && /^\d+$/.test(key);

export function statusRegistry(statuses = []) {
  const list = [...statuses];
  const indexOf = (key) => list.findIndex(({ id }) => id === key);
  return new Proxy(list, {
    get: (_, key) => list[key] ?? list[indexOf(key)],
    has: (_, key) => key in list || indexOf(key) >= 0,
    set(_, key, status) {
      // Moving entries by their place, as `splice` does, loses their ids in Foundry.
      if (isIndex(key) && Number(key) < list.length) throw new Error("CONFIG.statusEffects is changed by id");
      if (key !== "length") list[indexOf(key) < 0 ? list.length : indexOf(key)] = status;
      return true;
    },
    deleteProperty(_, key) {
      if (isIndex(key)) throw new Error("CONFIG.statusEffects is changed by id");
      if (indexOf(key) >= 0) list.splice(indexOf(key), 1);
      return true;
    },
  });
}
