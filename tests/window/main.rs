//! Tests of the real window, driven through WebKitWebDriver on a display of their own. See docs/window.md.

#![cfg(target_os = "linux")]

mod harness;
mod shell;
mod team;
