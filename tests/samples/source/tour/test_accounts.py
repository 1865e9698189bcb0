import allure
import pytest
from client import expect

pytestmark = [allure.feature("Accounts"), allure.label("owner", "Accounts team"), allure.tag("api")]


def fine(days):
    return expect(200, "GET", f"/api/fines/quote?days={days}").json()["cents"]


def pay(cents):
    return expect(201, "POST", "/api/payments", {"card": "C-1001", "cents": cents}).json()


@allure.tag("smoke")
def test_enrol_a_member():
    expect(201, "POST", "/api/members", {"card": "C-2001", "email": "new@example.org"})


def test_member_has_email():
    assert expect(200, "GET", "/api/members/C-1001").json()["email"] == "reader1@example.org"


def test_no_fine_when_on_time():
    assert fine(0) == 0


def test_fine_for_a_week():
    assert fine(7) == 175


@pytest.mark.parametrize("days", [41, 60, 365])
def test_fine_is_capped(days):
    assert fine(days) == 1000


@allure.tag("smoke")
@allure.severity("critical")
def test_pay_a_fine():
    assert pay(175)["state"] == "settled"


def test_pay_the_smallest_fine():
    assert pay(25)["state"] == "settled"


def test_pay_the_largest_fine():
    assert pay(1000)["state"] == "settled"


def test_pay_in_two_parts():
    assert pay(100)["cents"] + pay(75)["cents"] == fine(7)


def test_receipt_shows_amount():
    assert pay(300)["cents"] == 300


@pytest.mark.flaky(reruns=1)
def test_reminder_is_sent():
    queued = expect(202, "POST", "/api/reminders", {"card": "C-1001"}).json()
    assert expect(200, "GET", f"/api/reminders/{queued['id']}").json()["state"] == "sent"


@pytest.mark.flaky(reruns=1)
def test_overdue_report_loads():
    assert expect(200, "GET", "/api/reports/overdue").json()["rows"] == []
