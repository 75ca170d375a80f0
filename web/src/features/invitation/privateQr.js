import { forThisSite } from "../../ui/usePublicAddress.js";

/**
 * The QR code of a private link. Its secret goes in a request's body, since proxies log addresses.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<string>} The picture's address, or nothing if there is none to be had.
 */
export async function privateQr(path, body) {
  const request = { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(forThisSite(path), request).catch(() => null);
  return response?.ok ? `data:image/svg+xml,${encodeURIComponent(await response.text())}` : "";
}
