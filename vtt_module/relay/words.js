// Comparing what a person has typed or named with what is expected.

/** Lower case, with no accents. @param {string} text */
export const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("œ", "oe");
