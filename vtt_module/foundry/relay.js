// Players never reach the bridge: the GM's browser asks for them, on the routes that look up their seats.
//
// A GM's tab answers an "ask" with `reply`, with `refused` if no player may ask that, with `working` while the bridge is
// slow, or with none of these if it cannot reach the bridge. A tab that lacks the lease says nothing.
import { inNameOf } from "../relay/players.js";
import { holdsLease } from "./lease.js";
import { hasPaired, transport } from "./bridge.js";
import { listen, tell } from "./socket.js";
import { say } from "./world.js";

/** @import { Reply, Transport } from "../panels/types.js" */

const ANSWER_MILLISECONDS = 15_000;
/** A GM's tab that cannot reach the bridge says so at once, while another may be about to answer. */
const OTHER_TAB_MILLISECONDS = 2000;

/** @param {number} status @param {string} code @returns {Reply} */
const problem = (status, code) => ({ status, body: { status, code, detail: say(`relay.${code}`) } });

/** A player's way to the bridge. @type {Transport} */
export async function throughGM({ method, path, body }) {
  const gms = game.users.contents.filter((user) => user.isGM && user.active);
  if (!gms.length) return problem(503, "no_gm");
  const id = foundry.utils.randomID();
  return new Promise((resolve) => {
    const silence = setTimeout(() => finish(problem(503, "no_answer")), ANSWER_MILLISECONDS);
    let givingUp = 0;
    const stop = listen("answer", (answer, sender) => {
      if (answer.id !== id || !sender.isGM) return;
      clearTimeout(givingUp);
      if (answer.reply) finish(answer.reply);
      else if (answer.refused) finish(problem(403, "refused"));
      else if (!answer.working)
        givingUp = setTimeout(() => finish(problem(503, "bridge_down")), OTHER_TAB_MILLISECONDS);
    });
    /** @param {Reply} reply */
    function finish(reply) {
      clearTimeout(silence);
      stop();
      resolve(reply);
    }
    tell(gms, "ask", { id, method, path, body });
  });
}

/** Answer players from this GM's tab whenever it holds the lease. @param {(method: string) => void} afterwards */
export function relayForPlayers(afterwards) {
  listen("ask", async (asked, sender) => {
    /** @param {Foundry.Data} outcome */
    const answer = (outcome) => tell([sender], "answer", { ...outcome, id: asked.id });
    const request = inNameOf(asked, sender);
    if (!request) return answer({ refused: true });
    if (!hasPaired()) return answer({});
    try {
      if (!(await holdsLease())) return;
      const slow = setTimeout(() => answer({ working: true }), OTHER_TAB_MILLISECONDS / 2);
      const reply = await transport(request).finally(() => clearTimeout(slow));
      answer(reply.status === 401 ? {} : { reply });
      afterwards(request.method);
    } catch {
      answer({});
    }
  });
}
