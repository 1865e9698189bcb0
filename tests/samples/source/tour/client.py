"""The API client, which records each call as an Allure step."""

import json
import os

import allure
import requests


def expect(status: int, method: str, path: str, body: dict[str, object] | None = None) -> requests.Response:
    with allure.step(f"{method} {path}"):
        url = os.environ["BASE_URL"] + path
        sent = f"{method} {url}\n" + (f"\n{json.dumps(body)}\n" if body else "")
        allure.attach(sent, "Request", allure.attachment_type.TEXT)
        response = requests.request(method, url, json=body, timeout=2)
        received = f"HTTP/1.1 {response.status_code} {response.reason}\n\n{response.text}\n"
        allure.attach(received, "Response", allure.attachment_type.TEXT)
        if response.status_code != status:
            raise AssertionError(f"{method} {path} answered {response.status_code}, expected {status}")
        return response
