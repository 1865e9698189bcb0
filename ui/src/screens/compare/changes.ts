import type { TestChange } from "$/api";

export const changeLooks: Record<TestChange, { label: string; tone?: string }> = {
  newly_failing: { label: "Newly failing", tone: "failed" },
  back_again: { label: "Back again", tone: "failed" },
  still_failing: { label: "Still failing", tone: "failed" },
  fixed: { label: "Fixed", tone: "passed" },
  newly_skipped: { label: "Newly skipped", tone: "passed_on_retry" },
  added: { label: "Added" },
  gone: { label: "Gone" },
  slower: { label: "Slower", tone: "passed_on_retry" },
};

export const changes = Object.keys(changeLooks) as TestChange[];
