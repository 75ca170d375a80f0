import { useEffect, useState } from "preact/hooks";

/** @type {string | undefined} */
let known;

/**
 * Has a route that makes links use the page's address, which a proxy may keep from the server.
 * @param {string} path
 */
export const forThisSite = (path) =>
  `${path}${path.includes("?") ? "&" : "?"}site=${encodeURIComponent(location.origin)}`;

/** The address that others can reach, which the page's own is not when it is localhost. */
export function usePublicAddress() {
  const [address, setAddress] = useState(known ?? location.origin);
  useEffect(() => {
    if (known) return;
    fetch(forThisSite("/api/server"))
      .then((response) => response.json())
      .then(({ url }) => {
        known = /** @type {string} */ (url).replace(/\/$/, "");
        setAddress(known);
      })
      .catch(() => {});
  }, []);
  return address;
}
