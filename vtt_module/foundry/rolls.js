// The bridge's dice as Foundry rolls, already evaluated, so that modules such as Dice So Nice show the same faces.

/**
 * A side is negative for a die that is subtracted.
 * @typedef {object} Thrown
 * @property {number[]} sides
 * @property {number[]} faces
 * @property {number} total
 * @property {number | null} [target]
 * @property {boolean | null} [success]
 * @property {string} [remark] What a player rolled in their own system.
 */

/** @param {string} kind @param {Foundry.Data} fields */
const evaluated = (kind, fields) => ({ class: kind, options: {}, evaluated: true, ...fields });

/** The dice of each kind, then whatever the constant and the modifiers add to them. @param {Thrown} thrown */
function signedTerms({ sides, faces, total }) {
  const parts = [...new Set(sides)].map((kind) => {
    const results = faces.filter((_, index) => sides[index] === kind).map((result) => ({ result, active: true }));
    const term = evaluated("Die", { number: results.length, faces: Math.abs(kind), results });
    return { sign: kind, formula: `${results.length}d${Math.abs(kind)}`, term };
  });
  const rest = faces.reduce((left, face, index) => left - Math.sign(sides[index]) * face, total);
  const constant = {
    sign: rest,
    formula: `${Math.abs(rest)}`,
    term: evaluated("NumericTerm", { number: Math.abs(rest) }),
  };
  const zero = { sign: 1, formula: "0", term: evaluated("NumericTerm", { number: 0 }) };
  return [...(sides[0] < 0 ? [zero] : []), ...parts, ...(rest ? [constant] : [])];
}

/** @param {Thrown} thrown */
function toRoll(thrown) {
  const [first, ...others] = signedTerms(thrown);
  let formula = first.formula;
  const terms = [first.term];
  for (const part of others) {
    const operator = part.sign < 0 ? "-" : "+";
    formula += ` ${operator} ${part.formula}`;
    terms.push(evaluated("OperatorTerm", { operator }), part.term);
  }
  return Roll.fromData(evaluated("Roll", { formula, total: thrown.total, terms }));
}

/** Real dice typed in as a sum have no faces to show. @param {Thrown[]} throws */
export const toRolls = (throws) => throws.filter(({ faces }) => faces.length).map(toRoll);
