"""Times the release build. Run it with .dev/bench; docs/performance.md gives the method and the figures."""

import argparse
from pathlib import Path

from . import peers, scale, shapes
from .measure import Bench

PARTS = {"peers": peers.compare, "scale": scale.survey, "shapes": shapes.survey}

parser = argparse.ArgumentParser(prog=".dev/bench", description=__doc__)
parser.add_argument("--only", action="append", choices=PARTS, help="one part; may be repeated")
parser.add_argument("--programs", type=Path, default=Path("target/release"), help="the folder of the built programs")
parser.add_argument("--work", type=Path, default=Path("target/bench"), help="for inputs, peers and databases: about 8 GB")
options = parser.parse_args()

for part in options.only or PARTS:
    PARTS[part](Bench(options.programs.resolve(), options.work.resolve()))
