//! Help, colour, completions and pipes.

use std::process::Stdio;

use crate::gate::OVERDUE;
use crate::support::*;

#[test]
fn every_command_has_examples_in_its_help_and_a_completion() {
    let faultline = Faultline::new();
    let (help, completions) = (faultline.text(&["--help"]), faultline.text(&["completions", "fish"]));
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands =
        Vec::from_iter(listed.filter_map(|line| line[2..].split(' ').next()).filter(|word| !word.is_empty()));
    assert!(commands.contains(&"gate"), "{help}");
    for command in commands.into_iter().filter(|command| *command != "help") {
        let help = faultline.text(&[command, "--help"]);
        let examples = help.split_once("Example").map_or("", |(_, examples)| examples);
        assert!(examples.contains(command), "{command} has no example");
        assert!(completions.contains(&format!("-a \"{command}\"")), "{command} is not completed");
    }
    assert!(!faultline.db().exists());
}

#[test]
fn colour_is_for_terminals_and_no_color_outranks_everything() {
    let faultline = Faultline::new();
    faultline.next_run(&[failed("renews", OVERDUE)]);
    let coloured = |variables: &[&str]| {
        let output = faultline.command(&["gate"]).envs(variables.iter().map(|name| (name, "1"))).output().unwrap();
        output.stdout.contains(&0x1b)
    };
    assert_eq!([&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]].map(coloured), [false, true, false]);
}

#[test]
fn a_closed_pipe_is_quiet_and_leaves_the_gates_status_alone() {
    let faultline = Faultline::new();
    faultline.next_run(&[failed("renews", OVERDUE)]);
    for (args, status) in [(&["show"][..], 0), (&["show", "--json"], 0), (&["completions", "bash"], 0), (&["gate"], 1)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = faultline.command(args).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), stderr(&output)), (Some(status), String::new()), "{args:?}");
    }
}
