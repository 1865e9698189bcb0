import allure
import pytest

from screens import Site, start_browser


@pytest.fixture(scope="session")
def site():
    with start_browser() as driver:
        yield Site(driver)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    try:
        return (yield)
    except Exception:
        if site := item.funcargs.get("site"):
            allure.attach(site.driver.get_screenshot_as_png(), "Screenshot", allure.attachment_type.PNG)
        raise
