/**
 * Values kept in the browser. Storage may be blocked, full or damaged, so every value also
 * lives in memory and play goes on without it.
 */

/**
 * @template T
 * @typedef {object} Stored
 * @property {() => T} get
 * @property {(value: T) => void} set
 * @property {(listener: () => void) => () => void} subscribe Also hears other tabs.
 */

/**
 * @template T
 * @typedef {object} Format
 * @property {number} version A value saved under another version reads as missing.
 * @property {(saved: any) => T} parse Makes a valid value out of anything, `undefined` included.
 * @property {() => Storage} [area] A function, since merely naming a blocked area throws.
 */

/** The area for what one tab keeps to itself, across reloads. */
export const thisTab = () => sessionStorage;

/** Whether anything saved now would be there after a reload. */
export function storageWorks() {
  try {
    localStorage.setItem("pegbreak:probe", "1");
    localStorage.removeItem("pegbreak:probe");
    return true;
  } catch {
    return false;
  }
}

/**
 * @template T
 * @param {string} name
 * @param {Format<T>} format
 * @returns {Stored<T>}
 */
export function stored(name, { version, parse, area = () => localStorage }) {
  const key = `pegbreak:${name}`;
  /** @type {Set<() => void>} */
  const listeners = new Set();
  /** @type {{text: string | null, value: T} | undefined} */
  let last;

  function read() {
    try {
      return area().getItem(key);
    } catch {
      return null;
    }
  }

  /** @param {string | null} text */
  function decode(text) {
    try {
      const saved = JSON.parse(text ?? "");
      return parse(saved.version === version ? saved.value : undefined);
    } catch {
      return parse(undefined);
    }
  }

  function notify() {
    for (const listener of listeners) listener();
  }

  globalThis.addEventListener?.("storage", (event) => event.key === key && notify());

  return {
    get() {
      const text = read();
      if (!last || last.text !== text) last = { text, value: decode(text) };
      return last.value;
    },
    set(value) {
      try {
        area().setItem(key, JSON.stringify({ version, value }));
      } catch {
        // Memory keeps it until the page closes.
      }
      last = { text: read(), value };
      notify();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
