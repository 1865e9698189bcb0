"""Copies reports into the repository without the machine's names or a viewer's code."""

import base64
import io
import re
import shutil
import socket
import sys
import zipfile
from pathlib import Path

Files = dict[str, bytes]
VIEWER = re.compile(r"\.(js|css|woff2?|ttf|svg|ico)$|^(export|plugin)/|LICENSE")
HOST = re.compile(rb'(?:(?<=[" >])|(?<=host:))' + re.escape(socket.gethostname().encode()) + rb'(?=["< ])')
EMBEDDED_ZIP = re.compile(rb"(?<=data:application/zip;base64,)[A-Za-z0-9+/=]+")
INLINE_VIEWER = re.compile(rb'(<script type="module">).*?(</script>)|(<style[^>]*>).*?(</style>)', re.DOTALL)
ANALYTICS = re.compile(rb'<script async src="https://www.googletagmanager.*?</script>.*?</script>', re.DOTALL)


def zipped(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name, (2026, 12, 1, 0, 0, 0)), content, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def scrub_embedded(match: re.Match[bytes]) -> bytes:
    with zipfile.ZipFile(io.BytesIO(base64.b64decode(match[0]))) as archive:
        return base64.b64encode(zipped({name: scrub(archive.read(name)) for name in archive.namelist()}))


def scrub(content: bytes) -> bytes:
    if content.startswith(b"\x89PNG"):
        return content
    if content.lstrip().startswith(b"<!DOCTYPE html>"):
        content = ANALYTICS.sub(b"", INLINE_VIEWER.sub(rb"\1\2\3\4", content))
    content = re.sub(rb"(?:\.\./)*\.\.(?=" + re.escape(sys.base_prefix.encode()) + b")", b"", content)
    content = content.replace(f"{sys.base_prefix}/lib".encode(), b"/usr/lib")
    return EMBEDDED_ZIP.sub(scrub_embedded, HOST.sub(b"ci-runner", content))


def collect(folder: Path) -> Files:
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {name: scrub(path.read_bytes()) for name, path in paths.items() if not VIEWER.search(name)}


def write(files: Files, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
