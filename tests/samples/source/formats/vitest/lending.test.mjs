import { beforeAll, describe, expect, it } from "vitest";

// Vitest keeps BASE_URL for itself.
const call = (path, body) =>
  fetch(`http://127.0.0.1:${process.env.LIBRARY_PORT}${path}`, body && { method: "POST", body: JSON.stringify(body) });
const json = async (path, body) => (await call(path, body)).json();

describe("Lending", () => {
  const borrow = () => json("/api/loans", { isbn: "9780000000011", card: "C-1001" });

  it("lends a book", async () => expect((await borrow()).state).toBe("open"));

  it("renews a loan", async () => {
    const { id } = await borrow();
    console.log("renewing loan", id);
    expect((await call(`/api/loans/${id}/renew`, {})).status).toBe(200);
  });

  it("names the branch", async () => expect((await borrow()).branch.name).toBe("central"));

  it.each([[4, 100], [60, 1000]])("fine for %i days", async (days, cents) => {
    expect(await json(`/api/fines/quote?days=${days}`)).toEqual({ cents });
  });

  it("sends a reminder", { retry: 1 }, async () => {
    const { id } = await json("/api/reminders", { card: "C-1001" });
    expect((await json(`/api/reminders/${id}`)).state).toBe("sent");
  });

  it.skip("lends an e-book", () => call("/api/ebooks"));
  it.todo("places a hold");
});

describe("New member", () => {
  beforeAll(async () => {
    expect((await call("/api/members", { card: "C-1001", email: "new@example.org" })).status).toBe(201);
  });

  it("is listed", async () => expect((await call("/api/members/C-1001")).status).toBe(200));
});
