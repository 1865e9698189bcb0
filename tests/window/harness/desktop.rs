use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use super::{Window, eventually};

const BUS_CONFIGURATION: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/harness/bus.conf");

/// A process and all that it starts, ended on drop.
pub struct ProcessGroup(Child);

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> Self {
        let child = command.process_group(0).stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
        Self(child.unwrap_or_else(|cause| panic!("{:?} did not start: {cause}", command.get_program())))
    }

    /// Waits for it.
    pub fn first_line(&mut self) -> String {
        let mut line = String::new();
        BufReader::new(self.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        assert!(!line.is_empty(), "a helper process ended before it was ready");
        line.trim().to_owned()
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        let _ = Command::new("sh").args(["-c", &format!("kill -TERM -{}", self.0.id())]).status();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    display: String,
    bus: String,
    _servers: [ProcessGroup; 2],
    home: TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        let home = TempDir::new().unwrap();
        let screen = ["-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"];
        let mut xvfb = ProcessGroup::spawn(Command::new("Xvfb").args(screen).stderr(Stdio::null()));
        let mut bus = ProcessGroup::spawn(
            Command::new("dbus-daemon")
                .args(["--nofork", "--print-address", "--config-file", BUS_CONFIGURATION])
                .stderr(Stdio::null()),
        );
        Self { display: format!(":{}", xvfb.first_line()), bus: bus.first_line(), _servers: [xvfb, bus], home }
    }

    /// A place for the test's own files.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn database(&self) -> PathBuf {
        self.path("faultline.db")
    }

    /// A program that runs on this desktop.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("DBUS_SESSION_BUS_ADDRESS", &self.bus);
        command.env("GDK_BACKEND", "x11").env("NO_AT_BRIDGE", "1").env("GSETTINGS_BACKEND", "memory");
        for folder in ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"] {
            command.env(folder, self.path(folder));
        }
        command
    }

    /// Starts the app on this desktop's database, with `paths` to import.
    pub fn open(&self, paths: &[&Path]) -> Window<'_> {
        // An earlier window that is still ending would be handed the launch, and the driver would wait for ever.
        eventually(|| {
            let list = ["--print-reply", "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames"];
            let names = self.command("dbus-send").args(list).output().unwrap().stdout;
            let is_free = !String::from_utf8_lossy(&names).contains("SingleInstance");
            is_free.then_some(()).ok_or_else(|| "an earlier window is still open".to_owned())
        });
        Window::open(self, paths)
    }
}
