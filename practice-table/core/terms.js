/** A roll's terms: the dice, signs and other expressions of its outermost sum. */
import { Die, parse } from "./formula.js";

const operator = (sign) => ({
  operator: sign,
  formula: sign,
  toJSON: () => ({ class: "OperatorTerm", operator: sign }),
});

function expression(formula, results = []) {
  const { dice, total } = parse(formula);
  results.forEach((each, index) => (dice[index].results = each));
  return {
    formula,
    dice,
    get total() {
      return total();
    },
    toJSON: () => ({ class: "Expression", formula, results: dice.map((die) => die.results) }),
  };
}

export function parseTerms(formula) {
  const terms = [];
  let [text, depth] = ["", 0];
  const close = () => terms.push(Die.parse(text.trim()) ?? expression(text.trim()));
  for (const character of formula) {
    depth += Number("([".includes(character)) - Number(")]".includes(character));
    if (depth || !"+-".includes(character) || !/[\w)\]]\s*$/.test(text)) text += character;
    else {
      close();
      terms.push(operator(character));
      text = "";
    }
  }
  close();
  return terms;
}

export function termFromData(data) {
  if (data.class === "OperatorTerm") return operator(data.operator);
  return data.class === "Expression" ? expression(data.formula, data.results) : new Die(data);
}

export const totalOf = (terms) =>
  terms.reduce((sum, { total = 0 }, index) => sum + (terms[index - 1]?.operator === "-" ? -total : total), 0);
