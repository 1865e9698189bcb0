import { expect, test } from "@playwright/test";

const branches = process.env.BRANCH_LIST.split(",");

test("has branches", () => expect(branches).not.toEqual([]));
