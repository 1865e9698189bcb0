import logging
import os

import allure
import pytest
import requests

BASE = os.environ["BASE_URL"]
pytestmark = [allure.feature("Lending"), allure.label("owner", "circulation")]


@pytest.fixture
def new_member():
    response = requests.post(f"{BASE}/api/members", json={"card": "C-1001", "email": "new@example.org"})
    assert response.status_code == 201, response.text


@allure.step("Borrow {isbn}")
def borrow(isbn):
    return requests.post(f"{BASE}/api/loans", json={"isbn": isbn, "card": "C-1001"}).json()


@allure.tag("smoke")
def test_finds_les_misérables(record_property):
    record_property("shelf", "fiction")
    assert len(requests.get(f"{BASE}/api/books?q=Misérables").json()["items"]) == 1


@allure.severity("critical")
def test_renews_a_loan():
    loan = borrow("9780000000011")
    print("renewing loan", loan["id"])
    with allure.step("Renew the loan"):
        response = requests.post(f"{BASE}/api/loans/{loan['id']}/renew")
        logging.getLogger(__name__).warning("renewal answered %s", response.status_code)
        allure.attach(response.text, "response", allure.attachment_type.JSON)
        assert response.status_code == 200


def test_loan_names_its_branch():
    assert borrow("9780000000011")["branch"] == "central"


@pytest.mark.parametrize(("days", "cents"), [(4, 100), (60, 1000)])
def test_fine(days, cents):
    assert requests.get(f"{BASE}/api/fines/quote?days={days}").json()["cents"] == cents


@pytest.mark.flaky(reruns=1)
def test_sends_a_reminder():
    reminder = requests.post(f"{BASE}/api/reminders", json={"card": "C-1001"}).json()
    assert requests.get(f"{BASE}/api/reminders/{reminder['id']}").json()["state"] == "sent"


def test_new_member_can_borrow(new_member):
    assert borrow("9780000000011")["state"] == "open"


@pytest.mark.skip(reason="e-books are not lent yet")
def test_lends_an_ebook():
    assert borrow("9780000000073")["state"] == "open"


@pytest.mark.xfail(reason="holds are not built yet")
def test_places_a_hold():
    assert requests.post(f"{BASE}/api/holds").status_code == 201
