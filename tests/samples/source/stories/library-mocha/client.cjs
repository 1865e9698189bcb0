const axios = require("axios");
const request = require("supertest")(process.env.BASE_URL);

const reports = axios.create({ baseURL: `${process.env.BASE_URL}/api/reports`, timeout: 2000, proxy: false });
// An axios error holds its socket, which the JSON reporter cannot write.
reports.interceptors.response.use(null, (error) => Promise.reject(new Error(error.message)));

module.exports = {
  request,
  report: async (name) => (await reports.get(name)).data,
  titles: async (q) => (await request.get("/api/books").query({ q }).expect(200)).body.items.map((book) => book.title),
  borrow: async (card = "C-1001") =>
    (await request.post("/api/loans").send({ isbn: "9780000000011", card }).expect(201)).body,
  uploadCover: (isbn, image) => request.put(`/api/books/${isbn}/cover`).send({ image }),
};
