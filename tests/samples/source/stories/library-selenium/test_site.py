import pytest


@pytest.mark.parametrize(("text", "count"), [("Austen", 3), ("Dracula", 1), ("Tolstoy", 0)])
def test_search(site, text, count):
    assert len(site.search(text)) == count


def test_apostrophe_in_search(site):
    assert site.search("Gulliver's") == ["Gulliver's Travels"]


def test_book_page_names_author(site):
    assert site.book_detail("9780000000011", "author") == "Austen"


def test_book_on_shelf(site):
    assert site.book_detail("9780000000011", "shelf") == "On the shelf"


def test_book_all_out(site):
    assert site.book_detail("9780000000066", "shelf") == "All copies are out"


def test_member_signs_in(site):
    assert site.sign_in("C-1002") == "Welcome back"


def test_stranger_is_turned_away(site):
    assert site.sign_in("C-9999") == "Unknown card"


def test_fresh_card_signs_in(site, new_card):
    assert site.sign_in(new_card) == "Welcome back"
