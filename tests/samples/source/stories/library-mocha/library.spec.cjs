const { expect } = require("chai");
const { describe, it } = require("mocha");
const { borrow, report, request, titles, uploadCover } = require("./client.cjs");

describe("Catalogue", () => {
  it("finds books by author", async () => expect(await titles("Austen")).to.have.lengthOf(3));
  it("finds a title with an accent", async () => expect(await titles("Misérables")).to.include("Les Misérables"));
  it("finds a title with an apostrophe", async () => expect(await titles("Gulliver's")).to.have.lengthOf(1));
  it("answers 404 for an unknown book", () => request.get("/api/books/9780000000097").expect(404));
  it("counts copies as a number", async () => {
    const { body } = await request.get("/api/books/9780000000011").expect(200);
    expect(body.copies).to.be.a("number");
  });
  it("shows a whole book", async () => {
    const { body } = await request.get("/api/books/9780000000066").expect(200);
    expect(body).to.deep.equal({ isbn: "9780000000066", title: "Dracula", author: "Stoker", copies: 0 });
  });
  it("suggests the best stocked book first", async () => {
    const { body } = await request.get("/api/books/9780000000011/similar").expect(200);
    expect(body.titles[0] === "Persuasion").to.equal(true);
  });
  it("stores a cover", () => uploadCover("9780000000011", "iVBORw0K").expect(200));
  it("replaces a cover", () => uploadCover("9780000000011", "R0lGODlh").expect(200, { bytes: 8 }));
});

describe("Acquisitions", () => {
  let acquired;
  it("adds a book", async () => {
    const book = { isbn: "9780000000080", title: "Middlemarch", author: "Eliot" };
    acquired = (await request.post("/api/books").send(book).expect(201)).body;
  });
  it("lists the new book", () => request.get(`/api/books/${acquired.isbn}`).expect(200));
  it("withdraws the new book", () => request.delete(`/api/books/${acquired.isbn}`).expect(200));
});

describe("Loans", () => {
  it("lends a book", async () => expect(await borrow()).to.include({ state: "open", renewals: 0 }));
  it("lends to a second member", async () => expect((await borrow("C-1002")).card).to.equal("C-1002"));
  it("refuses when the shelf is empty", async () => {
    const response = await request.post("/api/loans").send({ isbn: "9780000000066", card: "C-1001" });
    expect(response.clientError).to.equal(true);
  });
  it("renews a loan", async () => {
    const response = await request.post(`/api/loans/${(await borrow()).id}/renew`);
    expect(response.status, response.text).to.equal(200);
  });
  it("moves the due date on renewal", async () => {
    const loan = await borrow();
    const { body } = await request.post(`/api/loans/${loan.id}/renew`).expect(200);
    expect(new Date(body.due)).to.be.above(new Date(loan.due));
  });
  it("takes a book back", async () => {
    await request.post(`/api/loans/${(await borrow()).id}/return`).expect(200);
  });
  it("lends an e-book");
});

describe("Accounts", () => {
  it("shows a member", async () => {
    const { body, status } = await request.get("/api/members/C-1002");
    expect(status, JSON.stringify(body)).to.equal(200);
  });
  it("settles a payment", async () => {
    const response = await request.post("/api/payments").send({ card: "C-1001", cents: 175 });
    expect(response.status, response.text).to.equal(201);
  });
  it("settles the largest fine", () => request.post("/api/payments").send({ card: "C-1001", cents: 1000 }).expect(201));
  it("sends a reminder", async () => {
    const { body } = await request.post("/api/reminders").send({ card: "C-1001" }).expect(202);
    expect((await request.get(`/api/reminders/${body.id}`)).body.state).to.equal("sent");
  });
});

describe("Reports", () => {
  it("lists overdue loans", async function () {
    this.retries(0);
    expect((await report("overdue")).rows).to.deep.equal([]);
  });
  it("names the monthly summary", async () => expect((await report("monthly")).name).to.equal("monthly"));
});
