/** The private link, as it is pasted and as it is carried to another browser. */

/**
 * @param {string} text
 * @returns {string | undefined} The key of the private link in it, if there is one.
 */
export function keyIn(text) {
  return text.match(/[0-9a-f]{16}\.[\w-]{43}/)?.[0];
}

/**
 * The private link names the room, never the other way round: a room's link is for sharing.
 * @param {string} key
 * @param {string} [code] The room to go on to.
 */
export function linkPath(key, code) {
  return `/link${code ? `?room=${code}` : ""}#${key}`;
}
