/** Keeps the text files and compiled templates that every frame needs, so that each is fetched and compiled once. */

export class Files {
  #texts = new Map();
  #templates = new Map();

  /** The text of a file on the server, as in `await files.text("fixtures/items.json")`. */
  text(path) {
    if (!this.#texts.has(path)) this.#texts.set(path, download(path));
    return this.#texts.get(path);
  }

  /** A Handlebars template as JavaScript source. Frames share only this text, so no state passes between them. */
  compiled(source) {
    if (!this.#templates.has(source))
      this.#templates.set(source, Handlebars.precompile(source, { preventIndent: true }));
    return this.#templates.get(source);
  }
}

async function download(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} does not exist.`);
  return response.text();
}
