const globals = require("@jest/globals");
const api = require("supertest")(process.env.BASE_URL);

globals.jest.retryTimes(1, { logErrorsBeforeRetry: true });

globals.it("sends a reminder", async () => {
  const { body } = await api.post("/api/reminders").send({ card: "C-1001" }).expect(202);
  globals.expect((await api.get(`/api/reminders/${body.id}`)).body.state).toBe("sent");
});
