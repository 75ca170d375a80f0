import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { test } from "node:test";
import { openDB } from "idb";
import { leaveWish, subscribeAgain } from "../../../web/src/features/alerts/renewal.js";
import saved from "../../fixtures/alert-wish-1.json" with { type: "json" };

test("the worker subscribes by a wish of version 1, in the time zone that it has now", async (t) => {
  const database = await openDB(saved.database, saved.version, {
    upgrade: (made) => made.createObjectStore(saved.store).put(saved.value, saved.key),
  });
  database.close();
  process.env.TZ = "Asia/Kathmandu";
  const posted = [];
  t.mock.method(globalThis, "fetch", async (path, request) => {
    if (path === "/api/push") posted.push(JSON.parse(request.body));
    return Response.json({ push_key: "AAAA" });
  });
  const subscription = { endpoint: "https://push.test/x" };
  const manager = {
    getSubscription: () => null,
    subscribe: () => ({ toJSON: () => subscription }),
  };

  await subscribeAgain(manager);
  await leaveWish(null);
  await subscribeAgain(manager);
  assert.deepEqual(posted, [{ ...saved.value, utc_offset: 345, subscription }]);
});
