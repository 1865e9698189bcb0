"""The SQLite database and its seed data."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Semaphore
from typing import Any

from . import settings

Row = dict[str, Any]

db = sqlite3.connect(":memory:", check_same_thread=False, isolation_level=None)
db.row_factory = sqlite3.Row
db.executescript("""
CREATE TABLE books (isbn TEXT PRIMARY KEY, title TEXT, author TEXT, copies INTEGER);
CREATE TABLE members (card TEXT PRIMARY KEY, email TEXT);
CREATE TABLE loans (id INTEGER PRIMARY KEY, isbn TEXT, card TEXT, due TEXT, renewals INTEGER, state TEXT);
INSERT INTO books VALUES
  ('9780000000011', 'Emma', 'Austen', 50), ('9780000000028', 'Persuasion', 'Austen', 50),
  ('9780000000035', 'Mansfield Park', 'Austen', 2), ('9780000000042', 'Gulliver''s Travels', 'Swift', 3),
  ('9780000000059', 'Les Misérables', 'Hugo', 1), ('9780000000066', 'Dracula', 'Stoker', 0);
INSERT INTO members VALUES ('C-1001', 'reader1@example.org'), ('C-1002', 'reader2@example.org');
""")
report_pool = Semaphore(settings.REPORT_POOL_SIZE)


def query(sql: str, *values: object) -> list[Row]:
    return [dict(row) for row in db.execute(sql, values)]


@contextmanager
def report_connection() -> Iterator[None]:
    if not report_pool.acquire(timeout=0.1):
        raise TimeoutError("no free connection in pool 'reporting' after 100 ms")
    try:
        yield
    finally:
        report_pool.release()
