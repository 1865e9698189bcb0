<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="1" failures="7" skipped="1" tests="22" time="1.823" timestamp="2027-01-02T18:28:24.483654+00:00" hostname="ci-runner"><testcase classname="test_api" name="test_health" time="0.035"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: GET http://127.0.0.1:18440/api/health "HTTP/1.0 200 OK"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_loan_is_open" time="0.002"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans "HTTP/1.0 201 Created"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_renewal" time="0.002"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans "HTTP/1.0 201 Created"
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans/2/renew "HTTP/1.0 200 OK"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_unknown_loan" time="0.001"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans/999/renew "HTTP/1.0 404 Not Found"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_return" time="0.002"><failure message="assert 500 == 200&#10; +  where 500 = &lt;Response [500 Internal Server Error]&gt;.status_code">test_api.py:22: in test_return
    assert response.status_code == 200
E   assert 500 == 200
E    +  where 500 = &lt;Response [500 Internal Server Error]&gt;.status_code</failure><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans "HTTP/1.0 201 Created"
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans/3/return "HTTP/1.0 500 Internal Server Error"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_member_record" time="0.002"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: GET http://127.0.0.1:18440/api/members/C-1002 "HTTP/1.0 200 OK"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_publisher" time="0.002"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: GET http://127.0.0.1:18440/api/isbn/9780000000011 "HTTP/1.0 200 OK"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_payment[25]" time="0.001"><failure message="httpx.HTTPStatusError: Server error '502 Bad Gateway' for url 'http://127.0.0.1:18440/api/payments'&#10;For more information check: https://developer.mozilla.org/en-US/docs/Web/HTTP/Status/502">test_api.py:36: in test_payment
    assert api.post("/payments", json={"card": "C-1001", "cents": cents}).raise_for_status().json()["cents"] == cents
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpx/_models.py:829: in raise_for_status
    raise HTTPStatusError(message, request=request, response=self)
E   httpx.HTTPStatusError: Server error '502 Bad Gateway' for url 'http://127.0.0.1:18440/api/payments'
E   For more information check: https://developer.mozilla.org/en-US/docs/Web/HTTP/Status/502</failure><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/payments "HTTP/1.0 502 Bad Gateway"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_payment[1000]" time="0.002"><failure message="httpx.HTTPStatusError: Server error '502 Bad Gateway' for url 'http://127.0.0.1:18440/api/payments'&#10;For more information check: https://developer.mozilla.org/en-US/docs/Web/HTTP/Status/502">test_api.py:36: in test_payment
    assert api.post("/payments", json={"card": "C-1001", "cents": cents}).raise_for_status().json()["cents"] == cents
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpx/_models.py:829: in raise_for_status
    raise HTTPStatusError(message, request=request, response=self)
E   httpx.HTTPStatusError: Server error '502 Bad Gateway' for url 'http://127.0.0.1:18440/api/payments'
E   For more information check: https://developer.mozilla.org/en-US/docs/Web/HTTP/Status/502</failure><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/payments "HTTP/1.0 502 Bad Gateway"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_reminder" time="0.003"><failure message="AssertionError: assert 'queued' == 'sent'&#10;  &#10;  - sent&#10;  + queued">test_api.py:41: in test_reminder
    assert api.get(f"/reminders/{queued['id']}").json()["state"] == "sent"
E   AssertionError: assert 'queued' == 'sent'
E     
E     - sent
E     + queued</failure><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/reminders "HTTP/1.0 202 Accepted"
INFO     httpx:_client.py:1025 HTTP Request: GET http://127.0.0.1:18440/api/reminders/1 "HTTP/1.0 200 OK"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_overdue_report" time="0.001"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: GET http://127.0.0.1:18440/api/reports/overdue "HTTP/1.0 200 OK"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_ebook" time="0.000"><skipped type="pytest.skip" message="e-books are not lent yet">/srv/ci/library/library-selenium/test_api.py:48: e-books are not lent yet</skipped><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_search[Austen-3]" time="0.651"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_search[Dracula-1]" time="0.170"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_search[Tolstoy-0]" time="0.130"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_apostrophe_in_search" time="0.163"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_page_names_author" time="0.039"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;author&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x565316cac31e &lt;unknown&gt;&#10;#1 0x5653165bc1e4 &lt;unknown&gt;&#10;#2 0x56531660ade0 &lt;unknown&gt;&#10;#3 0x56531660b0f1 &lt;unknown&gt;&#10;#4 0x565316656f24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:14: in test_book_page_names_author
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
E   #0 0x565316cac31e &lt;unknown&gt;
E   #1 0x5653165bc1e4 &lt;unknown&gt;
E   #2 0x56531660ade0 &lt;unknown&gt;
E   #3 0x56531660b0f1 &lt;unknown&gt;
E   #4 0x565316656f24 &lt;unknown&gt;
E   #5 0x565316654ca7 &lt;unknown&gt;
E   #6 0x5653165ff82a &lt;unknown&gt;
E   #7 0x565316600531 &lt;unknown&gt;
E   #8 0x565316c6e66a &lt;unknown&gt;
E   #9 0x565316c6d21d &lt;unknown&gt;
E   #10 0x565316c6cbca &lt;unknown&gt;
E   #11 0x565316c5bfaa &lt;unknown&gt;
E   #12 0x565316c6da33 &lt;unknown&gt;
E   #13 0x565316c440c6 &lt;unknown&gt;
E   #14 0x565316c96375 &lt;unknown&gt;
E   #15 0x565316c96562 &lt;unknown&gt;
E   #16 0x565316caad6f &lt;unknown&gt;
E   #17 0x7f2bd7f2e1f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_on_shelf" time="0.037"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;shelf&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x565316cac31e &lt;unknown&gt;&#10;#1 0x5653165bc1e4 &lt;unknown&gt;&#10;#2 0x56531660ade0 &lt;unknown&gt;&#10;#3 0x56531660b0f1 &lt;unknown&gt;&#10;#4 0x565316656f24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:18: in test_book_on_shelf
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
E   #0 0x565316cac31e &lt;unknown&gt;
E   #1 0x5653165bc1e4 &lt;unknown&gt;
E   #2 0x56531660ade0 &lt;unknown&gt;
E   #3 0x56531660b0f1 &lt;unknown&gt;
E   #4 0x565316656f24 &lt;unknown&gt;
E   #5 0x565316654ca7 &lt;unknown&gt;
E   #6 0x5653165ff82a &lt;unknown&gt;
E   #7 0x565316600531 &lt;unknown&gt;
E   #8 0x565316c6e66a &lt;unknown&gt;
E   #9 0x565316c6d21d &lt;unknown&gt;
E   #10 0x565316c6cbca &lt;unknown&gt;
E   #11 0x565316c5bfaa &lt;unknown&gt;
E   #12 0x565316c6da33 &lt;unknown&gt;
E   #13 0x565316c440c6 &lt;unknown&gt;
E   #14 0x565316c96375 &lt;unknown&gt;
E   #15 0x565316c96562 &lt;unknown&gt;
E   #16 0x565316caad6f &lt;unknown&gt;
E   #17 0x7f2bd7f2e1f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_all_out" time="0.036"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;shelf&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x565316cac31e &lt;unknown&gt;&#10;#1 0x5653165bc1e4 &lt;unknown&gt;&#10;#2 0x56531660ade0 &lt;unknown&gt;&#10;#3 0x56531660b0f1 &lt;unknown&gt;&#10;#4 0x565316656f24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:22: in test_book_all_out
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
E   #0 0x565316cac31e &lt;unknown&gt;
E   #1 0x5653165bc1e4 &lt;unknown&gt;
E   #2 0x56531660ade0 &lt;unknown&gt;
E   #3 0x56531660b0f1 &lt;unknown&gt;
E   #4 0x565316656f24 &lt;unknown&gt;
E   #5 0x565316654ca7 &lt;unknown&gt;
E   #6 0x5653165ff82a &lt;unknown&gt;
E   #7 0x565316600531 &lt;unknown&gt;
E   #8 0x565316c6e66a &lt;unknown&gt;
E   #9 0x565316c6d21d &lt;unknown&gt;
E   #10 0x565316c6cbca &lt;unknown&gt;
E   #11 0x565316c5bfaa &lt;unknown&gt;
E   #12 0x565316c6da33 &lt;unknown&gt;
E   #13 0x565316c440c6 &lt;unknown&gt;
E   #14 0x565316c96375 &lt;unknown&gt;
E   #15 0x565316c96562 &lt;unknown&gt;
E   #16 0x565316caad6f &lt;unknown&gt;
E   #17 0x7f2bd7f2e1f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_member_signs_in" time="0.159"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_stranger_is_turned_away" time="0.148"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_fresh_card_signs_in" time="0.065"><error message="failed on setup with &quot;httpx.HTTPStatusError: Client error '409 Conflict' for url 'http://127.0.0.1:18440/api/members'&#10;For more information check: https://developer.mozilla.org/en-US/docs/Web/HTTP/Status/409&quot;">conftest.py:29: in new_card
    api.post("/members", json={"card": "C-2001", "email": "new@example.org"}).raise_for_status()
../../tools/venv/lib/python3.11/site-packages/httpx/_models.py:829: in raise_for_status
    raise HTTPStatusError(message, request=request, response=self)
E   httpx.HTTPStatusError: Client error '409 Conflict' for url 'http://127.0.0.1:18440/api/members'
E   For more information check: https://developer.mozilla.org/en-US/docs/Web/HTTP/Status/409</error><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/members "HTTP/1.0 409 Conflict"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase></testsuite></testsuites>