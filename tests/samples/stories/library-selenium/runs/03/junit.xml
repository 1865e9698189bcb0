<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="11" skipped="1" tests="22" time="3.931" timestamp="2027-01-02T18:28:00.650070+00:00" hostname="ci-runner"><testcase classname="test_api" name="test_health" time="0.036"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: GET http://127.0.0.1:18440/api/health "HTTP/1.0 200 OK"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_loan_is_open" time="0.003"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans "HTTP/1.0 201 Created"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_renewal" time="0.002"><failure message="httpx.HTTPStatusError: Server error '500 Internal Server Error' for url 'http://127.0.0.1:18440/api/loans/2/renew'&#10;For more information check: https://developer.mozilla.org/en-US/docs/Web/HTTP/Status/500">test_api.py:13: in test_renewal
    assert api.post(f"/loans/{loan['id']}/renew").raise_for_status().json()["renewals"] == 1
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpx/_models.py:829: in raise_for_status
    raise HTTPStatusError(message, request=request, response=self)
E   httpx.HTTPStatusError: Server error '500 Internal Server Error' for url 'http://127.0.0.1:18440/api/loans/2/renew'
E   For more information check: https://developer.mozilla.org/en-US/docs/Web/HTTP/Status/500</failure><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans "HTTP/1.0 201 Created"
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans/2/renew "HTTP/1.0 500 Internal Server Error"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_unknown_loan" time="0.002"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans/999/renew "HTTP/1.0 404 Not Found"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_return" time="0.002"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans "HTTP/1.0 201 Created"
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans/3/return "HTTP/1.0 200 OK"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_member_record" time="0.002"><failure message="httpx.HTTPStatusError: Client error '404 Not Found' for url 'http://127.0.0.1:18440/api/members/C-1002'&#10;For more information check: https://developer.mozilla.org/en-US/docs/Web/HTTP/Status/404">test_api.py:26: in test_member_record
    assert api.get("/members/C-1002").raise_for_status().json()["email"] == "reader2@example.org"
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpx/_models.py:829: in raise_for_status
    raise HTTPStatusError(message, request=request, response=self)
E   httpx.HTTPStatusError: Client error '404 Not Found' for url 'http://127.0.0.1:18440/api/members/C-1002'
E   For more information check: https://developer.mozilla.org/en-US/docs/Web/HTTP/Status/404</failure><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: GET http://127.0.0.1:18440/api/members/C-1002 "HTTP/1.0 404 Not Found"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_publisher" time="0.003"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: GET http://127.0.0.1:18440/api/isbn/9780000000011 "HTTP/1.0 200 OK"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_payment[25]" time="0.002"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/payments "HTTP/1.0 201 Created"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_payment[1000]" time="0.002"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/payments "HTTP/1.0 201 Created"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_reminder" time="0.002"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/reminders "HTTP/1.0 202 Accepted"
INFO     httpx:_client.py:1025 HTTP Request: GET http://127.0.0.1:18440/api/reminders/1 "HTTP/1.0 200 OK"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_overdue_report" time="2.011"><failure message="httpx.ReadTimeout: timed out">../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:101: in map_httpcore_exceptions
    yield
../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:250: in handle_request
    resp = self._pool.handle_request(req)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:256: in handle_request
    raise exc from None
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:236: in handle_request
    response = connection.handle_request(
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:103: in handle_request
    return self._connection.handle_request(request)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/http11.py:136: in handle_request
    raise exc
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/http11.py:106: in handle_request
    ) = self._receive_response_headers(**kwargs)
        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/http11.py:177: in _receive_response_headers
    event = self._receive_event(timeout=timeout)
            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/http11.py:217: in _receive_event
    data = self._network_stream.read(
../../tools/venv/lib/python3.11/site-packages/httpcore/_backends/sync.py:126: in read
    with map_exceptions(exc_map):
/usr/lib/python3.11/contextlib.py:158: in __exit__
    self.gen.throw(typ, value, traceback)
../../tools/venv/lib/python3.11/site-packages/httpcore/_exceptions.py:14: in map_exceptions
    raise to_exc(exc) from exc
E   httpcore.ReadTimeout: timed out

The above exception was the direct cause of the following exception:
test_api.py:45: in test_overdue_report
    assert api.get("/reports/overdue").raise_for_status().json()["rows"] == []
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpx/_client.py:1053: in get
    return self.request(
../../tools/venv/lib/python3.11/site-packages/httpx/_client.py:825: in request
    return self.send(request, auth=auth, follow_redirects=follow_redirects)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpx/_client.py:914: in send
    response = self._send_handling_auth(
../../tools/venv/lib/python3.11/site-packages/httpx/_client.py:942: in _send_handling_auth
    response = self._send_handling_redirects(
../../tools/venv/lib/python3.11/site-packages/httpx/_client.py:979: in _send_handling_redirects
    response = self._send_single_request(request)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpx/_client.py:1014: in _send_single_request
    response = transport.handle_request(request)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:249: in handle_request
    with map_httpcore_exceptions():
/usr/lib/python3.11/contextlib.py:158: in __exit__
    self.gen.throw(typ, value, traceback)
../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:118: in map_httpcore_exceptions
    raise mapped_exc(message) from exc
E   httpx.ReadTimeout: timed out</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_ebook" time="0.000"><skipped type="pytest.skip" message="e-books are not lent yet">/srv/ci/library/library-selenium/test_api.py:48: e-books are not lent yet</skipped><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_search[Austen-3]" time="0.537"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;search-btn&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x557d6bb8d31e &lt;unknown&gt;&#10;#1 0x557d6b49d1e4 &lt;unknown&gt;&#10;#2 0x557d6b4ebde0 &lt;unknown&gt;&#10;#3 0x557d6b4ec0f1 &lt;unknown&gt;&#10;#4 0x557d6b537f24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:6: in test_search
    assert len(site.search(text)) == count
               ^^^^^^^^^^^^^^^^^
screens.py:35: in search
    self.driver.find_element(By.ID, "search-btn").click()
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:914: in find_element
    return self.execute(Command.FIND_ELEMENT, {"using": by, "value": value})["value"]
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:506: in execute
    self.error_handler.check_response(response)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/errorhandler.py:232: in check_response
    raise exception_class(message, screen, stacktrace)
E   selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {"method":"css selector","selector":"[id="search-btn"]"}
E     (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception
E   Stacktrace:
E   #0 0x557d6bb8d31e &lt;unknown&gt;
E   #1 0x557d6b49d1e4 &lt;unknown&gt;
E   #2 0x557d6b4ebde0 &lt;unknown&gt;
E   #3 0x557d6b4ec0f1 &lt;unknown&gt;
E   #4 0x557d6b537f24 &lt;unknown&gt;
E   #5 0x557d6b535ca7 &lt;unknown&gt;
E   #6 0x557d6b4e082a &lt;unknown&gt;
E   #7 0x557d6b4e1531 &lt;unknown&gt;
E   #8 0x557d6bb4f66a &lt;unknown&gt;
E   #9 0x557d6bb4e21d &lt;unknown&gt;
E   #10 0x557d6bb4dbca &lt;unknown&gt;
E   #11 0x557d6bb3cfaa &lt;unknown&gt;
E   #12 0x557d6bb4ea33 &lt;unknown&gt;
E   #13 0x557d6bb250c6 &lt;unknown&gt;
E   #14 0x557d6bb77375 &lt;unknown&gt;
E   #15 0x557d6bb77562 &lt;unknown&gt;
E   #16 0x557d6bb8bd6f &lt;unknown&gt;
E   #17 0x7fe50a1691f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_search[Dracula-1]" time="0.106"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;search-btn&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x557d6bb8d31e &lt;unknown&gt;&#10;#1 0x557d6b49d1e4 &lt;unknown&gt;&#10;#2 0x557d6b4ebde0 &lt;unknown&gt;&#10;#3 0x557d6b4ec0f1 &lt;unknown&gt;&#10;#4 0x557d6b537f24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:6: in test_search
    assert len(site.search(text)) == count
               ^^^^^^^^^^^^^^^^^
screens.py:35: in search
    self.driver.find_element(By.ID, "search-btn").click()
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:914: in find_element
    return self.execute(Command.FIND_ELEMENT, {"using": by, "value": value})["value"]
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:506: in execute
    self.error_handler.check_response(response)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/errorhandler.py:232: in check_response
    raise exception_class(message, screen, stacktrace)
E   selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {"method":"css selector","selector":"[id="search-btn"]"}
E     (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception
E   Stacktrace:
E   #0 0x557d6bb8d31e &lt;unknown&gt;
E   #1 0x557d6b49d1e4 &lt;unknown&gt;
E   #2 0x557d6b4ebde0 &lt;unknown&gt;
E   #3 0x557d6b4ec0f1 &lt;unknown&gt;
E   #4 0x557d6b537f24 &lt;unknown&gt;
E   #5 0x557d6b535ca7 &lt;unknown&gt;
E   #6 0x557d6b4e082a &lt;unknown&gt;
E   #7 0x557d6b4e1531 &lt;unknown&gt;
E   #8 0x557d6bb4f66a &lt;unknown&gt;
E   #9 0x557d6bb4e21d &lt;unknown&gt;
E   #10 0x557d6bb4dbca &lt;unknown&gt;
E   #11 0x557d6bb3cfaa &lt;unknown&gt;
E   #12 0x557d6bb4ea33 &lt;unknown&gt;
E   #13 0x557d6bb250c6 &lt;unknown&gt;
E   #14 0x557d6bb77375 &lt;unknown&gt;
E   #15 0x557d6bb77562 &lt;unknown&gt;
E   #16 0x557d6bb8bd6f &lt;unknown&gt;
E   #17 0x7fe50a1691f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_search[Tolstoy-0]" time="0.098"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;search-btn&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x557d6bb8d31e &lt;unknown&gt;&#10;#1 0x557d6b49d1e4 &lt;unknown&gt;&#10;#2 0x557d6b4ebde0 &lt;unknown&gt;&#10;#3 0x557d6b4ec0f1 &lt;unknown&gt;&#10;#4 0x557d6b537f24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:6: in test_search
    assert len(site.search(text)) == count
               ^^^^^^^^^^^^^^^^^
screens.py:35: in search
    self.driver.find_element(By.ID, "search-btn").click()
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:914: in find_element
    return self.execute(Command.FIND_ELEMENT, {"using": by, "value": value})["value"]
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:506: in execute
    self.error_handler.check_response(response)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/errorhandler.py:232: in check_response
    raise exception_class(message, screen, stacktrace)
E   selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {"method":"css selector","selector":"[id="search-btn"]"}
E     (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception
E   Stacktrace:
E   #0 0x557d6bb8d31e &lt;unknown&gt;
E   #1 0x557d6b49d1e4 &lt;unknown&gt;
E   #2 0x557d6b4ebde0 &lt;unknown&gt;
E   #3 0x557d6b4ec0f1 &lt;unknown&gt;
E   #4 0x557d6b537f24 &lt;unknown&gt;
E   #5 0x557d6b535ca7 &lt;unknown&gt;
E   #6 0x557d6b4e082a &lt;unknown&gt;
E   #7 0x557d6b4e1531 &lt;unknown&gt;
E   #8 0x557d6bb4f66a &lt;unknown&gt;
E   #9 0x557d6bb4e21d &lt;unknown&gt;
E   #10 0x557d6bb4dbca &lt;unknown&gt;
E   #11 0x557d6bb3cfaa &lt;unknown&gt;
E   #12 0x557d6bb4ea33 &lt;unknown&gt;
E   #13 0x557d6bb250c6 &lt;unknown&gt;
E   #14 0x557d6bb77375 &lt;unknown&gt;
E   #15 0x557d6bb77562 &lt;unknown&gt;
E   #16 0x557d6bb8bd6f &lt;unknown&gt;
E   #17 0x7fe50a1691f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_apostrophe_in_search" time="0.099"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;search-btn&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x557d6bb8d31e &lt;unknown&gt;&#10;#1 0x557d6b49d1e4 &lt;unknown&gt;&#10;#2 0x557d6b4ebde0 &lt;unknown&gt;&#10;#3 0x557d6b4ec0f1 &lt;unknown&gt;&#10;#4 0x557d6b537f24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:10: in test_apostrophe_in_search
    assert site.search("Gulliver's") == ["Gulliver's Travels"]
           ^^^^^^^^^^^^^^^^^^^^^^^^^
screens.py:35: in search
    self.driver.find_element(By.ID, "search-btn").click()
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:914: in find_element
    return self.execute(Command.FIND_ELEMENT, {"using": by, "value": value})["value"]
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:506: in execute
    self.error_handler.check_response(response)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/errorhandler.py:232: in check_response
    raise exception_class(message, screen, stacktrace)
E   selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {"method":"css selector","selector":"[id="search-btn"]"}
E     (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception
E   Stacktrace:
E   #0 0x557d6bb8d31e &lt;unknown&gt;
E   #1 0x557d6b49d1e4 &lt;unknown&gt;
E   #2 0x557d6b4ebde0 &lt;unknown&gt;
E   #3 0x557d6b4ec0f1 &lt;unknown&gt;
E   #4 0x557d6b537f24 &lt;unknown&gt;
E   #5 0x557d6b535ca7 &lt;unknown&gt;
E   #6 0x557d6b4e082a &lt;unknown&gt;
E   #7 0x557d6b4e1531 &lt;unknown&gt;
E   #8 0x557d6bb4f66a &lt;unknown&gt;
E   #9 0x557d6bb4e21d &lt;unknown&gt;
E   #10 0x557d6bb4dbca &lt;unknown&gt;
E   #11 0x557d6bb3cfaa &lt;unknown&gt;
E   #12 0x557d6bb4ea33 &lt;unknown&gt;
E   #13 0x557d6bb250c6 &lt;unknown&gt;
E   #14 0x557d6bb77375 &lt;unknown&gt;
E   #15 0x557d6bb77562 &lt;unknown&gt;
E   #16 0x557d6bb8bd6f &lt;unknown&gt;
E   #17 0x7fe50a1691f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_page_names_author" time="0.040"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;author&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x557d6bb8d31e &lt;unknown&gt;&#10;#1 0x557d6b49d1e4 &lt;unknown&gt;&#10;#2 0x557d6b4ebde0 &lt;unknown&gt;&#10;#3 0x557d6b4ec0f1 &lt;unknown&gt;&#10;#4 0x557d6b537f24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:14: in test_book_page_names_author
    assert site.book_detail("9780000000011", "author") == "Austen"
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
screens.py:41: in book_detail
    return self.driver.find_element(By.ID, field).text
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:914: in find_element
    return self.execute(Command.FIND_ELEMENT, {"using": by, "value": value})["value"]
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:506: in execute
    self.error_handler.check_response(response)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/errorhandler.py:232: in check_response
    raise exception_class(message, screen, stacktrace)
E   selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {"method":"css selector","selector":"[id="author"]"}
E     (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception
E   Stacktrace:
E   #0 0x557d6bb8d31e &lt;unknown&gt;
E   #1 0x557d6b49d1e4 &lt;unknown&gt;
E   #2 0x557d6b4ebde0 &lt;unknown&gt;
E   #3 0x557d6b4ec0f1 &lt;unknown&gt;
E   #4 0x557d6b537f24 &lt;unknown&gt;
E   #5 0x557d6b535ca7 &lt;unknown&gt;
E   #6 0x557d6b4e082a &lt;unknown&gt;
E   #7 0x557d6b4e1531 &lt;unknown&gt;
E   #8 0x557d6bb4f66a &lt;unknown&gt;
E   #9 0x557d6bb4e21d &lt;unknown&gt;
E   #10 0x557d6bb4dbca &lt;unknown&gt;
E   #11 0x557d6bb3cfaa &lt;unknown&gt;
E   #12 0x557d6bb4ea33 &lt;unknown&gt;
E   #13 0x557d6bb250c6 &lt;unknown&gt;
E   #14 0x557d6bb77375 &lt;unknown&gt;
E   #15 0x557d6bb77562 &lt;unknown&gt;
E   #16 0x557d6bb8bd6f &lt;unknown&gt;
E   #17 0x7fe50a1691f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_on_shelf" time="0.050"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;shelf&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x557d6bb8d31e &lt;unknown&gt;&#10;#1 0x557d6b49d1e4 &lt;unknown&gt;&#10;#2 0x557d6b4ebde0 &lt;unknown&gt;&#10;#3 0x557d6b4ec0f1 &lt;unknown&gt;&#10;#4 0x557d6b537f24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:18: in test_book_on_shelf
    assert site.book_detail("9780000000011", "shelf") == "On the shelf"
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
screens.py:41: in book_detail
    return self.driver.find_element(By.ID, field).text
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:914: in find_element
    return self.execute(Command.FIND_ELEMENT, {"using": by, "value": value})["value"]
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:506: in execute
    self.error_handler.check_response(response)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/errorhandler.py:232: in check_response
    raise exception_class(message, screen, stacktrace)
E   selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {"method":"css selector","selector":"[id="shelf"]"}
E     (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception
E   Stacktrace:
E   #0 0x557d6bb8d31e &lt;unknown&gt;
E   #1 0x557d6b49d1e4 &lt;unknown&gt;
E   #2 0x557d6b4ebde0 &lt;unknown&gt;
E   #3 0x557d6b4ec0f1 &lt;unknown&gt;
E   #4 0x557d6b537f24 &lt;unknown&gt;
E   #5 0x557d6b535ca7 &lt;unknown&gt;
E   #6 0x557d6b4e082a &lt;unknown&gt;
E   #7 0x557d6b4e1531 &lt;unknown&gt;
E   #8 0x557d6bb4f66a &lt;unknown&gt;
E   #9 0x557d6bb4e21d &lt;unknown&gt;
E   #10 0x557d6bb4dbca &lt;unknown&gt;
E   #11 0x557d6bb3cfaa &lt;unknown&gt;
E   #12 0x557d6bb4ea33 &lt;unknown&gt;
E   #13 0x557d6bb250c6 &lt;unknown&gt;
E   #14 0x557d6bb77375 &lt;unknown&gt;
E   #15 0x557d6bb77562 &lt;unknown&gt;
E   #16 0x557d6bb8bd6f &lt;unknown&gt;
E   #17 0x7fe50a1691f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_all_out" time="0.045"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;shelf&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x557d6bb8d31e &lt;unknown&gt;&#10;#1 0x557d6b49d1e4 &lt;unknown&gt;&#10;#2 0x557d6b4ebde0 &lt;unknown&gt;&#10;#3 0x557d6b4ec0f1 &lt;unknown&gt;&#10;#4 0x557d6b537f24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:22: in test_book_all_out
    assert site.book_detail("9780000000066", "shelf") == "All copies are out"
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
screens.py:41: in book_detail
    return self.driver.find_element(By.ID, field).text
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:914: in find_element
    return self.execute(Command.FIND_ELEMENT, {"using": by, "value": value})["value"]
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:506: in execute
    self.error_handler.check_response(response)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/errorhandler.py:232: in check_response
    raise exception_class(message, screen, stacktrace)
E   selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {"method":"css selector","selector":"[id="shelf"]"}
E     (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception
E   Stacktrace:
E   #0 0x557d6bb8d31e &lt;unknown&gt;
E   #1 0x557d6b49d1e4 &lt;unknown&gt;
E   #2 0x557d6b4ebde0 &lt;unknown&gt;
E   #3 0x557d6b4ec0f1 &lt;unknown&gt;
E   #4 0x557d6b537f24 &lt;unknown&gt;
E   #5 0x557d6b535ca7 &lt;unknown&gt;
E   #6 0x557d6b4e082a &lt;unknown&gt;
E   #7 0x557d6b4e1531 &lt;unknown&gt;
E   #8 0x557d6bb4f66a &lt;unknown&gt;
E   #9 0x557d6bb4e21d &lt;unknown&gt;
E   #10 0x557d6bb4dbca &lt;unknown&gt;
E   #11 0x557d6bb3cfaa &lt;unknown&gt;
E   #12 0x557d6bb4ea33 &lt;unknown&gt;
E   #13 0x557d6bb250c6 &lt;unknown&gt;
E   #14 0x557d6bb77375 &lt;unknown&gt;
E   #15 0x557d6bb77562 &lt;unknown&gt;
E   #16 0x557d6bb8bd6f &lt;unknown&gt;
E   #17 0x7fe50a1691f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_member_signs_in" time="0.188"><failure message="AssertionError: assert 'Unknown card' == 'Welcome back'&#10;  &#10;  - Welcome back&#10;  + Unknown card">test_site.py:26: in test_member_signs_in
    assert site.sign_in("C-1002") == "Welcome back"
E   AssertionError: assert 'Unknown card' == 'Welcome back'
E     
E     - Welcome back
E     + Unknown card</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_stranger_is_turned_away" time="0.174"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_fresh_card_signs_in" time="0.225"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/members "HTTP/1.0 201 Created"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase></testsuite></testsuites>