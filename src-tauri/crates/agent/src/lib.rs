//! Model providers, the investigating agent and its tools.
