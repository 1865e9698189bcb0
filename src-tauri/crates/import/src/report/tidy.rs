//! What holds for every result, whatever its format.

use faultline_model::{Attempt, Failure, Parameter, Status, Step, TestResult};

use crate::limits;
use crate::syntax::text::{clean, strip_maimed_colours};

pub fn tidy(result: &mut TestResult) {
    if result.attempts.is_empty() {
        result.attempts.push(Attempt { status: Status::Skipped, ..Attempt::default() });
    }
    for name in [&mut result.suite, &mut result.name] {
        clean(name);
        if name.trim().len() < name.len() {
            *name = name.trim().to_owned();
        }
    }
    if result.name.is_empty() {
        result.name.push_str("(unnamed)");
    }
    let optional = [&mut result.variant, &mut result.file, &mut result.description, &mut result.owner];
    optional.into_iter().flatten().chain(&mut result.tags).chain(result.attributes.values_mut()).for_each(clean);
    result.links.iter_mut().flat_map(|link| [&mut link.name, &mut link.url]).for_each(clean);
    result.tags.sort();
    result.tags.dedup();
    tidy_parameters(&mut result.parameters);
    result.attempts.iter_mut().for_each(tidy_attempt);
}

fn tidy_attempt(attempt: &mut Attempt) {
    if attempt.status == Status::Failed && attempt.failures.is_empty() {
        attempt.failures.push(Failure::default());
    }
    for Failure { error_type, message, trace, expected, actual, .. } in &mut attempt.failures {
        [error_type, message, trace].into_iter().chain(expected).chain(actual).for_each(clean);
    }
    attempt.logs.retain_mut(|log| {
        strip_maimed_colours(&mut log.text);
        clean(&mut log.text);
        log.text.truncate(log.text.trim_end().len());
        log.text.drain(..log.text.len() - log.text.trim_start_matches('\n').len());
        !log.text.is_empty()
    });
    attempt.attachments.iter_mut().for_each(|attachment| clean(&mut attachment.name));
    tidy_steps(&mut attempt.steps, 1);
}

fn tidy_steps(steps: &mut Vec<Step>, depth: usize) {
    if depth == limits::STEP_NESTING {
        flatten(std::mem::take(steps), steps);
    }
    for step in steps {
        [&mut step.name, &mut step.output].into_iter().for_each(clean);
        step.attachments.iter_mut().for_each(|attachment| clean(&mut attachment.name));
        tidy_parameters(&mut step.parameters);
        tidy_steps(&mut step.steps, depth + 1);
    }
}

fn flatten(steps: Vec<Step>, flat: &mut Vec<Step>) {
    for mut step in steps {
        let inner = std::mem::take(&mut step.steps);
        flat.push(step);
        flatten(inner, flat);
    }
}

fn tidy_parameters(parameters: &mut [Parameter]) {
    parameters.iter_mut().flat_map(|parameter| [&mut parameter.name, &mut parameter.value]).for_each(clean);
}
