//! What the formats have in common: XML, JSON, HTML, text, times and the shape of an error.

pub mod failure;
pub mod html;
pub mod json;
pub mod lines;
pub mod text;
pub mod time;
pub mod xml;
