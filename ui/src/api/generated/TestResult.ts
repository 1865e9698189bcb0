// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { Attempt } from "./Attempt";
import type { Link } from "./Link";
import type { Parameter } from "./Parameter";

/**
 * One test in one run, with every attempt at it.
 */
export type TestResult = { 
/**
 * The class, file or chain of suites, as the report spells it.
 */
suite: string, name: string, 
/**
 * Those that tell one row of a parameterised test from another, unless `name` already shows them.
 */
parameters: Array<Parameter>, 
/**
 * The browser, device or runner project.
 */
variant: string | null, 
/**
 * A set-up, teardown or whole suite that failed outside any test. It is analysed and shown, but not counted.
 */
outside_tests: boolean, 
/**
 * Oldest first, and never empty.
 */
attempts: Array<Attempt>, 
/**
 * The source file of the test.
 */
file: string | null, description: string | null, owner: string | null, tags: Array<string>, links: Array<Link>, attributes: { [key in string]: string }, };
