"""Imports of inputs that stress one thing each."""

from .measure import Bench, cached, duration, heading, row, size
from .reports import write
from .suite import Shape

SHAPES = {
    "an outage: 100,000 failures, one cause": Shape(tests=100_000, failing=1, causes=1),
    "20,000 failures, all different": Shape(tests=20_000, failing=1, causes=20_000),
    "a 1 MB message on one line": Shape(tests=2, failing=0.5, message_bytes=1_000_000),
    "a 10 MB message on one line": Shape(tests=2, failing=0.5, message_bytes=10_000_000),
    "5,000 tests that log 500 lines each": Shape(tests=5_000, log_lines=500),
    "30 videos of 20 MB": Shape(tests=1_000, format="allure", attachment_bytes=20_000_000),
    "50,000 JUnit files of one test": Shape(tests=50_000, tests_in_a_class=1),
    "100,000 Playwright results": Shape(tests=100_000, format="playwright"),
    "100,000 `go test` results": Shape(tests=100_000, format="go"),
    "a Robot Framework output of 1 GB": Shape(tests=20_000, format="robot", log_lines=370),
}


def survey(bench: Bench) -> None:
    heading("input", "files", "import", "peak memory", "database")
    for name, shape in SHAPES.items():
        (run,), database = write(shape, bench.inputs).iterdir(), bench.empty() / "faultline.db"
        megabytes = sum(file.stat().st_size for file in run.iterdir()) / 1e6
        cost = bench.run(bench.faultline(database, "import", cached(run)))
        row(name, f"{megabytes:,.0f} MB", duration(cost.seconds), f"{cost.megabytes:.0f} MB", f"{size(database):.1f} MB")
