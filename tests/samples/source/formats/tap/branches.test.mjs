import assert from "node:assert/strict";
import { it } from "node:test";

const branches = process.env.BRANCH_LIST.split(",");

it("has branches", () => assert.ok(branches.length));
