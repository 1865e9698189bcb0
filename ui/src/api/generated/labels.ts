// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Answer } from "./Answer";
import type { Category } from "./Category";
import type { DefectType } from "./DefectType";
import type { GroupState } from "./GroupState";
import type { Question } from "./Question";
import type { Source } from "./Source";

export const answerLabels: Record<Answer, string> = {
  yes: "Yes",
  no: "No",
  unknown: "Unknown",
};
export const categoryLabels: Record<Category, string> = {
  likely_flaky: "Looks flaky",
  likely_environment_issue: "Looks like the environment",
  likely_test_script_issue: "Looks like the test script",
  likely_product_defect: "Looks like a product defect",
  likely_test_data_issue: "Looks like test data",
  unknown: "No clear pattern",
};
export const defectTypeLabels: Record<DefectType, string> = {
  product_bug: "Product bug",
  automation_issue: "Automation issue",
  system_issue: "System issue",
  follow_up_error: "Follow-up error",
  to_investigate: "To investigate",
};
export const groupStateLabels: Record<GroupState, string> = {
  new: "New",
  ongoing: "Ongoing",
  back_again: "Back again",
  resolved: "Resolved",
};
export const questionLabels: Record<Question, string> = {
  d1: "Was the test's request or action valid, and the one it intended?",
  d2: "Did its preconditions hold?",
  d3: "Did the product itself raise the error?",
  d4: "Did the product break its contract?",
  d5: "Is there a sign of infrastructure or dependency trouble?",
  d6: "Did other tests of the run use the same operation?",
  d7: "Did the test, its fixtures or the product change lately?",
  d8: "Does it depend on timing, order or data?",
};
export const sourceLabels: Record<Source, string> = {
  user: "User",
  rule: "Project rule",
  agent: "AI agent",
  classifier: "Built-in analysis",
};
