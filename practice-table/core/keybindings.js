/** Foundry's keybindings, with their default keys. As in Foundry, they are ignored while the user types in a field. */
const bindings = [];

const MODIFIERS = { ALT: "altKey", CONTROL: "ctrlKey", SHIFT: "shiftKey" };

const matches = (event, { key, modifiers = [] }) =>
  event.code === key && Object.entries(MODIFIERS).every(([name, held]) => event[held] === modifiers.includes(name));

addEventListener("keydown", (event) => {
  if (event.target.matches?.("input, select, textarea")) return;
  const pressed = bindings.filter(({ editable = [] }) => editable.some((keys) => matches(event, keys)));
  if (pressed.some(({ onDown }) => onDown?.({ event }))) event.preventDefault();
});

export const keybindings = {
  register: (_namespace, _action, binding) => void bindings.push(binding),
};
