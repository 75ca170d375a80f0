/** Browsers that take turns in one process, each with its own storage and history. */

import "fake-indexeddb/auto";
import { openDB } from "idb";
import { makeBundle, mergeBundle, parseBundle } from "../../../web/src/device/bundle.js";
import { allGames, fileGames } from "../../../web/src/device/history.js";
import { takeOverReleased } from "../../../web/src/device/released.js";
import { fileReleased } from "../../../web/src/device/releasedGames.js";
import { localSession } from "../../../web/src/session/local.js";

let items = new Map();
const area = {
  getItem: (key) => items.get(key) ?? null,
  setItem: (key, text) => items.set(key, text),
  removeItem: (key) => items.delete(key),
};
for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(globalThis, name, { value: area });
}
// A real one would keep the process alive.
globalThis.BroadcastChannel = class {
  postMessage() {}
  close() {}
};

await allGames();
const database = await openDB("pegbreak-history");

export class Device {
  items = new Map();
  shelves = new Map();

  /** Opens a page on this device, runs `act`, and files the games that ended. */
  async use(act) {
    items = this.items;
    await database.clear("shelves");
    for (const [number, shelf] of this.shelves) await database.put("shelves", shelf, number);
    takeOverReleased();
    await fileReleased();
    const result = await act();
    await fileGames();
    const shelves = await database.getAll("shelves");
    const numbers = await database.getAllKeys("shelves");
    this.shelves = new Map(numbers.map((number, index) => [number, shelves[index]]));
    return result;
  }

  /** Opens the saved game of this mode, as `/play` does. */
  play(mode, act) {
    return this.use(async () => {
      const page = localSession(mode);
      page.subscribe(({ view }) => {
        page.view = view;
      });
      await act(page);
      page.close();
    });
  }

  /** Stores games as version 1 of the history does. */
  shelve(games) {
    for (const game of games) {
      const hash = [...game.id].reduce(
        (sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 8191,
        0,
      );
      const others = this.shelves.get(hash % 32) ?? [];
      this.shelves.set(hash % 32, [JSON.stringify(game), others].flat().join("\n"));
    }
    return this;
  }

  store(name, value) {
    this.items.set(`pegbreak:${name}`, JSON.stringify({ version: 1, value }));
    return this;
  }

  games = async () => (await this.use(allGames)).map(({ upload, ...game }) => game);
  export = () => this.use(async () => JSON.stringify(await makeBundle()));
  import = (file) => this.use(() => mergeBundle(parseBundle(JSON.parse(file))));
}
