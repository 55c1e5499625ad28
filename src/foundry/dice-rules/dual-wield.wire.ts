import { t } from "../../rules/engine/text.ts";
import { listenWhile } from "../wiring.ts";
import { addCauses } from "./d20.ts";

export default (): void =>
  listenWhile("dual-wield", "dnd5e.postD20TestRollConfiguration", ([roll], _config, _dialog, message) => {
    if (roll?.options.attackMode?.endsWith("offhand")) addCauses(message, [t("dualWield.cause")]);
  });
