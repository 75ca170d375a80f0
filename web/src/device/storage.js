/**
 * Values kept in the browser. Storage may be blocked, full or damaged, so every value also
 * lives in memory and play goes on without it.
 */

/**
 * @template T
 * @typedef {object} Stored
 * @property {() => T} get
 * @property {(value: T) => void} set
 * @property {Format<T>["parse"]} parse
 * @property {(listener: () => void) => () => void} subscribe Also hears other tabs.
 */

/** @typedef {"damaged" | "newer"} Unreadable */

/**
 * @template T
 * @typedef {object} Format
 * @property {number} version A value saved under another version reads as missing.
 * @property {(saved: any) => T} parse Makes a valid value of what was saved, or throws if that is
 *   damaged. Given `undefined`, it returns the default.
 * @property {(why: Unreadable) => void} [onSetAside] For a value too precious to lose. One that
 *   cannot be read is copied to `pegbreak:NAME:set-aside:N` before anything replaces it, and
 *   reads as missing. Each page that meets it is told once, after the render in progress.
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
 * Copies a text to the first spare key, unless it is there already.
 * @param {Storage} area
 * @param {string} key
 * @param {string} text
 */
function setAside(area, key, text) {
  for (let number = 1; ; number++) {
    const spare = `${key}:set-aside:${number}`;
    if ((area.getItem(spare) ?? text) === text) return area.setItem(spare, text);
  }
}

/**
 * @template T
 * @param {string} name
 * @param {Format<T>} format
 * @returns {Stored<T>}
 */
export function stored(name, { version, parse, onSetAside, area = () => localStorage }) {
  const key = `pegbreak:${name}`;
  /** @type {Set<() => void>} */
  const listeners = new Set();
  /** @type {{text: string | null, value: T} | undefined} */
  let last;
  /** @type {string | null} It stays in place until a write, for a newer release may be using it. */
  let unreadable = null;

  function read() {
    try {
      return area().getItem(key);
    } catch {
      return null;
    }
  }

  /** @param {string | null} text */
  function decode(text) {
    unreadable = null;
    if (text === null) return parse(undefined);
    /** @type {Unreadable} */
    let why = "damaged";
    try {
      const saved = JSON.parse(text);
      if (saved.version === version && "value" in saved) return parse(saved.value);
      if (saved.version > version) why = "newer";
    } catch {
      // Damaged, then.
    }
    if (onSetAside) {
      unreadable = text;
      queueMicrotask(() => onSetAside(why));
    }
    return parse(undefined);
  }

  function get() {
    const text = read();
    if (!last || last.text !== text) last = { text, value: decode(text) };
    return last.value;
  }

  function notify() {
    for (const listener of listeners) listener();
  }

  globalThis.addEventListener?.("storage", (event) => event.key === key && notify());

  return {
    get,
    parse,
    set(value) {
      get();
      try {
        if (unreadable !== null) setAside(area(), key, unreadable);
        area().setItem(key, JSON.stringify({ version, value }));
        unreadable = null;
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
