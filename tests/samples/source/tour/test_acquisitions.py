import allure
from client import expect

pytestmark = [allure.feature("Acquisitions"), allure.label("owner", "Catalogue team"), allure.tag("api")]
ISBN = "9780000000080"


@allure.severity("critical")
def test_acquire_a_book():
    expect(201, "POST", "/api/books", {"isbn": ISBN, "title": "Middlemarch", "author": "Eliot"})


def test_acquired_book_is_listed():
    expect(200, "GET", f"/api/books/{ISBN}")


def test_acquired_book_is_withdrawn():
    expect(200, "DELETE", f"/api/books/{ISBN}")


def test_book_needs_a_title():
    expect(422, "POST", "/api/books", {"isbn": "9780000000097"})
