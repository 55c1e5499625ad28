/** Names the attributes that an injury's typed effect changes most often touch. */

import { t, type Text, type Words } from "../../engine/text.ts";

const NAMES: [key: RegExp, name: (part: string) => Text][] = [
  [/^attributes\.ac\.bonus$/, () => t("editor.figure.ac")],
  [/^attributes\.hp\.(?:max|tempmax|bonuses\.overall)$/, () => t("editor.figure.maxHp")],
  [/^attributes\.movement\.(?:speeds\.)?(walk|fly|swim|climb|burrow)$/, (speed) => t(`editor.speed.${speed}`)],
  [/^attributes\.movement\.bonus$/, () => t("attribute.speeds")],
  [/^attributes\.init\.bonus$/, () => t("attribute.initiative")],
  [/^attributes\.senses\.(?:ranges\.)?darkvision$/, () => t("attribute.darkvision")],
  [/^abilities\.(str|dex|con|int|wis|cha)\.value$/, (ability) => t(`ability.${ability}`)],
  [/^abilities\.(str|dex|con|int|wis|cha)\.bonuses\.save$/, (id) => t("attribute.saves", { of: t(`ability.${id}`) })],
  [/^abilities\.(str|dex|con|int|wis|cha)\.bonuses\.check$/, (id) => t("attribute.checks", { of: t(`ability.${id}`) })],
  [
    /^skills\.(acr|ani|arc|ath|dec|his|ins|inv|itm|med|nat|per|prc|prf|rel|slt|ste|sur)\.bonuses\.check$/,
    (skill) => t(`rolls.skill-${skill}`),
  ],
  [/^bonuses\.abilities\.(save|check|skill)$/, (roll) => t(`attribute.every.${roll}`)],
  [/^bonuses\.(mwak|rwak|msak|rsak)\.attack$/, (kind) => t(`attribute.attack.${kind}`)],
  [/^bonuses\.(mwak|rwak|msak|rsak)\.damage$/, (kind) => t(`attribute.damage.${kind}`)],
  [/^bonuses\.spell\.dc$/, () => t("attribute.spellDc")],
  [/^traits\.(dr|di|dv|ci)\.value$/, (trait) => t(`attribute.trait.${trait}`)],
];

/** What the attribute with this key is called. One that has no name here is shown by its key. */
export function attributeName(key: string): Words {
  const path = key.replace(/^system\./, "");
  for (const [pattern, name] of NAMES) {
    const match = pattern.exec(path);
    if (match) return name(match[1] ?? "");
  }
  return path;
}
