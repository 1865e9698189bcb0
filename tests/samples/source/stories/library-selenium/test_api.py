import pytest


def test_health(api):
    assert api.get("/health").raise_for_status().json() == {"status": "up"}


def test_loan_is_open(loan):
    assert loan["state"] == "open"


def test_renewal(api, loan):
    assert api.post(f"/loans/{loan['id']}/renew").raise_for_status().json()["renewals"] == 1


def test_unknown_loan(api):
    assert api.post("/loans/999/renew").status_code == 404


def test_return(api, loan):
    response = api.post(f"/loans/{loan['id']}/return")
    assert response.status_code == 200


def test_member_record(api):
    assert api.get("/members/C-1002").raise_for_status().json()["email"] == "reader2@example.org"


def test_publisher(api):
    response = api.get("/isbn/9780000000011")
    assert response.status_code == 200


@pytest.mark.parametrize("cents", [25, 1000])
def test_payment(api, cents):
    assert api.post("/payments", json={"card": "C-1001", "cents": cents}).raise_for_status().json()["cents"] == cents


def test_reminder(api):
    queued = api.post("/reminders", json={"card": "C-1001"}).raise_for_status().json()
    assert api.get(f"/reminders/{queued['id']}").json()["state"] == "sent"


def test_overdue_report(api):
    assert api.get("/reports/overdue").raise_for_status().json()["rows"] == []


@pytest.mark.skip(reason="e-books are not lent yet")
def test_ebook(api):
    api.get("/ebooks").raise_for_status()
