"""Times whole commands, start-up included, and prints what was found as Markdown tables."""

import shutil
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

Command = Sequence[str | Path]


@dataclass
class Cost:
    seconds: float
    megabytes: float


@dataclass
class Bench:
    programs: Path
    """Holds faultline and faultline-desktop."""
    work: Path

    @property
    def inputs(self) -> Path:
        return self.work / "inputs"

    def faultline(self, database: Path, *words: str | Path) -> Command:
        return [self.programs / "faultline", *words, "--db", database]

    def empty(self, name: str = "scratch") -> Path:
        folder = self.work / name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        return folder

    def run(self, *commands: Command, statuses: Sequence[int] = (0,)) -> Cost:
        """One after another. GNU time gives the peak memory, since a child of this process would inherit ours."""
        cost, peak = Cost(0, 0), self.work / "peak"
        for command in commands:
            start = time.perf_counter()
            done = subprocess.run(
                ["/usr/bin/time", "-qf", "%M", "-o", peak, *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
            )
            cost.seconds += time.perf_counter() - start
            if done.returncode not in statuses:
                raise SystemExit(f"{command} ended with {done.returncode}: {done.stderr.decode()}")
            cost.megabytes = max(cost.megabytes, int(peak.read_text()) / 1000)
        return cost


def cached(folder: Path) -> Path:
    """Reads the files once, so that they are in memory as a runner's fresh output is."""
    for file in folder.rglob("*"):
        if file.is_file():
            file.read_bytes()
    return folder


def typical(once: Callable[[], float], times: int = 5) -> float:
    return median(once() for _ in range(times))


def duration(seconds: float) -> str:
    return f"{max(seconds * 1000, 1):.0f} ms" if seconds < 1 else f"{seconds:.1f} s"


def size(path: Path) -> float:
    """In megabytes, with any write-ahead log."""
    return sum(file.stat().st_size for file in path.parent.glob(f"{path.name}*")) / 1e6


def heading(*columns: str) -> None:
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)
