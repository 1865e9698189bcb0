"""The JSON API. A handler returns a status and a body."""

import json
import sqlite3
import time
from datetime import date, timedelta
from functools import cache
from urllib.error import URLError
from urllib.request import urlopen

from . import settings
from .store import Row, query, report_connection

Reply = tuple[int, Row | str]
reminders: list[float] = []


class Refusal(Exception):
    def __init__(self, status: int, detail: str) -> None:
        super().__init__(detail)
        self.status = status


def require(data: Row, *fields: str) -> None:
    for field in fields:
        if field not in data:
            raise Refusal(422, f"field '{field}' is required")


def one(what: str, key: str, value: object) -> Row:
    rows = query(f"SELECT * FROM {what}s WHERE {key} = ?", value)
    if not rows:
        raise Refusal(404, f"{what} {value} not found")
    return rows[0]


def insert(table: str, *values: object) -> Row:
    try:
        return query(f"INSERT INTO {table} VALUES ({','.join('?' * len(values))}) RETURNING *", *values)[0]
    except sqlite3.IntegrityError as error:
        raise Refusal(409, str(error)) from error


def find_books(text: str) -> list[Row]:
    return query("SELECT * FROM books WHERE title || author LIKE ? ORDER BY title", f"%{text}%")


def health(_: Row) -> Reply:
    return 200, {"status": "up"}


def search(data: Row) -> Reply:
    return 200, {"items": find_books(data.get("q", ""))}


def get_book(_: Row, isbn: str) -> Reply:
    book = one("book", "isbn", isbn)
    return 200, book


def add_book(data: Row) -> Reply:
    require(data, "isbn", "title", "author")
    return 201, insert("books", data["isbn"], data["title"], data["author"], data.get("copies", 1))


def withdraw_book(_: Row, isbn: str) -> Reply:
    book = one("book", "isbn", isbn)
    query("DELETE FROM books WHERE isbn = ?", isbn)
    return 200, book


def similar(_: Row, isbn: str) -> Reply:
    author = one("book", "isbn", isbn)["author"]
    rows = query("SELECT title FROM books WHERE author = ? AND isbn != ? ORDER BY copies DESC", author, isbn)
    return 200, {"titles": [row["title"] for row in rows]}


def save_cover(data: Row, isbn: str) -> Reply:
    one("book", "isbn", isbn)
    require(data, "image")
    return 200, {"bytes": settings.COVER_STORE.write_text(data["image"])}


def look_up(_: Row, isbn: str) -> Reply:
    with urlopen(f"http://127.0.0.1:{settings.ISBN_PORT}/records/{isbn}") as response:
        return 200, {"isbn": isbn, "publisher": json.load(response)["publisher"]}


def enrol(data: Row) -> Reply:
    require(data, "card", "email")
    return 201, insert("members", data["card"], data["email"])


def get_member(_: Row, card: str) -> Reply:
    return 200, one("member", "card", card)


def lend(data: Row) -> Reply:
    require(data, "isbn", "card")
    one("member", "card", data["card"])
    if one("book", "isbn", data["isbn"])["copies"] < 1:
        raise Refusal(409, "no copy is on the shelf")
    due = settings.TODAY + timedelta(days=21)
    return 201, insert("loans", None, data["isbn"], data["card"], due.isoformat(), 0, "open")


def renew(_: Row, number: str) -> Reply:
    loan = one("loan", "id", number)
    if loan["renewals"] >= 2:
        raise Refusal(409, "a loan can be renewed twice")
    due = date.fromisoformat(loan["due"]) + timedelta(days=14)
    query("UPDATE loans SET renewals = renewals + 1, due = ? WHERE id = ?", due.isoformat(), number)
    return 200, one("loan", "id", number)


def take_back(_: Row, number: str) -> Reply:
    loan = one("loan", "id", number)
    if loan["state"].startswith("returned"):
        raise Refusal(409, "the book is already back")
    query("UPDATE loans SET state = 'returned' WHERE id = ?", number)
    return 200, one("loan", "id", number)


def quote_fine(data: Row) -> Reply:
    require(data, "days")
    return 200, {"cents": min(int(data["days"]) * 25, 1000)}


def pay(data: Row) -> Reply:
    require(data, "card", "cents")
    try:
        with urlopen(f"http://127.0.0.1:{settings.PAYMENTS_PORT}/charges", json.dumps(data).encode()) as response:
            return 201, {"cents": data["cents"], "state": json.load(response)["state"]}
    except URLError as error:
        raise Refusal(502, f"payment gateway at 127.0.0.1:{settings.PAYMENTS_PORT}: {error.reason}") from error


def remind(data: Row) -> Reply:
    require(data, "card")
    reminders.append(time.monotonic() + (0 if reminders else settings.MAILER_WARM_UP_SECONDS))
    return 202, {"id": len(reminders)}


def get_reminder(_: Row, number: str) -> Reply:
    return 200, {"state": "sent" if reminders[int(number) - 1] <= time.monotonic() else "queued"}


@cache
def warm_up_report(name: str) -> list[float]:
    return [settings.REPORT_WARM_UP_SECONDS if name == "overdue" else 0]


def report(_: Row, name: str) -> Reply:
    with report_connection():
        pending = warm_up_report(name)
        time.sleep(pending.pop() if pending else 0)
        return 200, {"name": name, "rows": query("SELECT id FROM loans WHERE due < ?", settings.TODAY.isoformat())}
