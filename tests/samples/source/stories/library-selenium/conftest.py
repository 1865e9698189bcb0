import os

import httpx
import pytest

from screens import Site, start_browser


@pytest.fixture(scope="session")
def site():
    with start_browser() as driver:
        yield Site(driver)


@pytest.fixture(scope="session")
def api():
    with httpx.Client(base_url=os.environ["BASE_URL"] + "/api", timeout=2) as client:
        yield client


@pytest.fixture
def loan(api):
    response = api.post("/loans", json={"isbn": "9780000000011", "card": "C-1001"}).raise_for_status()
    return response.json()


@pytest.fixture
def new_card(api):
    api.post("/members", json={"card": "C-2001", "email": "new@example.org"}).raise_for_status()
    return "C-2001"
