/** All that is kept about a guest: the private link to it, and deleting it. */

import { request } from "./api.js";

/** @import { Guest, Invitation, LinkStatus } from "./protocol.js" */

export const account = {
  /** @type {() => Promise<LinkStatus>} */
  link: () => request("GET", "me/link"),
  /** @type {() => Promise<Invitation>} */
  makeLink: () => request("POST", "me/link", {}),
  /** @type {() => Promise<null>} */
  revokeLink: () => request("DELETE", "me/link"),
  /** @type {(key: string) => Promise<Guest>} */
  ownerOf: (key) => request("POST", "devices", { key, look: true }),
  /** @type {(key: string) => Promise<Guest>} */
  addDevice: (key) => request("POST", "devices", { key }),
  /** @type {() => Promise<null>} */
  delete: () => request("DELETE", "me"),
};
