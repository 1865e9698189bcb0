#!/usr/bin/env python3
"""Replay a pass/fail history through `faultline risk`, and score its predictions.

The history is a `;`-separated file with the columns Name, Cycle and Verdict (1 for a failure), as RETECS publishes
them. Each cycle is predicted and then imported. A test is scored once it has two results. Where a cycle ran a test
more than once, its last result counts.
"""

import argparse
import csv
import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from itertools import groupby
from pathlib import Path
from xml.sax.saxutils import quoteattr

Predictions = list[tuple[float, bool]]
MOST_CALIBRATION_ERROR = 0.05


def cycles(history: Path) -> list[dict[str, bool]]:
    by_cycle: dict[int, dict[str, bool]] = defaultdict(dict)
    with history.open(encoding="utf-8-sig", newline="") as rows:
        for row in csv.DictReader(rows, delimiter=";"):
            by_cycle[int(row["Cycle"])][row["Name"]] = row["Verdict"] == "1"
    return [by_cycle[cycle] for cycle in sorted(by_cycle)]


def junit(number: int, cycle: dict[str, bool]) -> str:
    started = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(days=number)
    cases = "".join(
        f'<testcase classname="replay" name={quoteattr(name)}>{"<failure/>" if failed else ""}</testcase>'
        for name, failed in cycle.items()
    )
    return f'<testsuite name="replay" timestamp="{started.isoformat()}">{cases}</testsuite>'


def auc(predictions: Predictions) -> float:
    passes, failures, pairs = 0, 0, 0.0
    for _, tied in groupby(sorted(predictions), key=lambda prediction: prediction[0]):
        outcomes = [failed for _, failed in tied]
        pairs += outcomes.count(True) * (passes + outcomes.count(False) / 2)
        passes, failures = passes + outcomes.count(False), failures + outcomes.count(True)
    return pairs / (passes * failures)


def calibration_error(predictions: Predictions) -> float:
    """The mean gap between predicted and observed failure rates, over ten equal bands."""
    gaps = [0.0] * 10
    for probability, failed in predictions:
        gaps[min(int(probability * 10), 9)] += probability - failed
    return sum(map(abs, gaps)) / len(predictions)


def replay(program: Path, history: Path, folder: Path) -> tuple[Predictions, Predictions]:
    """Faultline's predictions, and those of the failure rate so far."""

    def faultline(*words: str) -> bytes:
        command = [str(program), *words, "--db", str(folder / "replay.db"), "--project", "replay", "--json"]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, cwd=folder).stdout

    model: Predictions = []
    baseline: Predictions = []
    past: dict[str, list[bool]] = defaultdict(list)
    for number, cycle in enumerate(cycles(history)):
        if scored := [name for name in cycle if len(past[name]) >= 2]:
            risks = {test["test"]: test["probability"] for test in json.loads(faultline("risk"))["tests"]}
            model += [(risks[f"replay > {name}"], cycle[name]) for name in scored]
            baseline += [(sum(past[name]) / len(past[name]), cycle[name]) for name in scored]
        (folder / "junit.xml").write_text(junit(number, cycle), encoding="utf-8")
        faultline("import", "junit.xml")
        for name, failed in cycle.items():
            past[name].append(failed)
    return model, baseline


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the built faultline")
    parser.add_argument("history", type=Path)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        model, baseline = replay(args.program.resolve(), args.history, Path(folder))
    error = calibration_error(model)
    print(f"{len(model)} predictions: AUC {auc(model):.3f}, calibration error {error:.3f}")
    print(f"failure rate so far: AUC {auc(baseline):.3f}, calibration error {calibration_error(baseline):.3f}")
    if auc(model) < auc(baseline) or error > MOST_CALIBRATION_ERROR:
        sys.exit("the risk model is below its targets")


if __name__ == "__main__":
    main()
