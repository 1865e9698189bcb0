"""The real window, driven over WebDriver on a display of its own."""

import json
import os
import signal
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from .measure import Bench

# Resolves to the clock time of the frame that showed the last change to the page, once it has been still for a while.
SETTLED = """
const settled = () => new Promise((resolve) => {
    const now = () => performance.timeOrigin + performance.now();
    let painted, timer;
    const changed = () => requestAnimationFrame(() => setTimeout(() => {
        painted = now();
        clearTimeout(timer);
        timer = setTimeout(still, 700);
    }));
    const still = () => {
        if (!document.querySelector("main") || document.querySelector("[aria-busy=true]")) return;
        observer.disconnect();
        resolve(painted);
    };
    const observer = new MutationObserver(changed);
    observer.observe(document.documentElement, { childList: true, subtree: true, characterData: true });
    changed();
});
"""
CLICK = """
const target = document.querySelectorAll(arguments[0])[arguments[1]];
const clicked = performance.timeOrigin + performance.now(), painted = settled();
target.click();
return painted.then((at) => at - clicked);
"""
SCREENS = "nav li a"
GROUPS = "main [role=option]"


class Window:
    def __init__(self, address: str, binary: Path, database: Path) -> None:
        self.address = f"{address}/session"
        options = {"binary": str(binary), "args": ["--db", str(database)]}
        launched = time.time()
        session = self.post("", {"capabilities": {"alwaysMatch": {"webkitgtk:browserOptions": options}}})
        self.address += f"/{json.loads(session)['value']['sessionId']}"
        self.seconds_to_usable = float(self.script("return settled()")) / 1000 - launched

    def post(self, path: str, body: object) -> bytes:
        with build_opener(ProxyHandler({})).open(self.address + path, json.dumps(body).encode()) as response:
            return bytes(response.read())

    def script(self, body: str, *arguments: object) -> str:
        return str(json.loads(self.post("/execute/sync", {"script": SETTLED + body, "args": arguments}))["value"])

    def click(self, selector: str, index: int) -> float:
        return float(self.script(CLICK, selector, index)) / 1000


@contextmanager
def opened(bench: Bench, database: Path) -> Iterator[Window]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    home = str(bench.empty("home"))
    variables = {"TAURI_WEBVIEW_AUTOMATION": "true", "NO_AT_BRIDGE": "1", "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
    display = ["xvfb-run", "-a", "-s", "-screen 0 1920x1080x24", "dbus-run-session", "--"]
    command = [*display, "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    with subprocess.Popen(command, env=os.environ | variables, stderr=subprocess.DEVNULL, start_new_session=True) as driver:
        try:
            time.sleep(2)
            yield Window(f"http://127.0.0.1:{port}", bench.programs / "faultline-desktop", database)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


def times(bench: Bench, database: Path) -> dict[str, float]:
    """From the click to the frame that shows the last of what it brought: the median of three rounds."""
    with opened(bench, database) as window:
        titles = window.script(f"return [...document.querySelectorAll('{SCREENS}')].map((a) => a.innerText).join()").split(",")
        rounds = [[window.click(SCREENS, index) for index in reversed(range(len(titles)))][::-1] for _ in range(3)]
        window.click(SCREENS, titles.index("Triage"))
        return {
            "window: launch to usable": window.seconds_to_usable,
            **{f"window: {title}": median(clicks) for title, clicks in zip(titles, zip(*rounds))},
            "window: choose a group": median(window.click(GROUPS, index) for index in (1, 2, 3)),
        }
