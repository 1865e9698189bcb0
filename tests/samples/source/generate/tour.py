"""The sample project: a story whose runs are dated, labelled and made small enough to embed."""

import hashlib
import json
import re
import shutil
from datetime import UTC, datetime

from . import stories
from .bench import SAMPLES, SOURCE
from .publish import Files

TIME = re.compile(rb'(?:(?<="start": )|(?<="stop": ))\d{13}')
UUID = re.compile(rb"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def shift_times(number: int, files: Files) -> Files:
    began = min(int(time) for content in files.values() for time in TIME.findall(content))
    shift = int(datetime(2026, 12, number, 2, number * 7 % 20, tzinfo=UTC).timestamp() * 1000) - began
    return {name: TIME.sub(lambda time: b"%d" % (int(time[0]) + shift), content) for name, content in files.items()}


def shorten_ids(files: Files) -> Files:
    """Random ids do not compress. Equal attachments get one id, and so are stored once."""
    short: dict[bytes, bytes] = {}
    for name, content in files.items():
        if "-attachment" in name:
            short[name[:36].encode()] = hashlib.sha256(content).hexdigest()[:6].encode()

    def shorten(text: bytes) -> bytes:
        return UUID.sub(lambda uuid: short.get(uuid[0], uuid[0][:8]), text)

    return {shorten(name.encode()).decode(): shorten(content) for name, content in files.items()}


def finish(number: int, files: Files) -> Files:
    build = 240 + number
    commit = hashlib.sha256(b"%d" % build).hexdigest()[:10]
    return shorten_ids(shift_times(number, files)) | {
        "environment.properties": f"branch=main\ncommit={commit}\nbuild={build}\nenvironment=staging\n".encode(),
        "executor.json": json.dumps({"name": "CI", "buildOrder": build, "buildName": f"Nightly #{build}"}).encode(),
    }


def generate() -> None:
    stories.generate(SOURCE / "tour", SAMPLES / "tour", finish)
    shutil.copy(SOURCE / "openapi.yaml", SAMPLES / "tour")
