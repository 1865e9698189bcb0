use std::net::TcpListener;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{env, fs, thread};

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::key::Key;
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::desktop::ProcessGroup;
use super::{Desktop, eventually};

const AUDIT: &str = "
    document.documentElement.dataset.theme = arguments[0];
    return axe.run({ resultTypes: ['violations'], preload: false }).then(({ violations }) => violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`)))";

/// The running app. Whatever looks for something on the page waits until it is there.
pub struct Window<'a> {
    client: Client,
    runtime: Runtime,
    _driver: ProcessGroup,
    desktop: &'a Desktop,
}

impl<'a> Window<'a> {
    pub(super) fn open(desktop: &'a Desktop, paths: &[&Path]) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let driver = ProcessGroup::spawn(
            desktop
                .command("WebKitWebDriver")
                .args(["--host=127.0.0.1", &format!("--port={}", address.port())])
                .env("TAURI_WEBVIEW_AUTOMATION", "true")
                .stderr(Stdio::null()),
        );
        let database = desktop.database();
        let arguments = [paths, &[Path::new("--db"), &database]].concat();
        let options = json!({ "binary": env!("CARGO_BIN_EXE_faultline-desktop"), "args": arguments });
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities([("webkitgtk:browserOptions".to_owned(), options)].into_iter().collect());

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let url = format!("http://{address}");
        let client = eventually(|| runtime.block_on(builder.connect(&url)).map_err(|error| error.to_string()));
        let window = Self { client, runtime, _driver: driver, desktop };
        window.see("main", "");
        window
    }

    /// Runs a function body in the page. It may return a promise.
    #[track_caller]
    pub fn script(&self, body: &str, arguments: &[Value]) -> Value {
        self.runtime.block_on(self.client.execute(body, arguments.to_vec())).unwrap()
    }

    /// The text of each element that matches now.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let script = "return [...document.querySelectorAll(arguments[0])].map((element) => element.innerText ?? element.textContent)";
        serde_json::from_value(self.script(script, &[selector.into()])).unwrap()
    }

    /// Waits for an element that contains `text`, and returns all its text.
    #[track_caller]
    pub fn see(&self, selector: &str, text: &str) -> String {
        eventually(|| {
            let texts = self.texts(selector);
            let found = texts.iter().find(|shown| shown.contains(text)).cloned();
            found.ok_or_else(|| format!("no {selector} shows {text:?} among {texts:?} on {:?}", self.texts("body")))
        })
    }

    #[track_caller]
    pub fn see_no(&self, selector: &str) {
        eventually(|| match self.texts(selector) {
            texts if texts.is_empty() => Ok(()),
            texts => Err(format!("{selector} is still there: {texts:?}")),
        });
    }

    /// Clicks, with the mouse, the first element whose text or label contains `text`.
    #[track_caller]
    pub fn click(&self, selector: &str, text: &str) {
        let script = "return [...document.querySelectorAll(arguments[0])].findIndex((element) =>
            `${element.textContent} ${element.getAttribute('aria-label')}`.includes(arguments[1]))";
        eventually(|| {
            let index = self.script(script, &[selector.into(), text.into()]).as_u64();
            let elements = self.runtime.block_on(self.client.find_all(fantoccini::Locator::Css(selector))).unwrap();
            let element = index.and_then(|index| elements.get(index as usize));
            let element = element.ok_or_else(|| format!("no {selector} to click shows {text:?}"))?;
            self.runtime.block_on(element.click()).map_err(|error| error.to_string())
        });
    }

    /// Presses keys one after another, spelled as commands spell them: `g t`, `mod+k`, `shift+m`, `enter`.
    pub fn press(&self, keys: &str) {
        let key = |name: &str| match name {
            "mod" => Key::Control.into(),
            "shift" => Key::Shift.into(),
            "enter" => Key::Enter.into(),
            "escape" => Key::Escape.into(),
            "tab" => Key::Tab.into(),
            "down" => Key::Down.into(),
            "left" => Key::Left.into(),
            "end" => Key::End.into(),
            _ => name.parse().unwrap(),
        };
        self.strike(keys.split(' ').map(|chord| chord.split('+').map(key).collect()));
    }

    /// Types into whatever has the focus.
    pub fn write(&self, text: &str) {
        self.strike(text.chars().map(|character| vec![character]));
    }

    fn strike(&self, chords: impl Iterator<Item = Vec<char>>) {
        let mut actions = KeyActions::new("keyboard".into());
        for chord in chords {
            actions = chord.iter().fold(actions, |actions, &value| actions.then(KeyAction::Down { value }));
            actions = chord.iter().rfold(actions, |actions, &value| actions.then(KeyAction::Up { value }));
        }
        self.runtime.block_on(self.client.perform_actions(actions)).unwrap();
    }

    /// Runs a command from the palette.
    pub fn command(&self, title: &str) {
        self.press("mod+k");
        self.see("dialog [role=option]", "");
        self.write(title);
        self.see("dialog [aria-selected=true]", title);
        self.press("enter");
    }

    /// Fails if axe-core finds anything serious on the page as it is now, in either theme. With `FAULTLINE_SCREENSHOTS`
    /// set to a folder, it also saves a picture of each there.
    #[track_caller]
    pub fn audit(&self, name: &str) {
        self.see_no("[aria-busy=true]");
        if self.script("return !window.axe", &[]) == true {
            let axe = concat!(env!("CARGO_MANIFEST_DIR"), "/ui/node_modules/axe-core/axe.min.js");
            self.script(&fs::read_to_string(axe).unwrap(), &[]);
        }
        for theme in ["dark", "light"] {
            let violations = self.script(AUDIT, &[theme.into()]);
            if let Some(folder) = env::var_os("FAULTLINE_SCREENSHOTS") {
                thread::sleep(Duration::from_millis(200));
                let picture = self.runtime.block_on(self.client.screenshot()).unwrap();
                fs::write(Path::new(&folder).join(format!("{name}-{theme}.png")), picture).unwrap();
            }
            assert_eq!(violations, json!([]), "on {name}, in the {theme} theme: {violations:#}");
        }
    }

    /// Answers the native file dialog of this title. With no window manager, keys go to what is under the pointer.
    pub fn choose_file(&self, title: &str, path: &Path) {
        let xdotool = |arguments: &[&str]| self.desktop.command("xdotool").args(arguments).output().unwrap().status;
        let find = ["search", "--onlyvisible", "--name", title];
        eventually(|| xdotool(&find).success().then_some(()).ok_or(format!("no dialog is titled {title:?}")));
        xdotool(&[&find[..], &["windowfocus", "--sync", "mousemove", "--window", "%1", "300", "300"]].concat());
        xdotool(&["sleep", "0.5", "key", "ctrl+l", "ctrl+a", "type", &path.display().to_string()]);
        eventually(|| {
            let open =
                xdotool(&find).success() && xdotool(&["sleep", "0.3", "key", "Return", "sleep", "0.5"]).success();
            if open { Err(format!("the dialog {title:?} stays open")) } else { Ok(()) }
        });
    }

    /// Drags `path` from another program's window and drops it on the app, with the real pointer.
    pub fn drop_path(&self, path: &Path) {
        let mut source = ProcessGroup::spawn(
            self.desktop.command("/usr/bin/python3").args(["-c", include_str!("drag_source.py")]).arg(path),
        );
        source.first_line();
        let pointer = |step: &str| {
            assert!(self.desktop.command("xdotool").args(step.split(' ')).status().unwrap().success());
            thread::sleep(Duration::from_millis(100));
        };
        for step in ["mousemove 1700 1050", "mousedown 1", "mousemove 1680 1040", "mousemove 1650 1020"] {
            pointer(step);
        }
        let mut x = 600;
        eventually(|| {
            x = 1210 - x;
            pointer(&format!("mousemove {x} 400"));
            self.texts(".drop-target").pop().ok_or_else(|| "the window never noticed the drag".to_owned())
        });
        pointer("mouseup 1");
        self.see_no(".drop-target");
    }
}
