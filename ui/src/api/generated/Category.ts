// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.

/**
 * What a failure looks like, in the order in which the category rules run.
 */
export type Category = "likely_flaky" | "likely_environment_issue" | "likely_test_script_issue" | "likely_product_defect" | "likely_test_data_issue" | "unknown";
