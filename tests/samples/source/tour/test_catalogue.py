import allure
from client import expect

pytestmark = [allure.feature("Catalogue"), allure.label("owner", "Catalogue team"), allure.tag("api")]
EMMA = "/api/books/9780000000011"


@allure.tag("smoke")
def test_search_by_author():
    assert len(expect(200, "GET", "/api/books?q=Austen").json()["items"]) == 3


def test_search_by_title():
    assert len(expect(200, "GET", "/api/books?q=Dracula").json()["items"]) == 1


def test_search_with_apostrophe():
    assert len(expect(200, "GET", "/api/books?q=Gulliver's").json()["items"]) == 1


def test_search_without_hits():
    assert expect(200, "GET", "/api/books?q=Tolstoy").json()["items"] == []


@allure.tag("smoke")
def test_book_has_title():
    assert expect(200, "GET", EMMA).json()["title"] == "Emma"


def test_book_counts_copies():
    assert expect(200, "GET", EMMA).json()["copies"] == 50


def test_unknown_book_is_not_found():
    expect(404, "GET", "/api/books/9780000000097")


def test_best_suggestion_comes_first():
    assert expect(200, "GET", f"{EMMA}/similar").json()["titles"][0] == "Persuasion"


def test_registry_names_publisher():
    assert expect(200, "GET", "/api/isbn/9780000000011").json()["publisher"] == "Harbour Press"


def test_cover_is_stored():
    expect(200, "PUT", f"{EMMA}/cover", {"image": "iVBORw0K"})
