const { beforeAll, describe, expect, it } = require("@jest/globals");
const api = require("supertest")(process.env.BASE_URL);

describe("Lending", () => {
  const borrow = async () => (await api.post("/api/loans").send({ isbn: "9780000000011", card: "C-1001" }).expect(201)).body;

  it("lends a book", async () => expect((await borrow()).state).toBe("open"));

  it("renews a loan", async () => {
    const { id } = await borrow();
    console.log("renewing loan", id);
    expect((await api.post(`/api/loans/${id}/renew`).expect(200)).body.renewals).toBe(1);
  });

  it("names the branch", async () => expect((await borrow()).branch.name).toBe("central"));

  it.each([[4, 100], [60, 1000]])("fine for %i days", async (days, cents) => {
    expect((await api.get(`/api/fines/quote?days=${days}`)).body).toEqual({ cents });
  });

  it.skip("lends an e-book", () => api.get("/api/ebooks"));
  it.todo("places a hold");
});

describe("New member", () => {
  beforeAll(() => api.post("/api/members").send({ card: "C-1001", email: "new@example.org" }).expect(201));

  it("is listed", async () => expect((await api.get("/api/members/C-1001")).status).toBe(200));
});
