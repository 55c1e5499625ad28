/** Parses arithmetic into a tree, for the Wound Threshold formula and for the lab's dice. Nothing is run as code. */

/** The functions of `Math` that an expression may call. */
const FUNCTIONS = ["floor", "ceil", "round", "abs", "min", "max"] as const;

export type Operator = "+" | "-" | "*" | "/";

/** `Term` is whatever a notation has besides numbers, such as dice or a creature's level. */
export type Expression<Term> =
  | { type: "number"; value: number }
  | { type: "term"; term: Term }
  | { type: "negate"; operand: Expression<Term> }
  | { type: "binary"; operator: Operator; left: Expression<Term>; right: Expression<Term> }
  | { type: "call"; name: (typeof FUNCTIONS)[number]; args: Expression<Term>[] };

/** The parser's place in a list of tokens. */
export interface Cursor {
  /** The next token, or the one at an offset from it. Past either end it is empty. */
  peek(offset?: number): string;
  /** Returns the next token and moves past it. */
  next(): string;
}

/** What sets one kind of formula apart from plain arithmetic. */
export interface Notation<Term> {
  /** Reads one operand. `plain` reads a number, a call or a bracket, and throws if none of those comes next. */
  operand(cursor: Cursor, plain: () => Expression<Term>): Expression<Term>;
  /** Makes the error for the token at this index, which is past the last token if the formula ends too soon. */
  error(index: number): Error;
  /** Whether a leading `+` and surplus arguments are accepted, as they are in Foundry's rolls. */
  lenient?: boolean;
}

export const OPERATORS: Record<Operator, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
};

/**
 * Parses a whole list of tokens, or throws the notation's error for the first that does not fit.
 *
 * @example
 * parseExpression(["2", "*", "pi"], {
 *   operand: (cursor, plain) => (cursor.peek() === "pi" ? { type: "term", term: cursor.next() } : plain()),
 *   error: (index) => new Error(`Cannot read token ${index}.`),
 * });
 */
export function parseExpression<Term>(tokens: readonly string[], notation: Notation<Term>): Expression<Term> {
  let index = 0;
  const cursor: Cursor = { peek: (offset = 0) => tokens[index + offset] ?? "", next: () => tokens[index++] ?? "" };

  /** Moves past the next token if it is one of these, and returns it. */
  function take<Token extends string>(...wanted: readonly Token[]): Token | undefined {
    const token = wanted.find((each) => each === cursor.peek());
    if (token) index++;
    return token;
  }

  function expect(wanted: string): void {
    if (!take(wanted)) throw notation.error(index);
  }

  /** Reads operands that are joined by operators of equal precedence, from left to right. */
  function chain(operators: Operator[], operand: () => Expression<Term>): Expression<Term> {
    let left = operand();
    for (let operator; (operator = take(...operators));) left = { type: "binary", operator, left, right: operand() };
    return left;
  }

  const sum = () => chain(["+", "-"], () => chain(["*", "/"], signed));

  function signed(): Expression<Term> {
    if (take("-")) return { type: "negate", operand: signed() };
    if (notation.lenient && take("+")) return signed();
    return notation.operand(cursor, plain);
  }

  function plain(): Expression<Term> {
    if (/^\.?\d/.test(cursor.peek())) return { type: "number", value: Number(cursor.next()) };
    const name = take(...FUNCTIONS);
    expect("(");
    const first = sum();
    const args = [first];
    const takesMany = name === "min" || name === "max" || (name && notation.lenient);
    while (takesMany && take(",")) args.push(sum());
    expect(")");
    return name ? { type: "call", name, args } : first;
  }

  const expression = sum();
  if (index < tokens.length) throw notation.error(index);
  return expression;
}

/** Works out an expression, given a way to work out its terms. Operands are evaluated from left to right. */
export function evaluate<Term>(expression: Expression<Term>, valueOf: (term: Term) => number): number {
  switch (expression.type) {
    case "number":
      return expression.value;
    case "term":
      return valueOf(expression.term);
    case "negate":
      return -evaluate(expression.operand, valueOf);
    case "binary":
      return OPERATORS[expression.operator](evaluate(expression.left, valueOf), evaluate(expression.right, valueOf));
    case "call": {
      const call: (...values: number[]) => number = Math[expression.name];
      return call(...expression.args.map((arg) => evaluate(arg, valueOf)));
    }
  }
}
