import allure

pytestmark = [allure.feature("Website"), allure.label("owner", "Web team"), allure.tag("browser")]


@allure.tag("smoke")
def test_visitor_finds_a_book(site):
    assert site.search("Emma") == ["Emma"]


def test_page_names_the_author(site):
    assert site.book_detail("9780000000011", "author") == "Austen"


def test_page_shows_a_free_copy(site):
    assert site.book_detail("9780000000011", "shelf") == "On the shelf"


def test_page_says_when_all_are_out(site):
    assert site.book_detail("9780000000066", "shelf") == "All copies are out"


@allure.severity("critical")
def test_member_signs_in(site):
    assert site.sign_in("C-1001") == "Welcome back"


def test_stranger_is_turned_away(site):
    assert site.sign_in("C-9999") == "Unknown card"
