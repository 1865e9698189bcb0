"""Plays a history of runs from its story.toml and writes the truth about it.

A cause lists the runs that hold its fault, and a pattern for "test name, error". A failure belongs to the first cause
of its run that matches. A failure without a cause, or a fault without a failure, stops the script.
"""

import json
import re
import shutil
import tomllib
from collections.abc import Callable
from pathlib import Path

from .bench import FAULTS, run_suite
from .outcomes import READERS
from .publish import Files, collect, write, zipped

TYPES = {
    "product_defect": "product_bug",
    "test_script": "automation_issue",
    "test_data": "automation_issue",
    "flaky": "automation_issue",
    "environment": "system_issue",
    "follow_up": "follow_up_error",
}


def describe(cause: str, decidable: bool) -> dict[str, object]:
    kind = FAULTS[cause]["kind"]
    category = None if kind == "follow_up" else kind
    return {"type": TYPES[kind], "category": category, "decidable": decidable, "what": FAULTS[cause]["what"]}


def generate(suite: Path, target: Path, finish: Callable[[int, Files], Files] | None = None) -> None:
    story = tomllib.loads((suite / "story.toml").read_text())
    shutil.rmtree(target, ignore_errors=True)
    (target / "runs").mkdir(parents=True)
    tests: set[str] = set()
    flaky: set[str] = set()
    failures = []
    for number in range(1, story["runs"] + 1):
        run = f"{number:02}"
        active = {name: cause["match"] for name, cause in story["causes"].items() if number in cause["runs"]}
        settings = {"LIBRARY_DEBUG": str(int(story["debug"])), "LIBRARY_TODAY": f"2026-12-{run}"}
        files = collect(run_suite(suite, story["command"], active, story["port"], **settings))
        unseen = set(active)
        for test, error, passed_on_retry in READERS[story["reader"]](files):
            tests.add(test)
            if error is None:
                continue
            text = " ".join(f"{test} {error}".split())
            cause = next((name for name, pattern in active.items() if re.search(pattern, text)), None)
            if cause is None:
                raise ValueError(f"run {run}: no fault explains {text}")
            print(run, cause, text[:150], sep="\t")
            unseen.discard(cause)
            failures.append({"run": run, "test": test, "cause": cause, "passed_on_retry": passed_on_retry})
            if FAULTS[cause]["kind"] == "flaky":
                flaky.add(test)
        if unseen:
            raise ValueError(f"run {run}: nothing failed for {unseen}")
        files = finish(number, files) if finish else files
        if story.get("zip"):
            (target / "runs" / f"{run}.zip").write_bytes(zipped(files))
        else:
            write(files, target / "runs" / run)
    truth = {
        "framework": story["framework"],
        "causes": {name: describe(name, cause["decidable"]) for name, cause in story["causes"].items()},
        "failures": failures,
        "flaky_tests": sorted(flaky),
        "tests": sorted(tests),
    }
    (target / "truth.json").write_text(json.dumps(truth, indent=1) + "\n")
