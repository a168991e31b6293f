// For hosts that reach the bridge through the browser extension, whose messages carry only JSON.

/** @import { Json } from "./types.js" */

/** The extension's answer as a transport's reply. @param {Json | null} answer */
export function replyFrom(answer) {
  if (!answer || answer.unreachable) throw new TypeError("The extension could not reach the bridge");
  if (answer.base64 === undefined) return { status: answer.status, body: answer.body, version: answer.version };
  const bytes = Uint8Array.from(atob(answer.base64), (character) => character.charCodeAt(0));
  return { status: answer.status, body: new Blob([bytes], { type: answer.mime }) };
}
