//! Tells a renamed element from a missing one, by the page that was captured.

use faultline_model::Evidence;

use super::Parts;
use super::names::{locator_words, lower_words};
use super::texts::Medium;
use crate::text::{after, first_line, mentions, quoted, words};

const TYPED_INTO: &[&str] = &["textbox", "searchbox", "combobox", "spinbutton"];
const CLICKED: &[&str] = &["button", "link", "checkbox", "radio", "tab", "menuitem"];
const CONTROL_TAGS: &[&str] = &["input", "button", "select", "textarea", "a "];

impl Parts<'_> {
    /// A control of the kind that the test wanted, with half the words of its locator but not the locator itself.
    pub(super) fn similar_element(&self, locator: &str) -> Option<Evidence> {
        self.texts.iter().find(|text| text.medium == Medium::Page)?;
        let sought = locator_words(locator);
        let name = quoted(locator).last().unwrap_or(locator).trim_start_matches(['#', '.']);
        let similar =
            |label: &str| !sought.is_empty() && 2 * words::shared(&sought, &lower_words(label)).count() >= sought.len();
        let action = first_line(self.message);
        let named_role = after(locator, &["role("]).and_then(|rest| quoted(rest).next());
        let roles = if mentions(action, &[".fill", ".type", ".select"]) {
            TYPED_INTO
        } else if mentions(action, &[".click", ".check"]) {
            CLICKED
        } else {
            &[]
        };

        let in_snapshot = |line: &str| {
            let (role, rest) = line.trim_start().strip_prefix("- ")?.split_once(' ')?;
            let fits = roles.contains(&role) && named_role.is_none_or(|named| named == role);
            quoted(rest).next().filter(|label| fits && similar(label)).map(|_| line.to_owned())
        };
        let in_html = |line: &str| {
            let tags = line.split('<').filter(|tag| CONTROL_TAGS.iter().any(|name| tag.starts_with(name)));
            let names = |tag: &&str| {
                [" id=", " name=", " data-testid="]
                    .iter()
                    .filter_map(|it| quoted(after(tag, &[it])?).next())
                    .any(similar)
            };
            tags.into_iter().find(names).map(|tag| format!("<{tag}"))
        };
        let mut pages = self
            .texts
            .iter()
            .filter(|text| text.medium == Medium::Page && !text.content.contains(&format!("\"{name}\"")));
        pages.find_map(|page| {
            let (number, found) =
                page.lines().find_map(|(number, line)| Some((number, in_snapshot(line).or_else(|| in_html(line))?)))?;
            Some(self.evidence(
                page.part.clone(),
                number,
                found.trim_start().trim_start_matches("- ").split(" [").next()?,
            ))
        })
    }
}
