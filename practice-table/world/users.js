/** The table's five users. The first two are GMs. */

export const USERS = ["Gamemaster", "Second GM", "Alice", "Bob", "Carol"];

/** The user who sits at a seat. A seat called `Alice #2` is a second tab of Alice's. */
export const userOf = (seat) => seat.replace(/ #\d$/, "");

/** The 16-character id of a user's document. */
export const userId = (name) => userOf(name).replace(" ", "").padEnd(16, "0");
