//! What the formats have in common: XML, JSON, text, times and the shape of an error.

pub mod failure;
pub mod json;
pub mod text;
pub mod time;
pub mod xml;
