// A VTT's players never reach the bridge: the GM's browser asks for them, on the routes that look up their seats.

/** @import { Request, Transport } from "../panels/types.js" */

/** No dot and no percent sign, so that nothing can climb out of it. */
const RELAYED = /^(\/relay(?:\/[\w-]+)+)(?:\?([^#]*))?$/;

/**
 * A player's request in their own name, or null if it is none that they may make.
 * @param {{method?: any, path?: any, body?: any}} asked As it came, and not to be trusted.
 * @param {{id: string, name?: string}} player As the host vouches for them.
 * @returns {Request | null}
 */
export function inNameOf({ method, path, body }, player) {
  const parts = typeof path === "string" && RELAYED.exec(path);
  if (!parts || !["GET", "POST"].includes(method)) return null;
  const query = new URLSearchParams(parts[2]);
  query.set("user", player.id);
  const signed = parts[1].endsWith("/claims") ? { ...body, name: player.name } : body;
  return { method, path: `${parts[1]}?${query}`, body: method === "POST" ? signed : undefined };
}

/** The GM's way to the bridge, narrowed to what one player may ask. @param {Transport} transport @param {{id: string, name?: string}} player @returns {Transport} */
export const onBehalfOf = (transport, player) => async (asked) => {
  const request = inNameOf(asked, player);
  return request ? transport(request) : { status: 403, body: { code: "not_relayed" } };
};
