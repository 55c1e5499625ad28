/** The project's root folder, with a closing slash, and the folder of the built module. */
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = `${ROOT}dist`;
