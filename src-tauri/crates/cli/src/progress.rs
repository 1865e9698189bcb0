//! Spinners and bars, on standard error.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// On a terminal, shows that `work` is going on.
pub fn with_spinner<T>(message: &'static str, work: impl FnOnce() -> T) -> T {
    let spinner = ProgressBar::new_spinner().with_message(message).with_finish(ProgressFinish::AndClear);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    work()
}

/// On a terminal, shows how far `work` has got. It is handed what to tell how many `things` are done, and of how many.
pub fn with_bar<T>(things: &'static str, work: impl FnOnce(&dyn Fn(usize, usize)) -> T) -> T {
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(0).with_style(style).with_message(things).with_finish(ProgressFinish::AndClear);
    work(&|done, all| {
        bar.update(|state| {
            state.set_len(all as u64);
            state.set_pos(done as u64);
        });
    })
}

/// On a terminal, has `show` bring a progress bar up to date for as long as `work` takes.
pub fn while_showing<T>(
    bar: impl FnOnce() -> ProgressBar + Send,
    show: impl Fn(&ProgressBar) + Send,
    work: impl FnOnce() -> T,
) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    std::thread::scope(|scope| {
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            let bar = bar();
            while finished.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
                show(&bar);
            }
            bar.finish_and_clear();
        });
        work()
    })
}
