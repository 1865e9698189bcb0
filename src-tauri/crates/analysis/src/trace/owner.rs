//! Whose code a frame is.

use faultline_model::{AnalysisSettings, LineKind, TestResult};

use super::frame::{Frame, Style};
use crate::text::{is_any, mentions, words};

const LIBRARY_ROOTS: &[&str] = &[
    "java",
    "javax",
    "jakarta",
    "jdk",
    "sun",
    "junit",
    "kotlin",
    "kotlinx",
    "scala",
    "groovy",
    "reactor",
    "okhttp3",
    "okio",
    "retrofit2",
    "feign",
    "cucumber",
    "android",
    "androidx",
    "dalvik",
    "akka",
    "redis",
    "oracle",
    "worker",
    "System",
    "Microsoft",
    "NUnit",
    "Xunit",
    "OpenQA",
    "Newtonsoft",
    "Npgsql",
    "Moq",
    "Castle",
    "FluentAssertions",
    "Shouldly",
    "RestSharp",
    "TechTalk",
    "Reqnroll",
    "Dapper",
    "StackExchange",
    "Polly",
    "MySql",
    "MongoDB",
    "Grpc",
];
const LIBRARY_PACKAGES: &[&str] = &[
    "org.junit.",
    "org.testng.",
    "org.springframework.",
    "org.hibernate.",
    "org.apache.",
    "org.eclipse.",
    "org.openqa.",
    "org.assertj.",
    "org.hamcrest.",
    "org.mockito.",
    "org.opentest4j.",
    "org.gradle.",
    "org.codehaus.",
    "org.h2.",
    "org.postgresql.",
    "org.sqlite.",
    "org.mariadb.",
    "org.jboss.",
    "org.glassfish.",
    "org.aspectj.",
    "org.awaitility.",
    "org.spockframework.",
    "org.testcontainers.",
    "org.json.",
    "com.sun.",
    "com.google.",
    "com.fasterxml.",
    "com.mysql.",
    "com.zaxxer.",
    "com.mongodb.",
    "com.microsoft.",
    "com.codeborne.",
    "com.intellij.",
    "com.intuit.karate.",
    "io.restassured.",
    "io.netty.",
    "io.cucumber.",
    "io.appium.",
    "io.qameta.",
    "io.grpc.",
    "io.vertx.",
    "io.quarkus.",
    "io.undertow.",
    "io.micrometer.",
    "net.bytebuddy.",
    "net.serenitybdd.",
];
const LIBRARY_PATHS: &[&str] = &[
    "node_modules",
    "site-packages",
    "dist-packages",
    "/lib/python",
    "\\Lib\\",
    "<frozen",
    "<string>",
    "/gems/",
    "/lib/ruby/",
    "vendor/",
    "/share/php/",
    "phar://",
    "/pkg/mod/",
    "/rustc/",
    "/.cargo/",
    "/.rustup/",
    "__cypress/runner",
    "cypress_runner",
    "/usr/local/go/",
    "/usr/lib/go",
    "/libexec/src/",
    "/hostedtoolcache/",
    "/src/runtime/",
    "/src/testing/",
    "/src/net/http/",
    "/src/reflect/",
    "_testmain.go",
    "<internal:",
];
const DOMAINS: &[&str] = &["com", "org", "net", "io", "de", "nl", "fr", "uk", "ch", "se", "eu", "dev", "app", "co"];
/// Hosts of many projects, so that a project's root is one level deeper.
const UMBRELLAS: &[&str] = &["org.apache.", "org.eclipse.", "com.google.", "com.github.", "io.github.", "uk.co."];
const TEST_FOLDERS: &[&str] = &[
    "test",
    "tests",
    "__tests__",
    "spec",
    "specs",
    "qa",
    "e2e",
    "it",
    "testing",
    "testutil",
    "testutils",
    "testsupport",
    "testdata",
    "testhelpers",
    "test-utils",
    "test_utils",
    "fixtures",
    "pageobjects",
    "page_objects",
    "page-objects",
    "steps",
    "stepdefs",
    "stepdefinitions",
    "step_definitions",
    "cypress",
    "automation",
    "junit",
    "__mocks__",
    "unittests",
    "integrationtests",
    "acceptance",
];
const TEST_WORDS: &[&str] = &["test", "tests", "spec", "specs", "it", "conftest", "cy", "steps", "fixture", "fixtures"];
/// A file of such a name beside the test's own file serves the tests.
const HELPER_WORDS: &[&str] = &[
    "client",
    "helper",
    "helpers",
    "util",
    "utils",
    "support",
    "common",
    "factories",
    "factory",
    "hooks",
    "world",
    "setup",
];
const PAGE_OBJECT_WORDS: &[&str] = &["page", "pages", "screen", "screens", "po"];
const SOURCE_FOLDERS: &[&str] = &["src", "lib", "app", "server", "pkg", "internal"];
const BROWSERS: &[&str] = &["chrom", "firefox", "webkit", "safari", "edge"];
/// A test that calls these drives the product from outside, so that all code in its own process is test code.
const DRIVERS: &[&str] =
    &["selenium", "io.restassured", "io.appium", "OpenQA", "laywright", "com.codeborne", "WebDriver", "webdriver"];

/// Tells product, test and library code apart by the project's settings, and failing that by the test's own place.
#[derive(Clone, Copy)]
pub struct Owners<'a> {
    settings: &'a AnalysisSettings,
    suite: &'a str,

    /// The package that the test shares with the product, such as `com.acme.`.
    root: Option<&'a str>,
    /// What code that is neither a library's nor plainly a test's is.
    unmarked: LineKind,
}

impl<'a> Owners<'a> {
    /// For a trace of the test's own process.
    pub fn of(result: &'a TestResult, trace: &str, settings: &'a AnalysisSettings) -> Self {
        let suite = result.suite.rsplit(' ').next().unwrap_or_default();
        let depth = if UMBRELLAS.iter().any(|umbrella| suite.starts_with(umbrella)) { 3 } else { 2 };
        let in_domain = suite.split_once('.').is_some_and(|(first, _)| DOMAINS.contains(&first));
        let root = suite.match_indices('.').nth(depth - 1).filter(|_| in_domain).map(|(at, _)| &suite[..=at]);
        let drives = DRIVERS.iter().any(|driver| memchr::memmem::find(trace.as_bytes(), driver.as_bytes()).is_some());
        let drives = drives || result.variant.as_deref().is_some_and(|variant| mentions(variant, BROWSERS));
        Self { settings, suite, root, unmarked: if drives { LineKind::Test } else { LineKind::Product } }
    }

    /// For a trace that a server or a page sent.
    pub fn elsewhere(self) -> Self {
        Self { root: None, unmarked: LineKind::Product, ..self }
    }

    /// The project does not say which code is the product's.
    pub fn are_inferred(&self) -> bool {
        self.settings.product_packages.is_empty()
    }

    /// Most lines of a JVM trace are a runner's frames, and their start is enough to tell.
    pub fn is_plainly_library(&self, line: &str) -> bool {
        let unset = self.settings.product_packages.is_empty() && self.settings.test_packages.is_empty();
        let foreign = |(frame, root): (&str, &str)| {
            !frame.starts_with(root) && ["org.", "java.", "jdk."].iter().any(|start| frame.starts_with(start))
        };
        unset && line.strip_prefix("\tat ").zip(self.root).is_some_and(foreign)
    }

    pub fn of_frame(&self, frame: &Frame<'_>) -> LineKind {
        let longest = |prefixes: &[String]| prefixes.iter().filter(|it| lies_under(frame, it)).map(String::len).max();
        match (longest(&self.settings.product_packages), longest(&self.settings.test_packages)) {
            (product, test @ Some(_)) if test >= product => LineKind::Test,
            // Unit tests often share the product's package.
            (Some(_), _) if !self.is_test(frame) => LineKind::Product,
            _ if self.is_library(frame) => LineKind::Library,
            _ if self.is_test(frame) => LineKind::Test,
            _ if frame.file.starts_with("http") => LineKind::Product,
            _ if !self.settings.product_packages.is_empty() => LineKind::Test,
            _ => self.unmarked,
        }
    }

    /// Whether `frame`, which nothing marks as test code, is a helper that lies beside the `test` that calls it.
    pub fn is_helper_beside(&self, frame: &Frame<'_>, test: &Frame<'_>) -> bool {
        if frame.style == Style::Qualified || !self.settings.product_packages.is_empty() {
            return false;
        }
        let folder = |frame: &Frame<'_>| frame.file[..frame.file.len() - frame.file_name().len()].to_owned();
        let (here, there) = (folder(frame), folder(test));
        let stem = frame.file_name().split('.').next().unwrap_or_default();
        (here == there || here.is_empty() != there.is_empty())
            && !frame.file.ends_with(".go")
            && !here.rsplit(['/', '\\']).take(3).any(|folder| is_any(folder, SOURCE_FOLDERS))
            && !test.file_name().contains(stem)
            && words::split(stem)
                .last()
                .is_some_and(|last| is_any(last, HELPER_WORDS) || is_any(last, PAGE_OBJECT_WORDS))
    }

    fn is_library(&self, frame: &Frame<'_>) -> bool {
        let Frame { function, file, .. } = *frame;
        if frame.style != Style::Qualified {
            return frame.line == 0
                || file.starts_with("node:")
                || (file.starts_with("internal/") && file.ends_with(".js"))
                || LIBRARY_PATHS.iter().any(|path| file.contains(path));
        }
        match self.root.filter(|_| function.starts_with(char::is_lowercase)) {
            Some(root) => !function.starts_with(root),
            None => {
                LIBRARY_ROOTS.contains(&function.split('.').next().unwrap_or_default())
                    || LIBRARY_PACKAGES.iter().any(|package| function.starts_with(package))
            }
        }
    }

    fn is_test(&self, frame: &Frame<'_>) -> bool {
        let marked = |name: &str| {
            let name = name.split('$').next().unwrap_or_default();
            words::split(name).last().is_some_and(|last| is_any(last, TEST_WORDS))
                || words::split(name).next().is_some_and(|first| is_any(first, &["test"]))
        };
        if frame.style == Style::Qualified {
            let mut owners = frame.function.rsplit('.').skip(1);
            return (self.suite.contains('.') && frame.function.starts_with(self.suite))
                || owners.clone().take(2).any(marked)
                || (owners.clone().nth(1).is_some_and(|package| is_any(package, &["pages", "screens"])))
                || owners.any(|package| is_any(package, TEST_FOLDERS));
        }
        let mut path = frame.file.rsplit(['/', '\\']);
        let (stem, ending) = path.next().and_then(|name| name.rsplit_once('.')).unwrap_or_default();
        let in_test_folder = path.take(3).any(|folder| is_any(folder, TEST_FOLDERS));
        ending == "feature"
            || marked(stem)
            || (in_test_folder && !frame.file.starts_with("http"))
            || frame.file.contains("__cypress/tests")
    }
}

/// `prefix` is a package, or folders of a path.
fn lies_under(frame: &Frame<'_>, prefix: &str) -> bool {
    let prefix = prefix.trim().trim_end_matches(['*', '.', '/', '\\']);
    let in_package = frame.function.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(['.', ':', '\\']));
    let as_folders = |text: &str| format!("/{}/", text.replace(['\\', '.'], "/").trim_matches('/'));
    in_package || (frame.style != Style::Qualified && as_folders(frame.file).contains(&as_folders(prefix)))
}
