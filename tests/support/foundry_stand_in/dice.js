// Rolls can only be rebuilt from data here: the bridge has thrown the dice, so nothing may evaluate them again.
import { conform, name, oneOf, strict, violation, whole } from "./strict.js";

const term = { "class!": name, "options!": {}, "evaluated!": oneOf(true) };
const TERMS = {
  Die: {
    ...term,
    "number!": whole(1),
    "faces!": whole(1),
    "results!": [{ "result!": whole(1), "active!": oneOf(true) }],
  },
  OperatorTerm: { ...term, "operator!": oneOf("+", "-") },
  NumericTerm: { ...term, "number!": whole(0) },
};
const ROLL = { ...term, "class!": oneOf("Roll"), "formula!": name, "total!": whole(), "terms!": Array.isArray };

function worth({ results, number, faces }) {
  if (!results) return number;
  if (results.length !== number || results.some(({ result }) => result > faces))
    violation("a Die has the wrong results");
  return results.reduce((sum, { result }) => sum + result, 0);
}

export const Roll = strict("Roll", {
  fromData(data) {
    conform("Roll", data, ROLL);
    let total = 0;
    data.terms.forEach((part, index) => {
      conform(part.class, part, TERMS[part.class] ?? violation(`${part.class} is not a listed term`));
      if ((part.class === "OperatorTerm") !== (index % 2 === 1)) violation("terms and operators must alternate");
      if (!part.operator) total += (data.terms[index - 1]?.operator === "-" ? -1 : 1) * worth(part);
    });
    if (total !== data.total) violation(`${data.formula} comes to ${total}, not ${data.total}`);
    return strict("roll", { total, toJSON: () => data });
  },
});
