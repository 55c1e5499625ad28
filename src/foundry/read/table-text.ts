/** Reduces the markup, links and inline rolls in a roll table's rows to the words that they show. */

import { findDocument } from "../host/documents.ts";

/** The editor's markup as plain text, with a line break for each block. Its secret blocks are left out. */
export function plainText(html: string): string {
  const broken = html.replace(/<(?:br|\/?(?:p|div|li|h\d|tr|td|th|dt|dd|blockquote|section))\b/gi, "\n$&");
  const { body } = new DOMParser().parseFromString(broken, "text/html");
  for (const hidden of body.querySelectorAll("script, style, .secret:not(.revealed)")) hidden.remove();
  return withoutEnrichers(body.textContent ?? "");
}

/** The same as `plainText`, but with asterisks around headings and emphasis, by which a row's title is recognized. */
export const markedText = (html: string): string =>
  plainText(html.replace(/<\/?(?:h\d|strong|b|em|i|u|dt|th)(?:\s[^>]*)?>/gi, "$&*"));

function nameAt(uuid: string): string {
  try {
    return findDocument(uuid.replace(/[#\s].*/, ""))?.name ?? "";
  } catch {
    // Foundry throws at text that is no UUID.
    return "";
  }
}

/** `ability=con dc=15` shows as `con DC 15`. */
const values = (config: string) =>
  config
    .replace(/\b(?:format|apply|average|extended)(?:=\w+)?/gi, "")
    .replace(/\bdc=/gi, "DC ")
    .replace(/\w+=/g, "")
    .trim();

/** A roll that holds dice shows them rather than its label, since a keyword may be waiting for them. */
function rollText(command: string, config: string, label: string | undefined): string {
  const isDice = /^(?:|r|roll|[a-z]*r|[a-z]+roll)$/i.test(command);
  if (isDice) return config.replace(/#.*|\[[^\]]*\]/g, "").trim();
  return label ?? `${values(config)} ${/^(?:save|check|damage|healing)$/i.test(command) ? command : ""}`.trim();
}

/** Matches up to a link that is the value of the keyword `Effect`, and so must stay a link. */
const EFFECT_LINK = /\beffect[*\s]*[:=][*\s]*@UUID\[(?:[^\]]*\.)?(?:Item|ActiveEffect)\.\w+\](?:\{[^{}]*\})?$/i;

const withoutEnrichers = (text: string) =>
  text
    .replace(/\[\[(?:\/(\w+) )?((?:[^[\]]|\[[^[\]]*\])+)\]\](?:\{([^{}]*)\})?/g, (_, command = "", config, label) =>
      rollText(command, config, label),
    )
    .replace(/@(\w+)\[([^[\]]*)\](?:\{([^{}]*)\})?/g, (link: string, kind, target, label, at: number, whole: string) =>
      EFFECT_LINK.test(whole.slice(Math.max(0, at - 20), at + link.length))
        ? link
        : (label ?? nameAt(/^(?:UUID|Embed)$/i.test(kind) ? target : `${kind}.${target}`)),
    )
    .replace(/&Reference\[([^[\]]*)\](?:\{([^{}]*)\})?/gi, (_, config, label) => label ?? values(config));
