import assert from "node:assert/strict";
import { Before, Given, Then, When } from "@cucumber/cucumber";

async function call(world, path, body) {
  const response = await fetch(process.env.BASE_URL + path, body && { method: "POST", body: JSON.stringify(body) });
  world.status = response.status;
  world.body = await response.json();
  world.log(`${path} answered ${response.status}`);
  world.attach(JSON.stringify(world.body), "application/json");
}

Before("@ebooks", () => "skipped");

Before("@new-member", async function () {
  await call(this, "/api/members", { card: "C-1001", email: "new@example.org" });
  assert.equal(this.status, 201, this.body.detail);
});

Given("the library is open", async () => {
  assert.ok((await fetch(`${process.env.BASE_URL}/api/health`)).ok);
});

When("I get {string}", function (path) {
  return call(this, path);
});

When("I post to {string}:", function (path, table) {
  return call(this, path, table.rowsHash());
});

When("I ask for a reminder", async function () {
  await call(this, "/api/reminders", { card: "C-1001" });
  await call(this, `/api/reminders/${this.body.id}`);
});

Then("the status is {int}", function (status) {
  assert.equal(this.status, status);
});

Then("{string} is {string}", function (field, value) {
  assert.equal(String(this.body[field]), value);
});
