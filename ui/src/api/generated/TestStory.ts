// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { StoryEntry } from "./StoryEntry";
import type { TestName } from "./TestName";
import type { TestSummary } from "./TestSummary";

export type TestStory = { test: TestSummary, 
/**
 * Newest first.
 */
results: Array<StoryEntry>, 
/**
 * The names that it had before, whose results are part of its story.
 */
earlier_names: Array<TestName>, 
/**
 * Tests that went away as this one appeared, most alike first.
 */
likely_earlier_names: Array<TestName>, };
