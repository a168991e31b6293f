// This tab's part in the lease: one GM tab at a time relays for the players and writes to the world.
import { createLease } from "../relay/lease.js";
import { post } from "./bridge.js";

const HANDED_ON = "weathergage.holder";

// A reload hands its name on, so as not to wait for its own lease to lapse. The name is not kept in storage
// meanwhile, because a duplicated tab would inherit it.
const holder = sessionStorage.getItem(HANDED_ON) ?? foundry.utils.randomID();
sessionStorage.removeItem(HANDED_ON);
window.addEventListener("pagehide", () => sessionStorage.setItem(HANDED_ON, holder));

const lease = createLease(post, holder);

export const holdsLease = () => lease.holds(`foundry ${game.world.id}`);
