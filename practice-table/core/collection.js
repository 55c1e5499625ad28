/** A Map that iterates over its values, as Foundry's collections do. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }
  get contents() {
    return [...this.values()];
  }
  getName(name) {
    return this.find((entry) => entry.name === name);
  }
  toJSON() {
    return this.contents;
  }
}

for (const method of ["filter", "find", "map", "some", "every", "reduce", "forEach"]) {
  Collection.prototype[method] = function (...args) {
    return this.contents[method](...args);
  };
}
