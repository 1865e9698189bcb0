// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.
import type { PatternRule } from "./PatternRule";

/**
 * What a project tells the analysis.
 */
export type AnalysisSettings = { 
/**
 * The product's OpenAPI description, as JSON or YAML.
 */
openapi_file: string | null, 
/**
 * A git checkout of the product or its tests.
 */
repository: string | null, 
/**
 * Package or path prefixes. Where empty, they are inferred from the run.
 */
product_packages: Array<string>, test_packages: Array<string>, 
/**
 * Hosts and service names that are outside the product.
 */
dependencies: Array<string>, 
/**
 * The first that matches applies.
 */
rules: Array<PatternRule>, near_grouping: boolean, 
/**
 * The cosine, from 0 to 1, at which two messages are near.
 */
similarity_threshold: number, strip_line_numbers: boolean, };
