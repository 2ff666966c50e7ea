// Which site this is. Copies in two folders of one origin keep their stored data apart.

const ITCH_UPLOAD = /^\/html\/(\d+)(-\d+)?\//;

/** The number of this upload to itch.io, if it is one. A push with itch.io's butler keeps it. */
export const itchUpload = () => isItch() && location.pathname.match(ITCH_UPLOAD)?.[1];

const isItch = () => location.hostname.endsWith(".itch.zone");

/**
 * itch.io serves each upload from a new folder, /html/NUMBER/. This is the same for all of them.
 * @param {string} path
 */
export function lastingFolder(path) {
  return isItch() ? path.replace(ITCH_UPLOAD, "/html/") : path;
}

export const siteFolder = () => lastingFolder(location.pathname.replace(/[^/]*$/, ""));
