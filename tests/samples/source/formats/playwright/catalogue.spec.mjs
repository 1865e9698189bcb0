import { expect, test } from "@playwright/test";

test("finds a book", { tag: "@smoke" }, async ({ page }) => {
  await page.goto("/?q=Emma");
  await expect(page.locator(".hit")).toHaveText("Emma");
});

test("searches from the form", async ({ page }) => {
  await test.step("open the catalogue", () => page.goto("/"));
  await test.step("search", () => page.locator("#search-button").click({ timeout: 1000 }));
});

test("renews a loan", async ({ request }, info) => {
  const loan = await (await request.post("/api/loans", { data: { isbn: "9780000000011", card: "C-1001" } })).json();
  console.log("renewing loan", loan.id);
  const response = await request.post(`/api/loans/${loan.id}/renew`);
  await info.attach("response", { body: await response.text(), contentType: "application/json" });
  expect(response.status()).toBe(200);
});

for (const [days, cents] of [[4, 100], [60, 1000]]) {
  test(`fine for ${days} days`, async ({ request }) => {
    expect(await (await request.get(`/api/fines/quote?days=${days}`)).json()).toEqual({ cents });
  });
}

test.skip("lends an e-book", async ({ page }) => {
  await page.goto("/ebooks");
});

test("places a hold", async ({ request }) => {
  test.fail(true, "holds are not built yet");
  expect((await request.post("/api/holds")).status()).toBe(201);
});

test.describe("reminders", () => {
  test.describe.configure({ retries: 1 });
  test("sends a reminder", async ({ request }) => {
    const { id } = await (await request.post("/api/reminders", { data: { card: "C-1001" } })).json();
    expect(await (await request.get(`/api/reminders/${id}`)).json()).toEqual({ state: "sent" });
  });
});

test.describe("new member", () => {
  test.beforeEach(async ({ request }) => {
    await expect(await request.post("/api/members", { data: { card: "C-1001", email: "new@example.org" } })).toBeOK();
  });
  test("is listed", async ({ request }) => {
    await expect(await request.get("/api/members/C-1001")).toBeOK();
  });
});
