"""The real window, driven over WebDriver on a display of its own."""

import json
import os
import signal
import socket
import subprocess
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from .measure import Bench, duration, typical

# Once the page has been still for a while, resolves to the clock times of its last change and of the frame that showed it.
SETTLED = """
const settled = () => new Promise((resolve) => {
    const now = () => performance.timeOrigin + performance.now();
    let filled, painted, timer;
    const changed = () => {
        const change = (filled = now());
        clearTimeout(timer);
        requestAnimationFrame(() => setTimeout(() => {
            if (change !== filled) return;
            painted = now();
            clearTimeout(timer);
            timer = setTimeout(still, 700);
        }));
    };
    const still = () => {
        if (!document.querySelector("main") || document.querySelector("[aria-busy=true]")) return;
        observer.disconnect();
        resolve([filled, painted]);
    };
    const observer = new MutationObserver(changed);
    observer.observe(document.documentElement, { childList: true, subtree: true, characterData: true });
    changed();
});
"""
CLICK = """
const target = document.querySelectorAll(arguments[0])[arguments[1]];
const clicked = performance.timeOrigin + performance.now(), done = settled();
target.click();
return done.then((times) => times.map((at) => at - clicked).join());
"""
BUS = Path(__file__).parent.parent / "window/harness/bus.conf"
SCREENS = "nav li a"
GROUPS = "main [role=option]"


class Window:
    def __init__(self, address: str, binary: Path, database: Path) -> None:
        self.address = f"{address}/session"
        options = {"binary": str(binary), "args": ["--db", str(database)]}
        launched = time.time()
        session = self.post("", {"capabilities": {"alwaysMatch": {"webkitgtk:browserOptions": options}}})
        self.address += f"/{json.loads(session)['value']['sessionId']}"
        self.seconds_to_usable = float(self.script("return settled().then(([, painted]) => painted)")) / 1000 - launched

    def post(self, path: str, body: object) -> bytes:
        with build_opener(ProxyHandler({})).open(self.address + path, json.dumps(body).encode()) as response:
            return bytes(response.read())

    def script(self, body: str, *arguments: object) -> str:
        return str(json.loads(self.post("/execute/sync", {"script": SETTLED + body, "args": arguments}))["value"])

    def click(self, selector: str, index: int) -> list[float]:
        """The seconds until the page was complete, and until it was painted."""
        return [float(milliseconds) / 1000 for milliseconds in self.script(CLICK, selector, index).split(",")]


@contextmanager
def opened(bench: Bench, database: Path) -> Iterator[Window]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    home = str(bench.empty("home"))
    variables = {"TAURI_WEBVIEW_AUTOMATION": "true", "NO_AT_BRIDGE": "1", "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
    display = ["xvfb-run", "-a", "-s", "-screen 0 1920x1080x24", "dbus-run-session", f"--config-file={BUS}", "--"]
    command = [*display, "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    with subprocess.Popen(command, env=os.environ | variables, stderr=subprocess.DEVNULL, start_new_session=True) as driver:
        try:
            time.sleep(2)
            yield Window(f"http://127.0.0.1:{port}", bench.programs / "faultline-desktop", database)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


def middle(clicks: Iterable[list[float]]) -> str:
    return ", ".join(duration(median(times)) for times in zip(*clicks))


def launch(bench: Bench, database: Path) -> float:
    with opened(bench, database) as window:
        return window.seconds_to_usable


def times(bench: Bench, database: Path) -> dict[str, str]:
    launching = typical(lambda: launch(bench, database), 3)
    with opened(bench, database) as window:
        listing = f"return [...document.querySelectorAll('{SCREENS}')].map((link) => link.innerText.trim()).join()"
        titles = window.script(listing).split(",")
        window.click(SCREENS, len(titles) - 1)
        rounds = [[window.click(SCREENS, index) for index in range(len(titles))] for _ in range(3)]
        window.click(SCREENS, titles.index("Triage"))
        return {
            "window: launch to usable": duration(launching),
            **{f"window: {title}": middle(clicks) for title, clicks in zip(titles, zip(*rounds))},
            "window: choose a group": middle(window.click(GROUPS, index) for index in (1, 2, 3)),
        }
