"""A fresh copy of the service and one suite, with faults put in."""

import json
import os
import shutil
import subprocess
import tomllib
from collections.abc import Iterable
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
SAMPLES = SOURCE.parent
# Frameworks write their paths into reports, so everything runs from a neutral folder.
TOOLS = Path("/srv/ci/tools")
WORK = Path("/srv/ci/library")
FAULTS = tomllib.loads((SOURCE / "faults.toml").read_text())
CHROMIUM_ARGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
]


def run_suite(suite: Path, command: str, faults: Iterable[str], port: int, **variables: str) -> Path:
    """Runs a shell command in a copy of the suite and returns its `out` folder. Its console goes to `console.txt`."""
    folder = WORK / suite.name
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(suite, folder)
    shutil.copytree(SOURCE / "library", folder / "library", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(SOURCE / "screens.py", folder)
    (folder / "node_modules").symlink_to(TOOLS / "node_modules")
    (folder / "out").mkdir()
    for name in faults:
        if edit := FAULTS[name].get("edit"):
            path, old, new = edit
            text = (folder / path).read_text()
            if old not in text:
                raise ValueError(f"fault {name} no longer fits {path}")
            (folder / path).write_text(text.replace(old, new, 1))
    environment = {
        "PATH": f"{TOOLS}/venv/bin:{TOOLS}/node_modules/.bin:/usr/bin:/bin",
        "HOME": str(TOOLS),
        "LANG": "C.UTF-8",
        "BASE_URL": f"http://127.0.0.1:{port}",
        "LIBRARY_PORT": str(port),
        "CHROMIUM": shutil.which("chromium") or "",
        "CHROMEDRIVER": shutil.which("chromedriver") or "",
        "CHROMIUM_ARGS": json.dumps(CHROMIUM_ARGS),
        "ALLURE_NO_ANALYTICS": "1",
        "SE_OFFLINE": "true",
        "GOPROXY": "off",
        **variables,
    }
    with (
        (folder / "console.txt").open("w") as console,
        subprocess.Popen(
            ["python", "-m", "library"], cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as service,
    ):
        try:
            if not (service.stdout and service.stdout.readline()):
                raise RuntimeError(f"the library did not start on port {port}")
            subprocess.run(
                command, shell=True, cwd=folder, env=environment, stdout=console, stderr=console, check=False
            )
        finally:
            service.terminate()
    return folder / "out"
