//! Shareable reports as HTML, Markdown, JSON and CSV.
