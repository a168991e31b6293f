// The figure on this game's card on the home screen.

import { hullProfile } from "../../art.js";

export function emblem() {
  return hullProfile({ size: "large", masts: 3 });
}
