const { expect, it } = require("@jest/globals");

const branches = process.env.BRANCH_LIST.split(",");

it("has branches", () => expect(branches).not.toEqual([]));
