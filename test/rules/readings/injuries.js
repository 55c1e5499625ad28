/** What the injuries rule reads from the host, unless a test says otherwise. */

import { USUAL_STATUSES } from "../../../src/rules/wounds/injuries/keyword-list.ts";

export const readings = { knownStatuses: () => USUAL_STATUSES };
