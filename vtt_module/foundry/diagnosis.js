// The connection test. A blocked call and a stopped bridge give a script the same error, so the cause is worked out
// from where the page was served and what the browser says that it may do.
import { findExtension } from "./extension.js";
import { direct, link, transport } from "./bridge.js";
import { setting } from "./world.js";

/** Each has its cause and its remedy in the wording. @typedef {"connected" | "unpaired" | "revoked" | "bad_address"
 *   | "not_running" | "other_program" | "other_version" | "unapproved" | (typeof BLOCKED)[number]} Finding */

/** The findings for which the extension, or the bridge's own page, is the way round. */
export const BLOCKED = /** @type {const} */ (["plain_http", "denied", "not_granted", "safari"]);

const API_VERSION = 1;
const BRIDGE_ADDRESS = /^http:\/\/(127\.0\.0\.1|localhost):\d{1,5}$/;
const HOME_NETWORK = new RegExp(
  [
    /^(127|10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$/,
    /^\[(::1\]|f[cde])/,
    /^[^.:]+$/,
    /\.(localhost|local|lan|home|internal|home\.arpa)$/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
);

const isSafari = () => /Version\/.*Safari\//.test(navigator.userAgent);

/** @returns {Promise<PermissionState | null>} null in a browser that has no such permission */
async function localPermission() {
  for (const name of ["loopback-network", "local-network-access"]) {
    try {
      return (await navigator.permissions.query({ name: /** @type {PermissionName} */ (name) })).state;
    } catch {
      // A browser refuses the names that it does not know.
    }
  }
  return null;
}

/** Why the browser would keep this page from the bridge, if it would. @returns {Promise<Finding | null>} */
async function obstacle() {
  const isSecure = location.protocol === "https:";
  if (isSecure && isSafari()) return "safari";
  if (HOME_NETWORK.test(location.hostname)) return null;
  // Such a page is told "denied" too, but no setting would help it.
  if (!isSecure) return "plain_http";
  const permission = await localPermission();
  if (permission === "denied") return "denied";
  return permission === "prompt" ? "not_granted" : null;
}

/** Whether anything at all listens there. Its reply cannot be read. */
const somethingAnswers = () =>
  fetch(setting("address"), { mode: "no-cors", signal: AbortSignal.timeout(3000) }).then(
    () => true,
    () => false,
  );

/** @param {string} path */
const attempt = (path) => transport({ method: "GET", path }).catch(() => null);

/** @param {{body: any}} health @returns {Promise<Finding>} */
async function examine({ body }) {
  if (body?.product !== "weathergage") return "other_program";
  if (body.api !== API_VERSION) return "other_version";
  if (!link.byExtension && !setting("token")) return "unpaired";
  // A site that is no longer paired gets no CORS headers, so its refusal looks like silence.
  if ((await attempt("/whoami"))?.status === 200) return "connected";
  return link.byExtension ? "unpaired" : "revoked";
}

/** Try each way to the bridge, and leave `link` set to the one that works. @returns {Promise<Finding>} */
export async function diagnose() {
  if (!BRIDGE_ADDRESS.test(setting("address"))) return "bad_address";
  const health = await direct({ method: "GET", path: "/health" }).catch(() => null);
  if (health) {
    link.byExtension = false;
    return examine(health);
  }
  const blocked = await obstacle();
  if (!blocked) return (await somethingAnswers()) ? "other_program" : "not_running";
  const extension = await findExtension();
  link.byExtension = extension === "ready";
  if (!link.byExtension) return extension === "absent" ? blocked : "unapproved";
  const relayed = await attempt("/health");
  return relayed ? examine(relayed) : "not_running";
}
