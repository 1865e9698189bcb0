//! What the project has connected: its OpenAPI file and its git repository.

use faultline_agent::Reading;
use faultline_analysis::mask_secrets;
use faultline_model::{AnalysisSettings, Place, RunId, attribute};
use gix::{ObjectId, Tree};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::result::page;
use super::{ProjectTools, Tool};
use crate::analyse::{Commits, find_commit, open_repository, read_specification, unreadable_repository};
use crate::{Error, Result, history, settings};

const COMMITS: usize = 30;
const FILES_OF_A_COMMIT: usize = 8;
const CANDIDATE_FILES: usize = 10;
const LARGEST_FILE: usize = 2 << 20;
/// What these hold is secret whatever it is called.
const KEY_FILES: [&str; 4] = [".env", ".key", ".pem", ".tfvars"];
/// Keys of an OpenAPI description that only lead to what matters.
const SCAFFOLDING: [&str; 5] = ["content", "application/json", "schema", "properties", "allOf"];
const DEEPEST_SCHEMA: usize = 16;

/// The product's OpenAPI description: the list of its paths, or all that it says of one.
#[derive(Deserialize, JsonSchema)]
pub struct ApiSpecification {
    /// A path as the list spells it, such as /orders/{id}. Any other text filters the list.
    path: Option<String>,
}

/// The commits between two runs, newest first, with the files that they changed.
#[derive(Deserialize, JsonSchema)]
pub struct CommitsTool {
    /// The earlier run's number, such as the test's last pass. By default the comparable run before.
    since_run: Option<RunId>,
    /// The later run's number. By default the one in hand, or the latest.
    run: Option<RunId>,
}

/// Reads a file of the test code or the product from the git repository, as of a run's commit.
#[derive(Deserialize, JsonSchema)]
pub struct ReadSource {
    /// The file's path or the end of it, such as a trace gives.
    path: String,
    /// A commit's hex digits, to read the file as it was then.
    commit: Option<String>,
    /// From 1.
    from_line: Option<usize>,
    /// Gives only the lines that hold these characters.
    containing: Option<String>,
}

fn connected<T>(tools: &ProjectTools, what: &str, pick: impl Fn(AnalysisSettings) -> Option<T>) -> Result<T> {
    let settings = tools.app.read(|store| settings::analysis(store, tools.project))?;
    pick(settings).ok_or_else(|| Error::BadInput(format!("this project has no {what}")))
}

impl Tool for ApiSpecification {
    fn read(self, tools: &ProjectTools, out: &mut Reading) -> Result<()> {
        let file = connected(tools, "OpenAPI file", |settings| settings.openapi_file)?;
        let specification = read_specification(&file).map_err(Error::BadInput)?;
        let (document, wanted) = (specification.document(), self.path.unwrap_or_default());
        let place = |path: &str| Place::Outside { name: format!("the specification of {path}") };
        if let Some(item) = document["paths"].get(&wanted) {
            out.heading(format!("The specification of {wanted}"));
            let mut show = |line: String| {
                out.fact(line, place(&wanted));
                out.room() > 0
            };
            outline(document, item, &mut Vec::new(), 0, &mut show);
            return Ok(());
        }
        for (path, item) in
            document["paths"].as_object().into_iter().flatten().filter(|(path, _)| path.contains(&wanted))
        {
            let methods = item.as_object().into_iter().flatten().filter(|(_, operation)| operation.is_object());
            out.fact(
                format!("{path}: {}", Vec::from_iter(methods.map(|(method, _)| method.as_str())).join(", ")),
                place(path),
            );
        }
        Ok(())
    }
}

/// One line for each object, such as `get.responses.200.total: type=number, minimum=0`, so that a line quoted alone
/// says what it is about. Stops once `show` returns false, because references can multiply.
fn outline(
    document: &Value,
    value: &Value,
    trail: &mut Vec<String>,
    depth: usize,
    show: &mut dyn FnMut(String) -> bool,
) -> bool {
    let value = value["$ref"].as_str().and_then(|to| document.pointer(to.trim_start_matches('#'))).unwrap_or(value);
    let members: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), field)).collect(),
        Value::Array(items) => {
            items.iter().map(|item| (item["name"].as_str().unwrap_or_default().to_owned(), item)).collect()
        }
        _ => Vec::new(),
    };
    let is_flat =
        |value: &Value| !value.is_object() && value.as_array().is_none_or(|items| !items.iter().any(Value::is_object));
    let (flat, nested): (Vec<_>, Vec<_>) = members.into_iter().partition(|(_, member)| is_flat(member));
    let said = Vec::from_iter(flat.iter().map(|(key, member)| format!("{key}={member}"))).join(", ");
    let named = trail.iter().filter(|key| !key.is_empty() && !SCAFFOLDING.contains(&key.as_str()));
    let name = Vec::from_iter(named.map(String::as_str)).join(".");
    if depth == DEEPEST_SCHEMA {
        return show(format!("{name}: goes deeper"));
    }
    (flat.is_empty() || show(format!("{name}: {said}")))
        && nested.into_iter().all(|(key, member)| {
            trail.push(key);
            let goes_on = outline(document, member, trail, depth + 1, show);
            trail.pop();
            goes_on
        })
}

impl Tool for CommitsTool {
    fn read(self, tools: &ProjectTools, out: &mut Reading) -> Result<()> {
        let repository = Commits::new(Some(connected(tools, "git repository", |settings| settings.repository)?));
        tools.app.read(|store| {
            let run = tools.run(store, self.run)?;
            let since = match self.since_run {
                Some(_) => tools.run(store, self.since_run)?,
                None => history::previous_comparable(store, &run)?
                    .ok_or_else(|| Error::no_such("comparable run before run", run.id))?,
            };
            let commits = repository.between(store, since.id, run.id).map_err(Error::BadInput)?;
            let span = format!("{} commits between run {} and run {}", commits.len(), since.id, run.id);
            out.fact(span, Place::Outside { name: "the git repository".into() });
            for commit in commits.iter().take(COMMITS) {
                let files = commit.files[..commit.files.len().min(FILES_OF_A_COMMIT)].join(", ");
                let line = format!("{:.10} {} ({} files: {files})", commit.id, commit.summary, commit.files.len());
                out.fact(line, Place::Outside { name: format!("commit {:.10}", commit.id) });
            }
            Ok(())
        })
    }
}

/// It reads from git's objects and never from the disk, so no path or link leads out of what was committed.
impl Tool for ReadSource {
    fn read(self, tools: &ProjectTools, out: &mut Reading) -> Result<()> {
        let repository = open_repository(&connected(tools, "git repository", |settings| settings.repository)?)
            .map_err(Error::BadInput)?;
        let run = tools.app.read(|store| tools.run(store, None))?;
        let of_run = run.attributes.get(attribute::COMMIT).and_then(|hex| find_commit(&repository, hex).ok());
        let id = match (self.commit, of_run) {
            (Some(hex), _) => find_commit(&repository, &hex).map_err(Error::BadInput)?,
            (None, Some(id)) => id,
            (None, None) => repository.head_id().map_err(unreadable)?.detach(),
        };
        let tree = repository.find_commit(id).map_err(unreadable)?.tree().map_err(unreadable)?;
        let (wanted, mut found) =
            (format!("/{}", self.path.replace('\\', "/").trim_start_matches("./").trim_start_matches('/')), Vec::new());
        files_like(&tree, "/", &wanted, &mut found)?;
        if found.iter().any(|(path, _)| *path == wanted) {
            found.retain(|(path, _)| *path == wanted);
        }
        let [(path, blob)] = found.as_slice() else {
            out.heading(format!("{} committed files fit that path", found.len()));
            found.iter().take(CANDIDATE_FILES).for_each(|(path, _)| out.note(&path[1..]));
            return Ok(());
        };
        let (path, data) = (&path[1..], &repository.find_object(*blob).map_err(unreadable)?.data);
        let text = std::str::from_utf8(data).ok().filter(|text| text.len() <= LARGEST_FILE);
        let text = text.ok_or_else(|| Error::BadInput(format!("{path} is no text of up to 2 MB")))?;
        let name = format!("{path} at commit {:.10}", id.to_string());
        out.heading(&name);
        page(out, &mask_secrets(text), self.from_line, self.containing.as_deref(), |out, _, row| {
            out.fact(row, Place::Outside { name: name.clone() });
        });
        Ok(())
    }
}

/// The files whose path ends as `wanted` does, or that `wanted`, the path on a CI runner, ends with.
fn files_like(tree: &Tree<'_>, folder: &str, wanted: &str, found: &mut Vec<(String, ObjectId)>) -> Result<()> {
    for entry in tree.decode().map_err(unreadable)?.entries.iter().filter(|entry| !entry.filename.starts_with(b".")) {
        if entry.mode.is_tree() {
            files_like(
                &tree.repo().find_tree(entry.oid).map_err(unreadable)?,
                &format!("{folder}{}/", entry.filename),
                wanted,
                found,
            )?;
        } else if entry.mode.is_blob() && wanted.as_bytes().ends_with(entry.filename) {
            let path = format!("{folder}{}", entry.filename);
            if (path.ends_with(wanted) || wanted.ends_with(&path)) && !KEY_FILES.iter().any(|kind| path.ends_with(kind))
            {
                found.push((path, entry.oid.to_owned()));
            }
        }
    }
    Ok(())
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::Other(unreadable_repository(cause))
}
