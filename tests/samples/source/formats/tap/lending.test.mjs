import assert from "node:assert/strict";
import { before, describe, it } from "node:test";

const call = (path, body) => fetch(process.env.BASE_URL + path, body && { method: "POST", body: JSON.stringify(body) });

it("lends a book", async () => {
  assert.equal((await call("/api/loans", { isbn: "9780000000011", card: "C-1001" })).status, 201);
});

it("renews a loan", async (t) => {
  const response = await call("/api/loans/1/renew", {});
  t.diagnostic(`renewal answered ${response.status}`);
  assert.equal(response.status, 200);
});

it("lends an e-book", { skip: "e-books are not lent yet" }, () => call("/api/ebooks"));

it("places a hold", { todo: true }, async () => assert.equal((await call("/api/holds", {})).status, 201));

describe("fines", () => {
  for (const [days, cents] of [[4, 100], [60, 1000]]) {
    it(`for ${days} days`, async () => {
      assert.deepEqual(await (await call(`/api/fines/quote?days=${days}`)).json(), { cents });
    });
  }
});

describe("new member", () => {
  before(async () => {
    assert.equal((await call("/api/members", { card: "C-1001", email: "new@example.org" })).status, 201);
  });
  it("is listed", async () => assert.ok((await call("/api/members/C-1001")).ok));
});
