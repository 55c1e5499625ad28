import type { WindowContent } from "./frame.ts";

export default function labWindow(): WindowContent {
  return { icon: "flask", width: 900, height: 720, templates: [], render: () => "" };
}
