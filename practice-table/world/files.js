/** Keeps what every frame reads from the server, so that each file is fetched and prepared only once. */

export class Files {
  /** The text of a file, as in `await files.text("fixtures/items.json")`. */
  text = cached(download);

  /** The strings of a language file, as a map from dotted keys. */
  strings = cached(async (path) => new Map(dottedEntries(JSON.parse(await this.text(path)))));

  /** Turns a Handlebars template into JavaScript source. Frames share only this text, and so share no state. */
  compiled = cached((source) => Handlebars.precompile(source, { preventIndent: true }));
}

function cached(compute) {
  const results = new Map();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key);
  };
}

async function download(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} does not exist.`);
  return response.text();
}

function dottedEntries(strings, prefix = "") {
  return Object.entries(strings).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : dottedEntries(value, `${prefix}${key}.`),
  );
}
