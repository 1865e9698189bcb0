import allure
import pytest
from client import expect

pytestmark = [allure.feature("Loans"), allure.label("owner", "Circulation team"), allure.tag("api")]


def borrow(card="C-1001"):
    return expect(201, "POST", "/api/loans", {"isbn": "9780000000011", "card": card}).json()


@allure.tag("smoke")
@allure.severity("critical")
def test_borrow_a_book():
    assert borrow()["state"] == "open"


def test_empty_shelf_refuses_a_loan():
    expect(409, "POST", "/api/loans", {"isbn": "9780000000066", "card": "C-1001"})


def test_loan_needs_a_card():
    expect(422, "POST", "/api/loans", {"isbn": "9780000000011"})


@allure.tag("smoke")
@allure.severity("critical")
def test_renew_a_loan():
    assert expect(200, "POST", f"/api/loans/{borrow()['id']}/renew").json()["renewals"] == 1


def test_renewal_moves_due_date():
    loan = borrow()
    assert expect(200, "POST", f"/api/loans/{loan['id']}/renew").json()["due"] > loan["due"]


def test_renewal_keeps_loan_open():
    assert expect(200, "POST", f"/api/loans/{borrow()['id']}/renew").json()["state"] == "open"


def test_second_member_renews():
    expect(200, "POST", f"/api/loans/{borrow('C-1002')['id']}/renew")


def test_third_renewal_is_refused():
    loan = borrow()
    for status in (200, 200, 409):
        expect(status, "POST", f"/api/loans/{loan['id']}/renew")


@allure.severity("critical")
def test_return_a_book():
    assert expect(200, "POST", f"/api/loans/{borrow()['id']}/return").json()["state"] == "returned"


def test_unknown_loan_is_not_found():
    expect(404, "POST", "/api/loans/999/return")


@pytest.mark.skip(reason="e-books are not lent yet")
def test_lend_an_ebook():
    expect(200, "GET", "/api/ebooks")
