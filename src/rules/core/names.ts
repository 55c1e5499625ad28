/** Names other creatures without giving a hidden one away. */

import type { View } from "../engine/rule.ts";
import { t, type Words } from "../engine/text.ts";

/** Another creature's name, as this one's card may show it. */
export function nameOf(view: View, uuid: string): Words {
  const other = view.other(uuid)?.creature;
  return other && !other.hidden ? other.name : t("card.someone");
}
