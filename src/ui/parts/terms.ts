/** Draws the rules' texts so that each term in them explains itself in Foundry's tooltip. */

import { escapeHtml, phrase, say } from "../../foundry/host/language.ts";
import { config } from "../../foundry/settings/store.ts";
import { unique } from "../../rules/engine/lists.ts";
import { t, type Words } from "../../rules/engine/text.ts";
import { entryOf, TERMS, termsOf } from "../../rules/glossary/glossary.ts";
import type { Term } from "../../rules/glossary/term.ts";

/** One paragraph of a tooltip, in plain text. */
export interface Paragraph {
  name: string;
  meaning: string;
}

/** A long chat log names the same few terms many times, so each is worded once for as long as the settings stand. */
const worded = new WeakMap<object, Map<Term, Paragraph>>();

function paragraphOf(term: Term): Paragraph {
  const settings = config();
  const known = worded.get(settings) ?? new Map<Term, Paragraph>();
  const paragraph = known.get(term) ?? {
    name: say(term.name),
    meaning: entryOf(term, settings).meaning.map(say).join(" "),
  };
  worded.set(settings, known.set(term, paragraph));
  return paragraph;
}

/** The explanations of the terms that a text names itself. */
export const paragraphsOf = (words: Words): Paragraph[] =>
  typeof words === "string"
    ? []
    : termsOf(words)
        .map(paragraphOf)
        .filter(({ meaning }) => meaning);

/** The attributes that give an element a tooltip, and give a screen reader the same words. */
export function tooltip(paragraphs: Paragraph[]): Handlebars.SafeString {
  // The browser undoes one round of escaping as it reads the attribute, and Foundry reads what is left as markup.
  const html = paragraphs.map(({ name, meaning }) => `<p><b>${escapeHtml(name)}</b> ${escapeHtml(meaning)}</p>`);
  const text = paragraphs.map((paragraph) => say(t("glossary.entry", { ...paragraph })));
  return new Handlebars.SafeString(
    `data-tooltip-html="${escapeHtml(html.join(""))}" data-tooltip-class="ow-tooltip" aria-description="${escapeHtml(text.join(" "))}"`,
  );
}

function markup(words: Words): string {
  if (typeof words === "string") return escapeHtml(words);
  if (!paragraphsOf(words).length) return phrase(words, markup);
  // One tooltip cannot lie inside another, so this one also explains the terms in the slots.
  const paragraphs: Paragraph[] = [];
  function gather(piece: Words): string {
    paragraphs.push(...paragraphsOf(piece));
    return typeof piece === "string" ? piece : phrase(piece, gather);
  }
  const text = gather(words);
  const attributes = `class="ow-term" role="term" data-key="${escapeHtml(words.key)}" ${tooltip(unique(paragraphs)).toString()}`;
  return `<span ${attributes}>${escapeHtml(text)}</span>`;
}

/**
 * Like `say`, but a text that names a term gets its tooltip, and so does one in a slot. The result is markup that a
 * template prints as it is, so it belongs in an element's content and never in an attribute.
 *
 * @example
 * draw("causes", { causes: causes.map(explained) });
 */
export const explained = (words: Words): Handlebars.SafeString => new Handlebars.SafeString(markup(words));

/** A term's meaning in plain text, as for the hint under a field. */
export function meaningOf(id: string): string {
  const term = TERMS.find((each) => each.id === id);
  if (!term) throw new Error(`The glossary has no term "${id}".`);
  return paragraphOf(term).meaning;
}
