// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Answer } from "./Answer";
import type { Evidence } from "./Evidence";
import type { Question } from "./Question";

export type Answered = { question: Question, answer: Answer, 
/**
 * In plain words. For Unknown, what is missing.
 */
reason: string, 
/**
 * Never empty for Yes and No.
 */
evidence?: Array<Evidence>, };
