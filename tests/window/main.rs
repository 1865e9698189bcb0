//! Tests of the real window, driven through WebKitWebDriver on a display of their own. See docs/window-development.md.

#![cfg(target_os = "linux")]

mod ai;
mod harness;
mod hostile;
mod importing;
mod screens;
mod shell;
mod summaries;
mod team;
mod triage;
