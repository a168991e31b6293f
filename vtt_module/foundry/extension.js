// The page's side of the talk with the browser extension, for sites that may not call the bridge themselves.
//
// Both sides call `window.postMessage(message, location.origin)` and ignore what comes from another window.
//   page:      {weathergage: "ask", id, type: "hello"}
//   extension: {weathergage: "answer", id, approved}
//   page:      {weathergage: "ask", id, type: "request", method, path, body?, binary?}    (path is under /api/v1)
//   extension: {weathergage: "answer", id, status, body, version?} JSON
//              {weathergage: "answer", id, status, base64, mime}   a binary request that succeeded
//              {weathergage: "answer", id, unreachable: true}      the bridge is not running, or the site is not approved
//
// The extension keeps the bridge's address and its token. It pairs when the page requests `POST /pair`: it keeps the
// real `secret`, hands the page any other string to poll with, and takes `token` out of the last reply.

import { replyFrom } from "../panels/extension_reply.js";

const HELLO_MILLISECONDS = 2000;
const REQUEST_MILLISECONDS = 120_000;

/** @param {Foundry.Data} message @param {number} patience @returns {Promise<Foundry.Data | null>} null if nothing answers */
function ask(message, patience) {
  const id = foundry.utils.randomID();
  return new Promise((resolve) => {
    const timer = setTimeout(() => finish(null), patience);
    /** @param {Foundry.Data | null} answer */
    function finish(answer) {
      clearTimeout(timer);
      window.removeEventListener("message", listen);
      resolve(answer);
    }
    /** @param {MessageEvent} event */
    function listen({ source, data }) {
      if (source === window && data?.weathergage === "answer" && data.id === id) finish(data);
    }
    window.addEventListener("message", listen);
    window.postMessage({ ...message, weathergage: "ask", id }, location.origin);
  });
}

/** @returns {Promise<"absent" | "unapproved" | "ready">} */
export async function findExtension() {
  const answer = await ask({ type: "hello" }, HELLO_MILLISECONDS);
  if (!answer) return "absent";
  return answer.approved ? "ready" : "unapproved";
}

/** @type {import("../panels/types.js").Transport} */
export const throughExtension = async ({ method, path, body, binary }) =>
  replyFrom(await ask({ type: "request", method, path, body, binary }, REQUEST_MILLISECONDS));
