const { expect } = require("chai");
const { describe, it, before } = require("mocha");
const addContext = require("mochawesome/addContext");
const api = require("supertest")(process.env.BASE_URL);

describe("Lending", () => {
  const borrow = () => api.post("/api/loans").send({ isbn: "9780000000011", card: "C-1001" });

  it("lends a book", () => borrow().expect(201));

  it("renews a loan", async function () {
    const response = await api.post(`/api/loans/${(await borrow()).body.id}/renew`);
    addContext(this, { title: "response", value: response.body });
    expect(response.status).to.equal(200);
  });

  it("names the branch", async () => {
    expect((await borrow()).body.branch.name).to.equal("central");
  });

  it("lends an e-book");

  it("sends a reminder", async function () {
    this.retries(1);
    const { body } = await api.post("/api/reminders").send({ card: "C-1001" });
    await api.get(`/api/reminders/${body.id}`).expect({ state: "sent" });
  });

  it("lists overdue loans", () => api.get("/api/reports/overdue").expect(200)).timeout(500);

  describe("fines", () => {
    for (const [days, cents] of [[4, 100], [60, 1000]]) {
      it(`for ${days} days`, async () => {
        expect((await api.get(`/api/fines/quote?days=${days}`)).body).to.deep.equal({ cents });
      });
    }
  });
});

describe("New member", () => {
  before("enrol", () => api.post("/api/members").send({ card: "C-1001", email: "new@example.org" }).expect(201));

  it("is listed", () => api.get("/api/members/C-1001").expect(200));
});
