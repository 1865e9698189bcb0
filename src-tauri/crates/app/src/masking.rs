//! Keeps secrets out of all that leaves.
//!
//! A text may repeat a secret that only something else gives away, such as a parameter or a run's attribute. Those are
//! clues, and a text is masked together with them.

use std::collections::BTreeSet;

use faultline_analysis::{MASK, is_secret_name, mask_json, mask_secrets};
use faultline_model::{Attributes, Parameter, ProjectId, Run, RunId, Step, TestResult};
use faultline_store::{Result, Store};
use serde_json::Value;

/// The attributes that hold a secret, spelled so that the masking knows it.
pub fn clues<'a>(attributes: impl IntoIterator<Item = &'a Attributes>) -> Vec<String> {
    let clue = |(name, value): (&String, &String)| match is_secret_name(name) {
        true => Some(as_password(value)),
        false => (mask_secrets(value) != value.as_str()).then(|| value.clone()),
    };
    BTreeSet::from_iter(attributes.into_iter().flatten()).into_iter().filter_map(clue).collect()
}

/// From the attributes of all its runs.
pub fn project_clues(store: &Store, project: ProjectId) -> Result<Vec<String>> {
    Ok(clues(store.runs(project)?.iter().map(|run| &run.attributes)))
}

/// From the attributes of a run's tests, which keep the parameters that a test's name spells out.
pub fn test_clues(store: &Store, run: RunId) -> Result<Vec<String>> {
    let mut found = BTreeSet::new();
    store.for_each_detailed_result(
        run,
        |_| true,
        |_, result| {
            found.extend(clues([&result.attributes]));
            Ok(())
        },
    )?;
    Ok(Vec::from_iter(found))
}

fn as_password(value: &str) -> String {
    format!("password={value:?}")
}

/// Masks the texts together, so that a secret which one of them reveals is masked in all.
pub fn mask_together(texts: Vec<&mut String>) {
    mask_knowing(texts, Value::Null);
}

/// As [`mask_together`], and takes out the secrets that `context` gives away too.
pub fn mask_knowing(mut texts: Vec<&mut String>, context: Value) {
    texts.retain(|text| !text.is_empty());
    let taken = texts.iter_mut().map(|text| Value::String(std::mem::take(*text)));
    let mut document = Value::from_iter(taken.chain([context]));
    mask_json(&mut document);
    for (text, masked) in texts.into_iter().zip(document.as_array_mut().into_iter().flatten()) {
        if let Value::String(masked) = masked.take() {
            *text = masked;
        }
    }
}

/// Masks the results together with `others`, such as what a person wrote about them.
pub fn mask_results<'a>(results: impl IntoIterator<Item = &'a mut TestResult>, others: Vec<&'a mut String>) {
    let mut gathered = Gathered { texts: others, revealed: Vec::new() };
    results.into_iter().for_each(|result| gathered.result(result));
    gathered.mask();
}

pub fn mask_run(run: &mut Run) {
    let mut gathered = Gathered { texts: vec![&mut run.name], revealed: Vec::new() };
    run.attributes.iter_mut().for_each(|(name, value)| gathered.named(name, value));
    gathered.mask();
}

/// Only free text is gathered: masking a status or an id that equals a secret would make the result unreadable.
struct Gathered<'a> {
    texts: Vec<&'a mut String>,
    /// The values that their names gave away, spelled so that the masking knows them too.
    revealed: Vec<String>,
}

impl<'a> Gathered<'a> {
    fn mask(mut self) {
        mask_together(self.texts.into_iter().map(|text| &mut *text).chain(&mut self.revealed).collect());
    }

    fn named(&mut self, name: &str, value: &'a mut String) {
        if is_secret_name(name) {
            self.revealed.push(as_password(&std::mem::replace(value, MASK.into())));
        } else {
            self.texts.push(value);
        }
    }

    fn parameters(&mut self, parameters: &'a mut [Parameter]) {
        parameters.iter_mut().for_each(|Parameter { name, value }| self.named(name, value));
    }

    fn steps(&mut self, steps: &'a mut [Step]) {
        for step in steps {
            self.texts.extend([&mut step.name, &mut step.output]);
            self.texts.extend(step.attachments.iter_mut().map(|attachment| &mut attachment.name));
            self.parameters(&mut step.parameters);
            self.steps(&mut step.steps);
        }
    }

    fn result(&mut self, result: &'a mut TestResult) {
        self.texts.extend([&mut result.suite, &mut result.name].into_iter().chain(&mut result.description));
        self.texts
            .extend(result.links.iter_mut().flat_map(|link| [&mut link.name, &mut link.url]).chain(&mut result.tags));
        self.parameters(&mut result.parameters);
        result.attributes.iter_mut().for_each(|(name, value)| self.named(name, value));
        for attempt in &mut result.attempts {
            for failure in &mut attempt.failures {
                self.texts.extend([&mut failure.error_type, &mut failure.message, &mut failure.trace]);
                self.texts.extend(failure.expected.iter_mut().chain(&mut failure.actual));
            }
            self.texts.extend(attempt.logs.iter_mut().map(|log| &mut log.text));
            self.texts.extend(attempt.attachments.iter_mut().map(|attachment| &mut attachment.name));
            self.steps(&mut attempt.steps);
        }
    }
}
