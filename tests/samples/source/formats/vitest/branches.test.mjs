import { expect, it } from "vitest";

const branches = process.env.BRANCH_LIST.split(",");

it("has branches", () => expect(branches).not.toEqual([]));
