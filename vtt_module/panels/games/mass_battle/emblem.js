// The figure on this game's card on the home screen.

import { unitSymbol } from "../../art.js";

export function emblem() {
  return unitSymbol("infantry");
}
