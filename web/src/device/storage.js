/**
 * Values kept in the browser. Storage may be blocked, full or damaged, so every value also
 * lives in memory and play goes on without it.
 */

/**
 * @template T
 * @typedef {object} Readable
 * @property {() => T} get The very same value until it changes.
 * @property {(listener: () => void) => () => void} subscribe Also hears other tabs.
 */

/**
 * @template T
 * @typedef {Readable<T> & {set: (value: T) => boolean, remove: () => void, parse: Format<T>["parse"]}} Stored
 *   `set` says whether the value will outlast the page.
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

let sealed = false;

/**
 * Keeps this tab from writing to what the tabs share, so that nothing returns to it once it is erased.
 * @param {boolean} [seal]
 */
export function sealStorage(seal = true) {
  sealed = seal;
}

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

  /**
   * @param {T} value
   * @param {() => void} save
   */
  function write(value, save) {
    get();
    let lasts = true;
    try {
      if (sealed && area !== thisTab) throw new Error("sealed");
      if (unreadable !== null) setAside(area(), key, unreadable);
      save();
      unreadable = null;
    } catch {
      // Memory keeps it until the page closes.
      lasts = false;
    }
    last = { text: read(), value };
    notify();
    return lasts;
  }

  globalThis.addEventListener?.("storage", (event) => event.key === key && notify());

  return {
    get,
    parse,
    set: (value) => write(value, () => area().setItem(key, JSON.stringify({ version, value }))),
    remove: () => void write(parse(undefined), () => area().removeItem(key)),
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * A value that follows from others.
 * @template T
 * @param {Readable<unknown>[]} sources All that `derive` reads.
 * @param {() => T} derive
 * @returns {Readable<T>}
 */
export function derived(sources, derive) {
  /** @type {{given: unknown[], value: T} | undefined} */
  let last;
  return {
    get() {
      const given = sources.map((source) => source.get());
      if (!last || last.given.some((one, at) => one !== given[at])) {
        const value = derive();
        last = { given, value: last && same(last.value, value) ? last.value : value };
      }
      return last.value;
    },
    subscribe(listener) {
      const stops = sources.map((source) => source.subscribe(listener));
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}
