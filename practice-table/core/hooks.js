/** Foundry's `Hooks`. A listener that throws is logged as an error, and the other listeners still run. */

const listeners = new Map();
let nextId = 1;

function fire(hook, args, cancellable) {
  Hooks.trace?.push(hook);
  for (const { fn, id, once } of listeners.get(hook) ?? []) {
    if (once) Hooks.off(hook, id);
    try {
      if (fn(...args) === false && cancellable) return false;
    } catch (error) {
      Hooks.onError(`Hooks.${hook}`, error, { log: "error" });
    }
  }
  return true;
}

export const Hooks = {
  /** Set to an array to record the name of each hook that fires. */
  trace: null,
  on(hook, fn, { once = false } = {}) {
    listeners.set(hook, [...(listeners.get(hook) ?? []), { fn, once, id: nextId }]);
    return nextId++;
  },
  once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
  off(hook, target) {
    listeners.set(
      hook,
      (listeners.get(hook) ?? []).filter(({ fn, id }) => fn !== target && id !== target),
    );
  },
  call: (hook, ...args) => fire(hook, args, true),
  callAll: (hook, ...args) => fire(hook, args, false),
  onError(location, error, { msg = "", notify = null, log = null, ...data } = {}) {
    if (log) console[log](`${location}: ${msg}`, error);
    if (notify) ui.notifications[notify](msg || error.message);
    Hooks.callAll("error", location, error, data);
  },
};
