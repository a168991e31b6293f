// The buttons that Foundry adds to the panels, by what a game or a document is rather than by its name.
import { publicGame } from "./bridge.js";
import { forceToJournal, forceToTokens, logToJournal, weatherToTable } from "./documents.js";
import { inTurn } from "./sync.js";
import { createScene, release, scenesOf, useCurrentScene } from "./scenes.js";
import { notify, say } from "./world.js";

/** @import { Game, Json, Tool } from "../panels/types.js" */

/** @param {string} key @param {() => Promise<string>} work which says what it has done @returns {Tool} */
const tool = (key, work) => ({ label: say(`tool.${key}`), run: async () => notify("info", await inTurn(work)) });

/** The GM's own title for a game can give a secret away. @param {(played: Game) => Promise<string>} work @param {Game} played */
const withPublicView = (work, played) => async () => work(await publicGame(played.id));

/** @param {Game} played @returns {Record<string, () => Promise<string>>} */
function sceneWork(played) {
  if (!played.board) return {};
  const [scene] = scenesOf(played.id);
  if (!scene)
    return { create_scene: withPublicView(createScene, played), use_scene: withPublicView(useCurrentScene, played) };
  const { name } = scene;
  return {
    ...(!scene.active && { activate_scene: () => scene.activate().then(() => say("scene.activated", { name })) }),
    release_scene: () => release(scene).then(() => say("scene.released", { name })),
  };
}

/** @param {Game} played @param {() => void} redraw since which tools apply depends on the scenes */
export const gameTools = (played, redraw) => [
  ...Object.entries(sceneWork(played)).map(([key, work]) => tool(key, () => work().finally(redraw))),
  tool("log", withPublicView(logToJournal, played)),
];

/** @param {Json} document */
export const weatherTool = (document) => tool("table", () => weatherToTable(document));

/** @param {Json} document @param {string} [campaign] */
export function documentTools(document, campaign) {
  if (document.kind === "weather") return [weatherTool(document)];
  if (!["fleet", "army"].includes(document.kind)) return [];
  return [
    tool("tokens", () => forceToTokens(document, campaign)),
    tool("journal", () => forceToJournal(document, campaign)),
  ];
}
