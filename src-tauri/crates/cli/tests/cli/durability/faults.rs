//! Kills and a full disk, at seeded points among the program's writes.

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::{fs, iter};

use super::{assert_sound, whole_runs, write_run};
use crate::support::{Faultline, stderr};

const IMPORT_KILLS: usize = 100;
const VERDICT_KILLS: usize = 60;
const MIGRATION_KILLS: usize = 40;

static FAILING_DISK: LazyLock<PathBuf> = LazyLock::new(|| {
    let library = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("failing_disk.so");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/durability/failing_disk.c");
    assert!(Command::new("cc").args(["-shared", "-fPIC", source, "-o"]).arg(&library).status().unwrap().success());
    library
});

fn with_fault(faultline: &Faultline, args: &[&str], fault: &str, at_write: u32) -> Output {
    faultline.command(args).env("LD_PRELOAD", &*FAILING_DISK).env(fault, at_write.to_string()).output().unwrap()
}

/// Whether the kill struck. Where it did not, the command came to its end, and succeeded.
fn killed(faultline: &Faultline, args: &[&str], at_write: u32) -> bool {
    let output = with_fault(faultline, args, "KILL_AT_WRITE", at_write);
    assert!(output.status.success() || output.status.signal() == Some(9), "{args:?}: {}", stderr(&output));
    !output.status.success()
}

/// Calls `attempt` with seeded points up to `writes` until `kills` of them have struck, and asserts that some came too late.
fn until_killed(kills: usize, writes: u32, mut attempt: impl FnMut(u32) -> bool) {
    let mut dice = fastrand::Rng::with_seed(kills as u64);
    let (mut struck, mut finished) = (0, 0);
    for at_write in iter::repeat_with(|| dice.u32(1..writes)).take(kills * 10) {
        *(if attempt(at_write) { &mut struck } else { &mut finished }) += 1;
        if struck == kills {
            break;
        }
    }
    assert_eq!(struck, kills);
    assert!(finished > 0, "no kill was aimed past the last write, so the end of the work went untested");
}

#[test]
fn a_killed_import_leaves_each_run_whole_or_absent() {
    let faultline = Faultline::new();
    faultline.json(&["import", &write_run(&faultline, 0)]);
    let (mut day, mut stored) = (1, 1);
    until_killed(IMPORT_KILLS, 200, |at_write| {
        let struck = killed(&faultline, &["import", &write_run(&faultline, day)], at_write);
        let now = whole_runs(&faultline);
        assert!(now == stored + 1 || (struck && now == stored), "{stored} runs became {now}");
        (day, stored) = (day + u32::from(now > stored), now);
        struck
    });
}

#[test]
fn every_acknowledged_verdict_survives_kills() {
    let faultline = Faultline::new();
    faultline.json(&["import", &write_run(&faultline, 0)]);
    let group = faultline.show("1").group("renews0");
    let (mut standing, mut number) = (None, 0);
    let mut acknowledged = Vec::new();
    until_killed(VERDICT_KILLS, 50, |at_write| {
        number += 1;
        let description = format!("verdict {number}.");
        let set = ["verdict", "set", &group, "--type", "product_bug", "--description", &description];
        let struck = killed(&faultline, &set, at_write);
        let now = faultline.show("1").verdict("renews0").map(str::to_owned);
        assert!(now.as_ref() == Some(&description) || (struck && now == standing), "{standing:?} became {now:?}");
        assert_sound(&faultline);
        standing = now;
        acknowledged.extend((!struck).then_some(description));
        struck
    });
    let trail = faultline.json(&["verdict", "log", &group]).to_string();
    assert!(acknowledged.iter().all(|description| trail.contains(description)), "{trail}");
}

#[test]
fn a_killed_migration_is_done_again() {
    until_killed(MIGRATION_KILLS, 180, |at_write| {
        let faultline = Faultline::new();
        let struck = killed(&faultline, &["runs"], at_write);
        faultline.json(&["import", &write_run(&faultline, 0)]);
        assert_eq!(whole_runs(&faultline), 1);
        struck
    });
}

#[test]
fn a_full_disk_is_named_and_changes_nothing() {
    let faultline = Faultline::new();
    faultline.json(&["import", &write_run(&faultline, 0)]);
    let before = faultline.show("1");
    let (run, group) = (write_run(&faultline, 1), before.group("renews0"));
    let verdict = ["verdict", "set", &group, "--type", "product_bug", "--description", "lost"];
    for (args, at_write) in
        [(&["import", &run][..], 1), (&["import", &run], 12), (&["import", &run], 20), (&verdict, 12)]
    {
        let output = with_fault(&faultline, args, "FULL_AT_WRITE", at_write);
        assert_eq!(output.status.code(), Some(3), "{args:?} at {at_write}");
        assert!(
            stderr(&output).contains("faultline.db cannot be written because the disk is full"),
            "{}",
            stderr(&output)
        );
        assert_eq!(whole_runs(&faultline), 1);
        assert_eq!(faultline.show("1").0, before.0);
    }
}

#[test]
fn a_read_only_folder_is_named_and_nothing_changes() {
    const NOBODY: u32 = 65534;
    let faultline = Faultline::new();
    faultline.json(&["import", &write_run(&faultline, 0)]);
    let (run, before) = (write_run(&faultline, 1), fs::read(faultline.db()).unwrap());
    // The superuser may write anywhere, and nobody else may be able to reach the build folder.
    fs::copy(env!("CARGO_BIN_EXE_faultline"), faultline.path("program")).unwrap();
    let mut import = Command::new(faultline.path("program"));
    import.args(["import", &run, "--db", "faultline.db"]).current_dir(faultline.path(""));
    let set_mode = |mode| fs::set_permissions(faultline.path(""), fs::Permissions::from_mode(mode)).unwrap();
    set_mode(0o555);
    if fs::write(faultline.path("probe"), "").is_ok() {
        import.uid(NOBODY);
    }
    let output = import.output().unwrap();
    set_mode(0o700);
    assert_eq!(output.status.code(), Some(3));
    assert!(
        stderr(&output).contains("faultline.db cannot be written because it or its folder is read-only"),
        "{}",
        stderr(&output)
    );
    assert!(fs::read(faultline.db()).unwrap() == before);
}
