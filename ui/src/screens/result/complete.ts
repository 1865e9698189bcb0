// Rust leaves a result's empty fields out of its JSON, because verdicts keep results in that form. These put them back.
import type { Attempt, Failure, Step, TestResult } from "$/api";

const failure = (given: Partial<Failure>): Failure => ({
  error_type: "",
  message: "",
  trace: "",
  phase: "body",
  expected: null,
  actual: null,
  ...given,
});

function step({ steps = [], ...given }: Partial<Step>): Step {
  return {
    name: "",
    status: "passed",
    phase: "body",
    duration_ms: 0,
    parameters: [],
    output: "",
    attachments: [],
    ...given,
    steps: steps.map(step),
  };
}

function attempt({ failures = [], steps = [], ...given }: Partial<Attempt>): Attempt {
  const empty = { started_at: null, duration_ms: 0, separate_launch: false, logs: [], attachments: [] };
  return { status: "passed", ...empty, ...given, failures: failures.map(failure), steps: steps.map(step) };
}

export function complete({ attempts = [], ...given }: Partial<TestResult>): TestResult {
  const empty = {
    suite: "",
    name: "",
    parameters: [],
    variant: null,
    outside_tests: false,
    file: null,
    description: null,
  };
  return { ...empty, owner: null, tags: [], links: [], attributes: {}, ...given, attempts: attempts.map(attempt) };
}
