"""Writes the imaginary suite's runs in each report format."""

import json
from collections.abc import Callable, Iterator
from datetime import datetime
from hashlib import md5
from itertools import groupby
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from .suite import Result, Shape, results, started


def by_suite(run: Iterator[Result]) -> Iterator[tuple[str, list[Result]]]:
    return ((suite, list(tests)) for suite, tests in groupby(run, lambda result: result.suite))


def junit(folder: Path, run: Iterator[Result], at: datetime) -> None:
    def case(test: Result) -> str:
        body = f"<system-out>{escape(test.log)}</system-out>" if test.log else ""
        if error := test.error:
            body = f'<failure type="{error.kind}" message={quoteattr(error.message)}>{escape(error.trace)}</failure>{body}'
        return f'<testcase name="{test.name}" classname="{test.suite}" time="{test.milliseconds / 1000}">{body}</testcase>\n'

    for suite, tests in by_suite(run):
        failures = sum(test.error is not None for test in tests)
        head = f'name="{suite}" timestamp="{at:%Y-%m-%dT%H:%M:%S}" tests="{len(tests)}" failures="{failures}" errors="0"'
        cases = "".join(map(case, tests))
        (folder / f"TEST-{suite}.xml").write_text(f'<?xml version="1.0"?>\n<testsuite {head}>\n{cases}</testsuite>\n')


def allure(folder: Path, run: Iterator[Result], at: datetime) -> None:
    clock = int(at.timestamp() * 1000)
    for test in run:
        full_name, status = f"{test.suite}.{test.name}", "failed" if test.error else "passed"
        key = md5(f"{at}{full_name}".encode()).hexdigest()
        result: dict[str, object] = {
            "uuid": key,
            "historyId": md5(full_name.encode()).hexdigest(),
            "fullName": full_name,
            "name": test.name,
            "status": status,
            "labels": [{"name": "suite", "value": test.suite}],
            "steps": [{"name": "Sign in", "status": "passed"}, {"name": "Call the service", "status": status}],
            "start": clock,
            "stop": (clock := clock + test.milliseconds),
        }
        if test.error:
            result["statusDetails"] = {"message": test.error.message, "trace": test.error.trace}
        if test.attachment:
            (folder / f"{key}-attachment.webm").write_bytes(test.attachment)
            result["attachments"] = [{"name": "video", "type": "video/webm", "source": f"{key}-attachment.webm"}]
        (folder / f"{key}-result.json").write_text(json.dumps(result))


def playwright(folder: Path, run: Iterator[Result], at: datetime) -> None:
    def spec(test: Result) -> dict[str, object]:
        errors = [{"message": test.error.message, "stack": test.error.trace}] if test.error else []
        attempt = {"status": "failed" if errors else "passed", "duration": test.milliseconds, "errors": errors, "retry": 0}
        outcome = "unexpected" if errors else "expected"
        project = {"projectName": "chromium", "expectedStatus": "passed", "status": outcome, "results": [attempt]}
        return {"title": test.name, "ok": not errors, "file": test.suite, "tests": [project]}

    suites = [{"title": suite, "file": suite, "specs": list(map(spec, tests))} for suite, tests in by_suite(run)]
    report = {"config": {"projects": []}, "suites": suites, "errors": [], "stats": {"startTime": at.isoformat()}}
    (folder / "report.json").write_text(json.dumps(report, indent=2))


def robot(folder: Path, run: Iterator[Result], at: datetime) -> None:
    when = f"{at:%Y-%m-%dT%H:%M:%S}.000000"
    with (folder / "output.xml").open("w") as file:
        file.write(f'<?xml version="1.0"?>\n<robot generator="Robot 7.1" generated="{when}" schemaversion="5">\n')
        file.write('<suite name="Harbour">\n')
        for suite, tests in by_suite(run):
            file.write(f'<suite name="{suite}">\n')
            for test in tests:
                word, message = ("FAIL", escape(test.error.message)) if test.error else ("PASS", "")
                status = f'<status status="{word}" start="{when}" elapsed="{test.milliseconds / 1000}">{message}</status>'
                lines = "".join(f'<msg time="{when}" level="INFO">{line}</msg>\n' for line in test.log.splitlines())
                file.write(f'<test name="{test.name}">\n<kw name="Call The Service">\n{lines}{status}</kw>\n{status}</test>\n')
            file.write("</suite>\n")
        file.write("</suite>\n</robot>\n")


def go(folder: Path, run: Iterator[Result], at: datetime) -> None:
    with (folder / "go-test.json").open("w") as file:

        def event(action: str, package: str, **more: object) -> None:
            print(json.dumps({"Time": at.isoformat(), "Action": action, "Package": package, **more}), file=file)

        for suite, tests in by_suite(run):
            for test in tests:
                event("run", suite, Test=test.name)
                if test.error:
                    event("output", suite, Test=test.name, Output=f"    checks_test.go:40: {test.error.message}\n")
                event("fail" if test.error else "pass", suite, Test=test.name, Elapsed=test.milliseconds / 1000)
            event("fail" if any(test.error for test in tests) else "pass", suite)


WRITERS: dict[str, Callable[[Path, Iterator[Result], datetime], None]] = {
    writer.__name__: writer for writer in (junit, allure, playwright, robot, go)
}


def write(shape: Shape, cache: Path) -> Path:
    """Returns a folder with a folder for each run. It is written once for each shape."""
    folder = cache / f"{shape.format}-{md5(repr(shape).encode()).hexdigest()[:8]}"
    if not folder.exists():
        unfinished = folder.with_suffix(".unfinished")
        for run in range(shape.runs):
            place = unfinished / f"build-{run:04}"
            place.mkdir(parents=True, exist_ok=True)
            WRITERS[shape.format](place, results(shape, run), started(run))
        unfinished.rename(folder)
    return folder
