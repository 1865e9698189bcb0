"""Every query, tool and screen on a long history, and what one more run costs as the history grows."""

import json
import shutil
import subprocess
import time
from pathlib import Path
from statistics import median

from . import window
from .measure import Bench, cached, duration, heading, row, size, typical
from .reports import write
from .suite import Shape

HISTORIES = {"1 million results": 100, "10 million results": 1000}
LAST_RUNS = 5


def queries(bench: Bench, database: Path, failure: dict[str, str]) -> dict[str, float]:
    group, test = str(failure["group"]), failure["test"]
    commands = {
        **{name: [name] for name in ("runs", "show", "brief", "trends", "compare", "flaky", "risk", "gate")},
        "explain": ["explain", group],
        "history": ["history", test],
        "verdict set": ["verdict", "set", group, "--type", "product_bug", "--description", "Timed"],
        "report": ["report", "--out", str(bench.work / "report.html")],
    }
    return {
        f"CLI: `{name}`": typical(lambda: bench.run(bench.faultline(database, *words), statuses=(0, 1)).seconds)
        for name, words in commands.items()
    }


def tools(bench: Bench, database: Path, failure: dict[str, str]) -> dict[str, float]:
    calls: dict[str, dict[str, object]] = {
        **{name: {} for name in ("list_runs", "run_summary", "brief", "flaky_tests")},
        "group": {"group": failure["group"]},
        "search_run": {"text": "/v2/cargo"},
        "find_tests": {"name": "works77"},
        "test_result": {"test": failure["test_id"]},
        "test_history": {"test": failure["test_id"]},
    }
    with subprocess.Popen(bench.faultline(database, "mcp"), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:

        def ask(method: str, **params: object) -> float:
            assert server.stdin and server.stdout
            start = time.perf_counter()
            print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}), file=server.stdin, flush=True)
            answer = server.stdout.readline()
            seconds = time.perf_counter() - start
            if json.loads(answer).get("result", {"isError": True}).get("isError"):
                raise SystemExit(f"{params}: {answer}")
            return seconds

        ask("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo={"name": "bench", "version": "1"})
        print(json.dumps({"jsonrpc": "2.0", "method": "notifications/initialized"}), file=server.stdin, flush=True)
        return {
            f"MCP: `{name}`": typical(lambda: ask("tools/call", name=name, arguments=arguments))
            for name, arguments in calls.items()
        }


def one_by_one(bench: Bench, database: Path, runs: list[Path]) -> float:
    return median(bench.run(bench.faultline(database, "import", cached(run))).seconds for run in runs)


def figures(bench: Bench, runs: list[Path], with_window: bool) -> dict[str, str]:
    database = bench.empty(f"history-{len(runs)}") / "faultline.db"
    cost = bench.run(bench.faultline(database, "import", *runs[:-LAST_RUNS]))
    last = one_by_one(bench, database, runs[-LAST_RUNS:])
    shown = subprocess.run(bench.faultline(database, "show", "--json"), capture_output=True, check=True)
    failure = json.loads(shown.stdout)["failures"][0]
    times = queries(bench, database, failure) | tools(bench, database, failure)
    return {
        "import of the history": duration(cost.seconds),
        "its peak memory": f"{cost.megabytes:.0f} MB",
        "import of one more run": duration(last),
        "database": f"{size(database):.0f} MB",
        **{name: duration(seconds) for name, seconds in times.items()},
        **(window.times(bench, database) if with_window else {}),
    }


def survey(bench: Bench) -> None:
    runs = sorted(write(Shape(runs=max(HISTORIES.values())), bench.inputs).iterdir())
    with_window = bool(shutil.which("WebKitWebDriver"))
    columns = [figures(bench, runs[:count], with_window) for count in HISTORIES.values()]
    heading("", *HISTORIES)
    for name in columns[0]:
        row(name, *(column[name] for column in columns))

    young = bench.empty() / "faultline.db"
    bench.run(bench.faultline(young, "import", *runs[:7]))
    print(f"\nThe tenth run imports in {duration(one_by_one(bench, young, runs[7 : 7 + LAST_RUNS]))}.")
