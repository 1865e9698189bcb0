//! One line of a stack trace, in any language.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `at package.Class.method(…)`: the JVM and .NET. The name says whose code it is.
    Qualified,
    /// The file says whose code it is, and the innermost frame comes first.
    File,
    /// As `File`, with the innermost frame last.
    Python,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame<'a> {
    pub style: Style,
    /// Empty where the frame is anonymous.
    pub function: &'a str,
    pub file: &'a str,
    pub line: u32,
}

const SOURCE_ENDINGS: &[&str] = &[
    "py", "js", "mjs", "cjs", "jsx", "ts", "mts", "tsx", "vue", "go", "rb", "php", "rs", "feature", "dart", "ex",
    "exs", "swift", "cs", "cpp", "cc",
];

/// `before` is the line above, where Go and Rust put the function.
pub fn parse<'a>(line: &'a str, before: &'a str) -> Option<Frame<'a>> {
    let line = line.trim_ascii();
    // A trace may be quoted in a diff, a log or another test's message.
    let line = ["+ ", "E ", "❯ ", "| ", "# "].iter().find_map(|mark| line.strip_prefix(mark)).unwrap_or(line);
    let line = line.trim_ascii_start();
    if let Some(rest) = line.strip_prefix("at ") {
        return after_at(rest, before);
    }
    if let Some(rest) = line.strip_prefix("File \"") {
        let (file, rest) = rest.split_once("\", line ")?;
        let (number, function) = rest.split_once(", in ").unwrap_or((rest, ""));
        return Some(Frame { style: Style::Python, function, file, line: number.parse().ok()? });
    }
    if let Some(rest) = line.strip_prefix('#') {
        let (place, call) = rest.split_once(' ')?.1.split_once("): ")?;
        let (file, number) = place.rsplit_once('(')?;
        return Some(in_file(call.split('(').next()?, file, number.parse().ok()?));
    }
    if let Some(("thread", rest)) = line.split_once(' ') {
        let (file, number) = position(rest.rsplit([' ']).next()?.trim_end_matches(':'))?;
        return rest.contains(" panicked at ").then(|| in_file("", file, number));
    }
    starting_with_file(line.strip_prefix("from ").unwrap_or(line), before)
}

fn in_file<'a>(function: &'a str, file: &'a str, line: u32) -> Frame<'a> {
    Frame { style: Style::File, function, file, line }
}

/// `file:line` or `file:line:column`.
fn position(text: &str) -> Option<(&str, u32)> {
    let (file, last) = text.rsplit_once(':')?;
    let last = last.parse().ok()?;
    let with_column = file.rsplit_once(':').and_then(|(file, line)| Some((file, line.parse().ok()?)));
    Some(with_column.unwrap_or((file, last)))
}

fn after_at<'a>(text: &'a str, before: &'a str) -> Option<Frame<'a>> {
    let text = text.strip_prefix("async ").unwrap_or(text);
    let Some(open) = memchr::memchr(b'(', text.as_bytes()) else {
        let (file, line) = position(text.trim_end_matches([' ', '{', '"', ',']))?;
        let numbered = before.trim().split_once(": ").filter(|(number, _)| number.parse::<u32>().is_ok());
        return Some(in_file(numbered.map_or("", |(_, function)| function), file, line));
    };
    let (name, (inside, rest)) = (&text[..open], text[open + 1..].split_once(')')?);
    if let Some(function) = name.strip_suffix(' ') {
        let (file, line) = position(inside).unwrap_or((inside, 0));
        // Where V8 guesses a name, the one that the function was called by follows it.
        let function = function.rsplit(" [as ").next()?.trim_end_matches(']');
        let function =
            function.strip_prefix("Object.").map_or(function, |rest| rest.rsplit('.').next().unwrap_or(rest));
        return (line > 0 || !inside.contains(' ')).then(|| in_file(function, file, line));
    }
    let function = name.rsplit('/').next().filter(|function| function.contains('.') && !function.contains(' '))?;
    let place = rest.strip_prefix(" in ").and_then(|place| place.rsplit_once(":line ")).or(inside.rsplit_once(':'));
    let (file, line) = place.map_or(("", 0), |(file, line)| (file, line.parse().unwrap_or(0)));
    Some(Frame { style: Style::Qualified, function, file, line })
}

/// pytest, Ruby, Go, PHPUnit and Vitest.
fn starting_with_file<'a>(line: &'a str, before: &'a str) -> Option<Frame<'a>> {
    let line = line.strip_prefix("Error Trace:").map_or(line, str::trim_ascii_start);
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    let source = |text| {
        position(text).filter(|(file, _)| file.rsplit_once('.').is_some_and(|(_, end)| SOURCE_ENDINGS.contains(&end)))
    };
    let Some((file, number)) = source(first.trim_end_matches(":in").trim_end_matches(':')) else {
        let (file, number) = source(rest).filter(|_| !rest.contains(' ') && !first.ends_with(':'))?;
        return Some(in_file(first, file, number));
    };
    Some(if file.ends_with(".py") {
        Frame { style: Style::Python, function: rest.strip_prefix("in ").unwrap_or(""), file, line: number }
    } else if first.ends_with(":in") {
        in_file(rest.trim_start_matches(['`', '\'']).split('\'').next()?, file, number)
    } else if file.ends_with(".go") && !first.ends_with(':') {
        let call = before.trim().rsplit_once('(').map_or("", |(function, _)| function);
        in_file(call.rsplit('/').next()?, file, number)
    } else {
        in_file("", file, number)
    })
}

impl Frame<'_> {
    /// The same on every machine. `None` for anonymous and generated code.
    pub fn name(&self) -> Option<String> {
        const UNNAMED: &[&str] = &["<", "lambda$", "$$", "$Proxy", "block ", "{closure", ".func", "access$"];
        let constructor = self.function.ends_with("init>");
        if self.function.is_empty() || (!constructor && UNNAMED.iter().any(|mark| self.function.contains(mark))) {
            return None;
        }
        Some(match self.style {
            Style::Qualified => self.function.to_owned(),
            Style::File | Style::Python => format!("{} ({})", self.function, self.file_name()),
        })
    }

    /// The first word of the function's own name.
    pub fn verb(&self) -> &str {
        self.function.rsplit('.').next().and_then(|name| crate::text::words::split(name).next()).unwrap_or_default()
    }

    pub fn file_name(&self) -> &str {
        self.file.rsplit(['/', '\\']).next().unwrap_or_default()
    }
}
