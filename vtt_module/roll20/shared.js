// What the popup and the panel share: the way to the service worker, and their own settings.

import { replyFrom } from "../panels/extension_reply.js";
import { knownLanguage } from "../panels/wording.js";

/** @import { Json, Transport } from "../panels/types.js" */

/** @param {string} type @param {Json} [more] */
export const askWorker = (type, more) => chrome.runtime.sendMessage({ type, ...more });

/** @type {Transport} */
export const transport = async (request) => replyFrom(await askWorker("request", request));

/** @param {string} key */
export const recall = async (key) => (await chrome.storage.local.get(key))[key];

/** @param {string} key @param {unknown} value */
export const remember = (key, value) => chrome.storage.local.set({ [key]: value });

export const lang = knownLanguage((await recall("lang")) ?? navigator.language);
document.documentElement.lang = lang;
chrome.storage.onChanged.addListener((changes) => "lang" in changes && location.reload());
