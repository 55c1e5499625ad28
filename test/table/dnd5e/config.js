export const titleCase = (word) => word[0].toUpperCase() + word.slice(1);
export const staticID = (id) => `dnd5e${id}`.slice(0, 16).padEnd(16, "0");
const labelled = (ids) => Object.fromEntries(ids.split(" ").map((id) => [id, { label: titleCase(id) }]));

const ABILITIES = ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"];
const SKILLS = {
  str: { ath: "Athletics" },
  dex: { acr: "Acrobatics", slt: "Sleight of Hand", ste: "Stealth" },
  int: { arc: "Arcana", his: "History", inv: "Investigation", nat: "Nature", rel: "Religion" },
  wis: { ani: "Animal Handling", ins: "Insight", med: "Medicine", prc: "Perception", sur: "Survival" },
  cha: { dec: "Deception", itm: "Intimidation", prf: "Performance", per: "Persuasion" },
};

export const DND5E = {
  abilities: Object.fromEntries(ABILITIES.map((label) => [label.slice(0, 3).toLowerCase(), { label }])),
  skills: Object.fromEntries(
    Object.entries(SKILLS).flatMap(([ability, skills]) =>
      Object.entries(skills).map(([id, label]) => [id, { label, ability }]),
    ),
  ),
  damageTypes: labelled(
    "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder",
  ),
  healingTypes: {
    healing: { label: "Healing" },
    temphp: { label: "Healing (Temporary)" },
    maximum: { label: "Maximum Hit Points" },
  },
  movementTypes: labelled("walk burrow climb fly swim"),
};
for (const type of ["bludgeoning", "piercing", "slashing"]) DND5E.damageTypes[type].isPhysical = true;

/** The table draws statuses with Font Awesome, having none of dnd5e's artwork. */
export const STATUS_ICONS = {
  bleeding: "droplet",
  blinded: "eye-slash",
  burning: "fire",
  charmed: "heart",
  concentrating: "brain",
  dead: "skull",
  deafened: "ear-deaf",
  diseased: "virus",
  exhaustion: "battery-quarter",
  frightened: "ghost",
  grappled: "hand-fist",
  incapacitated: "ban",
  invisible: "mask",
  paralyzed: "bolt",
  petrified: "gem",
  poisoned: "flask",
  prone: "person-falling",
  restrained: "link",
  silenced: "comment-slash",
  stable: "heart-pulse",
  stunned: "face-dizzy",
  suffocation: "lungs",
  surprised: "exclamation",
  unconscious: "bed",
};

const IMPLIED = {
  paralyzed: ["incapacitated"],
  petrified: ["incapacitated"],
  stunned: ["incapacitated"],
  unconscious: ["incapacitated", "prone"],
};

export const STATUS_EFFECTS = Object.keys(STATUS_ICONS).map((id) => ({
  id,
  _id: staticID(id),
  name: titleCase(id),
  img: `systems/dnd5e/icons/svg/statuses/${id}.svg`,
  statuses: IMPLIED[id] ?? [],
}));

export const isModern = () => game.settings.get("dnd5e", "rulesVersion") === "modern";

/** Whether the actor has one of `statuses` or, under the 2014 rules, that level of exhaustion. */
export function suffers(actor, statuses, level = Infinity) {
  return statuses.some((id) => actor.statuses.has(id)) || (actor.system.attributes.exhaustion >= level && !isModern());
}
