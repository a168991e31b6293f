// Setting a fight up on the scene in view: its chart is proposed to the form, and the game then follows that scene.
import { messageOf } from "../panels/overlays.js";
import { publicGame } from "./bridge.js";
import { useScene } from "./scenes.js";
import { currentScene, survey } from "./survey.js";
import { inTurn } from "./sync.js";
import { notify, say } from "./world.js";

/** @import { Json, Request } from "../panels/types.js" */

/** @type {{scene: Foundry.Scene, width: number, height: number} | null} */
let proposed = null;

/** What the set-up form calls. */
export const sceneHooks = () => ({
  label: say("scene.propose"),
  async propose() {
    const scene = currentScene();
    const proposal = survey(scene);
    proposed = { scene, width: proposal.chart.width, height: proposal.chart.height };
    return proposal;
  },
});

/**
 * Put a game that has just been started on the scene that its chart came from.
 * @param {Request} request @param {Json} reply @param {(gameId: string) => void} redraw Its tools depend on its scenes.
 */
export function followProposal({ method, path, body }, { status, body: started }, redraw) {
  if (!proposed || method !== "POST" || path.split("?")[0] !== "/games" || status >= 400) return;
  const { scene, width, height } = proposed;
  const chart = body.scenario.chart;
  proposed = null;
  // The tokens of a fight that is kept from the players would give it away.
  if (!started.shown || chart?.width !== width || chart?.height !== height) return;
  inTurn(async () => useScene(await publicGame(started.id), scene)).then(
    (done) => (redraw(started.id), notify("info", done)),
    (error) => notify("warn", messageOf(error)),
  );
}
