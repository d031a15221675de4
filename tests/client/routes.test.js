import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { matchRoute } from "../../client/app/routes.js";

const client = new URL("../../client/", import.meta.url);
const index = readFileSync(new URL("index.html", client), "utf8");
const routes = JSON.parse(index.match(/<script id="routes".*?>(.*?)<\/script>/s)[1]);

test("every route has a page, and no earlier route hides it", () => {
  for (const { page, paths } of routes) {
    assert.ok(existsSync(new URL(`pages/${page}/index.js`, client)), page);
    for (const path of paths) assert.equal(matchRoute(routes, path).page, page);
  }
});

test("an address gives its parameters, with or without a final slash", () => {
  const review = { page: "review", params: { code: "K7M2QX", number: "2" } };
  assert.deepEqual(matchRoute(routes, "/r/K7M2QX/2"), review);
  assert.deepEqual(matchRoute(routes, "/r/K7M2QX/2/"), review);
});

test("an address that only resembles a route is no page", () => {
  for (const path of ["/r/", "/r/a/b/c", "/gamesx", "/api/games"])
    assert.equal(matchRoute(routes, path), null);
});
