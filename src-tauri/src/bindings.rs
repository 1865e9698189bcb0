//! Writes the TypeScript side of the command table: one file a type, the typed calls, and the vocabularies' labels.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use faultline_model::{Answer, Category, DefectType, GroupState, Outcome, Question, Source};
use ts_rs::{Config, TS, TypeVisitor};

use crate::events::HostEvent;

const HEADER: &str = "// Generated from the Rust types by `cargo test --workspace --bin faultline-desktop`.\n";

pub struct Bindings {
    config: Config,
    files: BTreeMap<PathBuf, String>,
    /// The types that the file being written names.
    imports: BTreeSet<String>,
    body: String,
}

impl Bindings {
    /// How TypeScript spells `T`.
    pub fn name<T: TS + 'static>(&mut self) -> String {
        Imports(self).visit::<T>();
        T::name(&self.config)
    }

    pub fn command<T: TS + 'static>(&mut self, name: &str, arguments: &[(&str, String)]) {
        let answer = self.name::<T>();
        let typed: Vec<_> = arguments.iter().map(|(name, kind)| format!("{name}: {kind}")).collect();
        let names: Vec<_> = arguments.iter().map(|(name, _)| *name).collect();
        let (function, typed, names) = (camel_case(name), typed.join(", "), names.join(", "));
        self.body += &format!("export const {function} = ({typed}) => call<{answer}>({{ {name}: {{ {names} }} }});\n");
    }

    fn labels<T: TS + Copy + 'static>(
        &mut self,
        words: &[T],
        code: fn(T) -> &'static str,
        label: fn(T) -> &'static str,
    ) {
        let name = self.name::<T>();
        let entries: String = words.iter().map(|&word| format!("  {}: {:?},\n", code(word), label(word))).collect();
        let constant = name[..1].to_lowercase() + &name[1..];
        self.body += &format!("export const {constant}Labels: Record<{name}, string> = {{\n{entries}}};\n");
    }

    fn finish_file(&mut self, name: &str, preamble: &str) {
        let imports = std::mem::take(&mut self.imports);
        let imports: String =
            imports.iter().map(|name| format!("import type {{ {name} }} from \"./{name}\";\n")).collect();
        self.files.insert(name.into(), format!("{HEADER}{preamble}{imports}\n{}", std::mem::take(&mut self.body)));
    }
}

/// Gives a file to each type that it reaches.
impl TypeVisitor for Bindings {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if let Some(path) = T::output_path().filter(|path| !self.files.contains_key(path)) {
            let text = T::export_to_string(&self.config).expect("a type with a path can be exported");
            let (_, declaration) = text.split_once('\n').expect("ts-rs starts with a line of its own");
            self.files.insert(path, format!("{HEADER}{declaration}"));
            T::visit_dependencies(self);
        }
    }
}

/// Collects the types that a type's spelling names.
struct Imports<'a>(&'a mut Bindings);

impl TypeVisitor for Imports<'_> {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_some() {
            self.0.imports.insert(T::ident(&self.0.config));
            self.0.visit::<T>();
        }
    }
}

fn camel_case(snake_case: &str) -> String {
    let mut words = snake_case.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}

fn generate() -> BTreeMap<PathBuf, String> {
    let config = Config::new().with_large_int("number");
    let mut bindings = Bindings { config, files: BTreeMap::new(), imports: BTreeSet::new(), body: String::new() };
    bindings.visit::<HostEvent>();
    bindings.visit::<Outcome>();

    crate::commands::describe(&mut bindings);
    bindings.finish_file("commands.ts", "import { call } from \"../tauri\";\n");

    bindings.labels(Answer::ALL, Answer::code, Answer::label);
    bindings.labels(Category::ALL, Category::code, Category::label);
    bindings.labels(DefectType::ALL, DefectType::code, DefectType::label);
    bindings.labels(GroupState::ALL, GroupState::code, GroupState::label);
    bindings.labels(Question::ALL, Question::code, Question::label);
    bindings.labels(Source::ALL, Source::code, Source::label);
    bindings.finish_file("labels.ts", "");

    let types = bindings.files.keys().filter_map(|path| path.file_stem()?.to_str());
    let types = types.filter(|name| name.starts_with(char::is_uppercase));
    bindings.body = types.map(|name| format!("export type {{ {name} }} from \"./{name}\";\n")).collect();
    bindings.finish_file("types.ts", "");
    bindings.files
}

#[test]
fn the_generated_typescript_is_current() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("ui/src/api/generated");
    let files = generate();
    let mut changed = Vec::new();
    for entry in fs::read_dir(&folder).unwrap() {
        let name = PathBuf::from(entry.unwrap().file_name());
        if !files.contains_key(&name) {
            fs::remove_file(folder.join(&name)).unwrap();
            changed.push(name);
        }
    }
    for (name, text) in files {
        let path = folder.join(&name);
        // Git may check files out with Windows line ends.
        if !fs::read_to_string(&path).is_ok_and(|old| old.lines().eq(text.lines())) {
            fs::write(path, text).unwrap();
            changed.push(name);
        }
    }
    assert!(changed.is_empty(), "these were out of date and are now rewritten, so commit them: {changed:?}");
}
