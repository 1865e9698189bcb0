"""Regenerates the samples that are named, or all of them."""

import sys

from . import formats, stories, tour
from .bench import SAMPLES, SOURCE

suites = {suite.name: suite for suite in sorted((SOURCE / "stories").iterdir())}
for name in sys.argv[1:] or [*formats.JOBS, *suites, "tour"]:
    print(f"== {name}", flush=True)
    if name == "tour":
        tour.generate()
    elif name in suites:
        stories.generate(suites[name], SAMPLES / "stories" / name)
    else:
        formats.generate(name)
