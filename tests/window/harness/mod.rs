//! A [`Desktop`] is a private display, session bus and home folder. A [`Window`] is the app running on it.

mod desktop;
mod reports;
mod window;

pub use desktop::Desktop;
pub use reports::sample;
pub use window::Window;

use std::thread;
use std::time::{Duration, Instant};

/// Far beyond any real wait: it only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

/// Tries until `attempt` succeeds, and panics with its last complaint if it never does.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(complaint) => assert!(start.elapsed() < PATIENCE, "{complaint}"),
        }
        thread::sleep(Duration::from_millis(40));
    }
}
