"""Page objects for the public catalogue."""

import json
import os

from selenium.webdriver.chrome.options import Options
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.chrome.webdriver import WebDriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support import expected_conditions
from selenium.webdriver.support.wait import WebDriverWait


def start_browser() -> WebDriver:
    options = Options()
    options.binary_location = os.environ["CHROMIUM"]
    for argument in ["--headless", *json.loads(os.environ["CHROMIUM_ARGS"])]:
        options.add_argument(argument)
    driver = WebDriver(options, Service(os.environ["CHROMEDRIVER"]))
    screen = {"width": 360, "height": 170, "deviceScaleFactor": 1, "mobile": False}
    driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
    return driver


class Site:
    def __init__(self, driver: WebDriver) -> None:
        self.driver = driver

    def open(self, path: str) -> None:
        self.driver.get(os.environ["BASE_URL"] + path)

    def search(self, text: str) -> list[str]:
        self.open("/")
        self.driver.find_element(By.NAME, "q").send_keys(text)
        self.driver.find_element(By.ID, "find").click()
        WebDriverWait(self.driver, 10, 0.05).until(expected_conditions.url_contains("q="))
        return [hit.text for hit in self.driver.find_elements(By.CLASS_NAME, "hit")]

    def book_detail(self, isbn: str, field: str) -> str:
        self.open(f"/books/{isbn}")
        return self.driver.find_element(By.ID, field).text

    def sign_in(self, card: str) -> str:
        self.open("/account")
        self.driver.find_element(By.NAME, "card").send_keys(card)
        button = expected_conditions.element_to_be_clickable((By.CSS_SELECTOR, "[data-testid=sign-in]"))
        WebDriverWait(self.driver, 1).until(button).click()
        WebDriverWait(self.driver, 10, 0.05).until(expected_conditions.url_contains("card="))
        return self.driver.find_element(By.ID, "notice").text
