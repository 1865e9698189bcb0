//! Markdown for a pull-request comment or an issue.

use crate::document::run_facts;
use crate::wording::{count, date, plural, whole_percent};
use crate::{BugReport, GroupEvidence, GroupReport, Report};

/// GitHub refuses a comment of more than 65,536 characters.
const LONGEST_COMMENT: usize = 60_000;
const SHOWN_GROUPS: usize = 15;
const SHOWN_TESTS: usize = 5;
const LONGEST_LINE: usize = 300;

pub fn markdown(report: &Report) -> String {
    let brief = &report.brief;
    let mark = if brief.failures > 0 {
        "❌"
    } else if brief.run.incomplete || brief.pass_rate.is_none() {
        "⚠️"
    } else {
        "✅"
    };
    let mut parts = vec![format!("## {mark} {}: {}", text(&report.project), report.subject())];
    parts.push(text(&report.facts().join(" · ")));
    parts.extend((!report.is_period).then(|| format!("**{}**", brief.headline)));
    parts.push(list(report.bullets.iter().cloned()));
    if !brief.actions.is_empty() {
        let rows = brief.actions.iter().map(|action| {
            format!(
                "| {} | {} | {} | {} |",
                action.title,
                action.group,
                code(&action.headline).replace('|', "\\|"),
                action.gain
            )
        });
        parts.push(format!(
            "### What to do first\n\n| Action | Group | Error | Gain |\n|---|---|---|---|\n{}",
            Vec::from_iter(rows).join("\n")
        ));
    }
    let ending = unsteady_tests(report);
    let mut room = LONGEST_COMMENT.saturating_sub(parts.iter().chain(&ending).map(String::len).sum());
    let fits = |group: &String| room.checked_sub(group.len()).map(|left| room = left).is_some();
    let groups = Vec::from_iter(report.groups.iter().take(SHOWN_GROUPS).map(folded_group).take_while(fits));
    let unlisted = report.group_count - groups.len() as u32;
    parts.extend((!groups.is_empty()).then(|| format!("### Groups in run {}", brief.run.id)));
    parts.extend(groups);
    parts.extend(
        (unlisted > 0)
            .then(|| format!("Left out: {}. The JSON export lists every one.", plural(unlisted, "smaller group"))),
    );
    parts.extend(ending);
    parts.push(format!(
        "<sub>Made by Faultline. Secrets are {}masked.</sub>\n",
        if report.secrets_masked { "" } else { "not " }
    ));
    parts.join("\n\n")
}

pub fn bug_report(BugReport { project, run, group }: &BugReport) -> String {
    let mut parts = vec![format!("## {}", text(&group.headline))];
    parts.push(format!("**{}** · {}", group.analysis.defect_type.label(), group.provenance()));
    parts.extend(description(group));
    let mut facts = vec![format!("Seen in {}, run {} ({})", text(project), run.id, text(&run_facts(run).join(", ")))];
    facts.extend(group.detail.iter().filter(|detail| detail.runs > 1).map(|detail| {
        format!(
            "First seen in run {} on {}; in {} so far",
            detail.first_seen.run,
            date(detail.first_seen.at),
            plural(detail.runs, "run")
        )
    }));
    facts.extend(group.caused_by.map(|cause| format!("Follows from group {cause}")));
    parts.push(list(facts));
    parts.push(format!("### Tests: {}\n\n{}", group.size(), members(group, group.tests.len())));
    if let Some(detail) = &group.detail {
        let steps = (1..).zip(&detail.steps).map(|(number, step)| format!("{number}. {}", code(step)));
        let sections = [
            ("Steps", Vec::from_iter(steps).join("\n")),
            ("Error", format!("In {}:\n\n{}", code(&detail.test), block(&detail.error))),
            ("Evidence", evidence(detail)),
            ("Still missing", list(detail.missing.iter().map(|missing| text(missing)))),
            ("Suspect commits", list(detail.suspect_commits.iter().map(|commit| code(commit)))),
        ];
        let filled = sections.iter().filter(|(_, body)| !body.is_empty());
        parts.extend(filled.map(|(heading, body)| format!("### {heading}\n\n{body}")));
    }
    parts.join("\n\n") + "\n"
}

fn folded_group(group: &GroupReport) -> String {
    let (label, state) = (group.analysis.defect_type.label(), group.state.label().to_lowercase());
    let mut parts =
        vec![format!("<details><summary><b>{label}</b>: group {}, {}, {state}</summary>", group.group, group.size())];
    parts.extend(description(group));
    parts.push(block(group.detail.as_ref().map_or(&group.headline, |detail| &detail.error)));
    parts.extend(group.detail.as_ref().map(evidence).filter(|evidence| !evidence.is_empty()));
    parts.extend(["Tests:".into(), members(group, SHOWN_TESTS), "</details>".into()]);
    parts.join("\n\n")
}

fn unsteady_tests(report: &Report) -> Vec<String> {
    let flaky = report
        .flaky
        .tests
        .iter()
        .take(SHOWN_TESTS)
        .map(|entry| format!("{}: score {:.2}", code(&entry.test), entry.flakiness.score));
    let quarantined = report.quarantined.tests.iter().take(SHOWN_TESTS).filter_map(|entry| {
        let quarantine = entry.quarantine.as_ref()?;
        let until = if quarantine.expired { "expired" } else { "until" };
        Some(format!("{}: {} ({until} {})", code(&entry.test), text(&quarantine.reason), date(quarantine.until)))
    });
    let risky = report
        .risk
        .tests
        .iter()
        .take(SHOWN_TESTS)
        .map(|risk| format!("{}: {}", code(&risk.test), whole_percent(risk.probability)));
    let sections = [
        ("Flakiest tests", list(flaky)),
        ("In quarantine", list(quarantined)),
        ("Likeliest to fail next", list(risky)),
    ];
    let filled = sections.iter().filter(|(_, items)| !items.is_empty());
    filled.map(|(heading, items)| format!("<details><summary>{heading}</summary>\n\n{items}\n\n</details>")).collect()
}

fn description(group: &GroupReport) -> impl Iterator<Item = String> {
    let description = Some(&group.analysis.description).filter(|description| !description.is_empty());
    let ticket = group.analysis.link.iter().map(|link| format!("Ticket: {}", code(link)));
    description.map(|description| text(description)).into_iter().chain(ticket)
}

fn members(group: &GroupReport, shown: usize) -> String {
    let tests = group.tests.iter().take(shown).map(|member| {
        let notes = [(member.passed_on_retry, " (passed on retry)"), (member.quarantined, " (in quarantine)")];
        code(&member.test) + &String::from_iter(notes.iter().filter(|(holds, _)| *holds).map(|(_, note)| *note))
    });
    let more = group.unlisted_tests() + group.tests.len().saturating_sub(shown) as u32;
    list(tests.chain((more > 0).then(|| format!("and {} more", count(more)))))
}

fn evidence(detail: &GroupEvidence) -> String {
    list(detail.explanation.iter().map(|claim| {
        let quotes = claim.evidence.iter().filter(|evidence| !evidence.quote.is_empty());
        text(&claim.text) + &String::from_iter(quotes.map(|evidence| format!("\n  - {}", code(&evidence.quote))))
    }))
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(items.into_iter().map(|item| format!("- {item}"))).join("\n")
}

fn one_line(untrusted: &str, longest: usize) -> String {
    let line = untrusted.trim().replace(char::is_control, " ");
    if line.len() > longest { format!("{}…", &line[..line.floor_char_boundary(longest)]) } else { line }
}

/// Prose that makes no markup. A word that a forge would turn into a link or a mention goes in as code.
pub fn text(untrusted: &str) -> String {
    let word = |word: &str| {
        if word.contains(['@', '#']) || word.contains("://") || word.contains("www.") {
            return code(word);
        }
        let escaped = |letter: char| "\\`*_[]<>|~&$".contains(letter).then_some('\\').into_iter().chain([letter]);
        word.chars().flat_map(escaped).collect()
    };
    let line = Vec::from_iter(one_line(untrusted, LONGEST_LINE * 4).split(' ').map(word)).join(" ");
    // GitLab runs a line that begins with a slash as a command.
    if line.starts_with(['-', '+', '=', '/']) { format!("\\{line}") } else { line }
}

/// More backticks in a row than `content` has.
fn fence(content: &str, at_least: usize) -> String {
    let longest = content.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(at_least.max(longest + 1))
}

fn code(untrusted: &str) -> String {
    let line = one_line(untrusted, LONGEST_LINE);
    let (fence, padding) = (fence(&line, 1), if line.contains('`') || line.is_empty() { " " } else { "" });
    format!("{fence}{padding}{line}{padding}{fence}")
}

fn block(untrusted: &str) -> String {
    let lines = untrusted.replace(|letter: char| letter.is_control() && letter != '\n' && letter != '\t', "");
    let fence = fence(&lines, 3);
    format!("{fence}text\n{lines}\n{fence}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn report_text_makes_no_markup() {
        assert_eq!(text("<img src=x> [a](b) @team\n# hi"), "\\<img src=x\\> \\[a\\](b) `@team` `#` hi");
        assert_eq!(text("/close"), "\\/close");
        assert_eq!(code("a `b` c"), "`` a `b` c ``");
        assert_eq!(block("```\nout"), "````text\n```\nout\n````");
    }
}
