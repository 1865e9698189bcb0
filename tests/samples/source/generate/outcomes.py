"""Reads each test's outcome back from a report, so that the truth lists what really failed."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple
from xml.etree import ElementTree

from .publish import Files


class Outcome(NamedTuple):
    test: str
    error: str | None
    passed_on_retry: bool = False


def robot(files: Files) -> Iterator[Outcome]:
    for test in ElementTree.fromstring(files["output.xml"]).iter("test"):
        yield Outcome(test.attrib["name"], test.findtext("status[@status='FAIL']"))


def junit(files: Files) -> Iterator[Outcome]:
    for case in ElementTree.fromstring(files["junit.xml"]).iter("testcase"):
        errors = [child.attrib["message"] for child in case if child.tag in ("failure", "error")]
        yield Outcome(case.attrib["name"], errors[0] if errors else None)


def mocha(files: Files) -> Iterator[Outcome]:
    for test in json.loads(files["results.json"])["tests"]:
        # Mocha counts a test's retries but keeps only the last error.
        recovered = not test["err"] and test["currentRetry"] > 0
        yield Outcome(test["title"], "" if recovered else test["err"].get("message"), recovered)


def go(files: Files) -> Iterator[Outcome]:
    output: dict[str, str] = defaultdict(str)
    for event in map(json.loads, files["results.jsonl"].splitlines()):
        if test := event.get("Test"):
            output[test] += event.get("Output", "")
            if event["Action"] in ("pass", "fail", "skip"):
                yield Outcome(test, output[test] if event["Action"] == "fail" else None)


def allure(files: Files) -> Iterator[Outcome]:
    results = [json.loads(content) for name, content in files.items() if name.endswith("-result.json")]
    errors: dict[str, list[str | None]] = defaultdict(list)
    for result in sorted(results, key=lambda result: result["start"]):
        failed = result["status"] in ("failed", "broken")
        errors[result["name"]].append(result["statusDetails"]["message"] if failed else None)
    for test, attempts in errors.items():
        yield Outcome(test, attempts[-1] or attempts[0], bool(attempts[0]) and not attempts[-1])


READERS: dict[str, Callable[[Files], Iterator[Outcome]]] = {
    reader.__name__: reader for reader in (robot, junit, mocha, go, allure)
}
