//! The plain types that every part of Faultline shares.
