"""The public catalogue's HTML pages."""

from html import escape

from .api import Reply, find_books, one
from .store import Row, query


def page(title: str, body: str) -> Reply:
    return 200, (
        f"<!doctype html><meta charset=utf-8><title>{escape(title)}</title><link rel=icon href=data:,>"
        "<style>body{font:14px sans-serif;margin:0}nav{background:#245;padding:8px}nav a{color:#fff;margin:6px}"
        "main{padding:0 14px}h1{font-size:18px}</style>"
        f'<nav><a href="/">Town Library</a><a href="/account">My account</a></nav><main><h1>{escape(title)}</h1>{body}'
    )


def home(data: Row) -> Reply:
    books = find_books(data["q"]) if "q" in data else []
    items = "".join(f'<li class="hit"><a href="/books/{b["isbn"]}">{escape(b["title"])}</a>' for b in books)
    return page("Catalogue", f'<form><input name="q"> <button id="find">Search</button></form><ul>{items}</ul>')


def book(_: Row, isbn: str) -> Reply:
    found = one("book", "isbn", isbn)
    shelf = "On the shelf" if found["copies"] else "All copies are out"
    return page(found["title"], f'<p id="author">{escape(found["author"])}</p><p id="shelf">{shelf}</p>')


def account(data: Row) -> Reply:
    if "card" not in data:
        return page("Sign in", '<form><input name="card"> <button data-testid="sign-in">Sign in</button></form>')
    known = query("SELECT card FROM members WHERE card = ?", data["card"])
    return page("My account", f'<p id="notice">{"Welcome back" if known else "Unknown card"}</p>')
