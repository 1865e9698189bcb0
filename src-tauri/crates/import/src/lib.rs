//! Finds test reports and streams results out of them.
