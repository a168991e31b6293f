// What makes the stand-in strict: anything that it does not list is an error, even if the module catches it.

/** Report a misuse to the test, and throw. */
export function violation(message) {
  console.error(`Stand-in violation: ${message}`);
  throw new Error(message);
}

const PROBED_BY_THE_LANGUAGE = new Set(["then", "toJSON"]);

/** An object that has only the members given, and cannot be written to, except for those named in `writable`. */
export function strict(name, target, writable = []) {
  return new Proxy(target, {
    get(object, key) {
      if (typeof key === "symbol" || key in object || PROBED_BY_THE_LANGUAGE.has(key)) return object[key];
      return violation(`${name}.${key} is not a listed call`);
    },
    set(object, key, value) {
      if (!writable.includes(key)) violation(`${name}.${String(key)} cannot be set`);
      return Reflect.set(object, key, value);
    },
  });
}

export const text = (value) => typeof value === "string";
export const name = (value) => text(value) && value.trim() !== "";
export const flag = (value) => typeof value === "boolean";
export const anything = () => true;
export const callable = (value) => typeof value === "function";
export const oneOf =
  (...values) =>
  (value) =>
    values.includes(value);
export const between = (low, high) => (value) => Number.isFinite(value) && value >= low && value <= high;
export const whole =
  (low = -Infinity) =>
  (value) =>
    Number.isInteger(value) && value >= low;

/** Hold data to a shape: a test, a list of one shape, or an object of shapes in which `key!` is required. */
export function conform(place, data, shape, partial = false) {
  if (callable(shape)) {
    if (!shape(data)) violation(`${place} cannot be ${JSON.stringify(data)}`);
  } else if (Array.isArray(shape)) {
    if (!Array.isArray(data)) violation(`${place} must be a list`);
    for (const item of data) conform(`${place}[]`, item, shape[0]);
  } else {
    if (data === null || typeof data !== "object") violation(`${place} must be an object`);
    for (const [key, value] of Object.entries(data)) {
      const inner = shape[key] ?? shape[`${key}!`] ?? violation(`${place}.${key} is not a listed field`);
      conform(`${place}.${key}`, value, inner, partial);
    }
    for (const key of partial ? [] : Object.keys(shape)) {
      if (key.endsWith("!") && !(key.slice(0, -1) in data)) violation(`${place} needs ${key.slice(0, -1)}`);
    }
  }
}
