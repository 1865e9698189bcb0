"""Faultline beside QA Lens and Allure, on the same files."""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from .measure import Bench, Command, cached, duration, heading, row, size, typical
from .reports import write
from .suite import Shape

# One process for the whole history, so that QA Lens does not pay for Python's start-up on each run.
QA_LENS_INGEST = """
import sys, pathlib, qalens.cli
for run in sorted(pathlib.Path(sys.argv[1]).iterdir()):
    qalens.cli.app(["ingest", str(run), "--db", sys.argv[2]], standalone_mode=False)
"""


def install(folder: Path) -> None:
    if not (folder / "bin/qalens").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin/pip", "install", "--quiet", "qalens==0.1.2"], check=True)
    for package in ("allure", "allure-commandline"):
        if not (folder / package).exists():
            subprocess.run(["npm", "install", "--silent", "--prefix", folder / package, package], check=True)


def compare(bench: Bench) -> None:
    peers = bench.work / "peers"
    install(peers)
    qalens, scratch = peers / "bin/qalens", bench.empty()
    ours, theirs, page = scratch / "faultline.db", scratch / "qalens.db", scratch / "report.html"
    our_report, their_report = bench.faultline(ours, "report", "--out", page), [qalens, "report", "--db", theirs, "-o", page]

    def afresh(*commands: Command) -> Callable[[], float]:
        def once() -> float:
            bench.empty()
            return bench.run(*commands).seconds

        return once

    def show(work: str, faultline: float, peer: str, other: float) -> None:
        row(work, duration(faultline), f"{peer} {duration(other)}", f"{other / faultline:.1f}×")

    heading("work", "Faultline", "peer", "ratio")
    history = cached(write(Shape(runs=100), bench.inputs))
    importing = typical(afresh(bench.faultline(ours, "import", history)), 3)
    ingesting = bench.run([peers / "bin/python", "-c", QA_LENS_INGEST, history, theirs]).seconds
    show("import 100 runs of 10,000 JUnit results", importing, "QA Lens", ingesting)
    show("HTML report on that history", typical(lambda: bench.run(our_report).seconds), "QA Lens", bench.run(their_report).seconds)
    row("size of that database", f"{size(ours):.0f} MB", f"QA Lens {size(theirs):.0f} MB", f"1/{size(theirs) / size(ours):.0f}")

    def import_and_report(shape: Shape) -> tuple[Path, float]:
        run = next(write(shape, bench.inputs).iterdir())
        return run, typical(afresh(bench.faultline(ours, "import", run), our_report))

    for tests in (10_000, 200):
        run, seconds = import_and_report(Shape(tests=tests))
        peer = typical(afresh([qalens, "ingest", run, "--db", theirs], their_report))
        show(f"import and report {tests:,} JUnit results", seconds, "QA Lens", peer)

    run, seconds = import_and_report(Shape(format="allure"))
    for name, package in (("Allure 2", "allure-commandline"), ("Allure 3", "allure")):
        generate = [peers / package / "node_modules/.bin/allure", "generate", run, "-o", scratch / "allure-report"]
        show("import and report 10,000 Allure results", seconds, name, typical(afresh(generate), 3))
