<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="11" skipped="1" tests="22" time="1.704" timestamp="2027-01-02T18:28:05.017368+00:00" hostname="ci-runner"><testcase classname="test_api" name="test_health" time="0.032"><system-out>--------------------------------- Captured Log ---------------------------------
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

</system-err></testcase><testcase classname="test_api" name="test_return" time="0.002"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans "HTTP/1.0 201 Created"
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans/3/return "HTTP/1.0 200 OK"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_member_record" time="0.001"><failure message="httpx.HTTPStatusError: Client error '404 Not Found' for url 'http://127.0.0.1:18440/api/members/C-1002'&#10;For more information check: https://developer.mozilla.org/en-US/docs/Web/HTTP/Status/404">test_api.py:26: in test_member_record
    assert api.get("/members/C-1002").raise_for_status().json()["email"] == "reader2@example.org"
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpx/_models.py:829: in raise_for_status
    raise HTTPStatusError(message, request=request, response=self)
E   httpx.HTTPStatusError: Client error '404 Not Found' for url 'http://127.0.0.1:18440/api/members/C-1002'
E   For more information check: https://developer.mozilla.org/en-US/docs/Web/HTTP/Status/404</failure><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: GET http://127.0.0.1:18440/api/members/C-1002 "HTTP/1.0 404 Not Found"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_publisher" time="0.002"><failure message="assert 500 == 200&#10; +  where 500 = &lt;Response [500 Internal Server Error]&gt;.status_code">test_api.py:31: in test_publisher
    assert response.status_code == 200
E   assert 500 == 200
E    +  where 500 = &lt;Response [500 Internal Server Error]&gt;.status_code</failure><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: GET http://127.0.0.1:18440/api/isbn/9780000000011 "HTTP/1.0 500 Internal Server Error"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_payment[25]" time="0.002"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/payments "HTTP/1.0 201 Created"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_payment[1000]" time="0.001"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/payments "HTTP/1.0 201 Created"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_reminder" time="0.002"><failure message="AssertionError: assert 'queued' == 'sent'&#10;  &#10;  - sent&#10;  + queued">test_api.py:41: in test_reminder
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

</system-err></testcase><testcase classname="test_site" name="test_search[Austen-3]" time="0.475"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;search-btn&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x55cb1256031e &lt;unknown&gt;&#10;#1 0x55cb11e701e4 &lt;unknown&gt;&#10;#2 0x55cb11ebede0 &lt;unknown&gt;&#10;#3 0x55cb11ebf0f1 &lt;unknown&gt;&#10;#4 0x55cb11f0af24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:6: in test_search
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
E   #0 0x55cb1256031e &lt;unknown&gt;
E   #1 0x55cb11e701e4 &lt;unknown&gt;
E   #2 0x55cb11ebede0 &lt;unknown&gt;
E   #3 0x55cb11ebf0f1 &lt;unknown&gt;
E   #4 0x55cb11f0af24 &lt;unknown&gt;
E   #5 0x55cb11f08ca7 &lt;unknown&gt;
E   #6 0x55cb11eb382a &lt;unknown&gt;
E   #7 0x55cb11eb4531 &lt;unknown&gt;
E   #8 0x55cb1252266a &lt;unknown&gt;
E   #9 0x55cb1252121d &lt;unknown&gt;
E   #10 0x55cb12520bca &lt;unknown&gt;
E   #11 0x55cb1250ffaa &lt;unknown&gt;
E   #12 0x55cb12521a33 &lt;unknown&gt;
E   #13 0x55cb124f80c6 &lt;unknown&gt;
E   #14 0x55cb1254a375 &lt;unknown&gt;
E   #15 0x55cb1254a562 &lt;unknown&gt;
E   #16 0x55cb1255ed6f &lt;unknown&gt;
E   #17 0x7fa8152681f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_search[Dracula-1]" time="0.099"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;search-btn&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x55cb1256031e &lt;unknown&gt;&#10;#1 0x55cb11e701e4 &lt;unknown&gt;&#10;#2 0x55cb11ebede0 &lt;unknown&gt;&#10;#3 0x55cb11ebf0f1 &lt;unknown&gt;&#10;#4 0x55cb11f0af24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:6: in test_search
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
E   #0 0x55cb1256031e &lt;unknown&gt;
E   #1 0x55cb11e701e4 &lt;unknown&gt;
E   #2 0x55cb11ebede0 &lt;unknown&gt;
E   #3 0x55cb11ebf0f1 &lt;unknown&gt;
E   #4 0x55cb11f0af24 &lt;unknown&gt;
E   #5 0x55cb11f08ca7 &lt;unknown&gt;
E   #6 0x55cb11eb382a &lt;unknown&gt;
E   #7 0x55cb11eb4531 &lt;unknown&gt;
E   #8 0x55cb1252266a &lt;unknown&gt;
E   #9 0x55cb1252121d &lt;unknown&gt;
E   #10 0x55cb12520bca &lt;unknown&gt;
E   #11 0x55cb1250ffaa &lt;unknown&gt;
E   #12 0x55cb12521a33 &lt;unknown&gt;
E   #13 0x55cb124f80c6 &lt;unknown&gt;
E   #14 0x55cb1254a375 &lt;unknown&gt;
E   #15 0x55cb1254a562 &lt;unknown&gt;
E   #16 0x55cb1255ed6f &lt;unknown&gt;
E   #17 0x7fa8152681f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_search[Tolstoy-0]" time="0.105"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;search-btn&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x55cb1256031e &lt;unknown&gt;&#10;#1 0x55cb11e701e4 &lt;unknown&gt;&#10;#2 0x55cb11ebede0 &lt;unknown&gt;&#10;#3 0x55cb11ebf0f1 &lt;unknown&gt;&#10;#4 0x55cb11f0af24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:6: in test_search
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
E   #0 0x55cb1256031e &lt;unknown&gt;
E   #1 0x55cb11e701e4 &lt;unknown&gt;
E   #2 0x55cb11ebede0 &lt;unknown&gt;
E   #3 0x55cb11ebf0f1 &lt;unknown&gt;
E   #4 0x55cb11f0af24 &lt;unknown&gt;
E   #5 0x55cb11f08ca7 &lt;unknown&gt;
E   #6 0x55cb11eb382a &lt;unknown&gt;
E   #7 0x55cb11eb4531 &lt;unknown&gt;
E   #8 0x55cb1252266a &lt;unknown&gt;
E   #9 0x55cb1252121d &lt;unknown&gt;
E   #10 0x55cb12520bca &lt;unknown&gt;
E   #11 0x55cb1250ffaa &lt;unknown&gt;
E   #12 0x55cb12521a33 &lt;unknown&gt;
E   #13 0x55cb124f80c6 &lt;unknown&gt;
E   #14 0x55cb1254a375 &lt;unknown&gt;
E   #15 0x55cb1254a562 &lt;unknown&gt;
E   #16 0x55cb1255ed6f &lt;unknown&gt;
E   #17 0x7fa8152681f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_apostrophe_in_search" time="0.081"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;search-btn&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x55cb1256031e &lt;unknown&gt;&#10;#1 0x55cb11e701e4 &lt;unknown&gt;&#10;#2 0x55cb11ebede0 &lt;unknown&gt;&#10;#3 0x55cb11ebf0f1 &lt;unknown&gt;&#10;#4 0x55cb11f0af24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:10: in test_apostrophe_in_search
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
E   #0 0x55cb1256031e &lt;unknown&gt;
E   #1 0x55cb11e701e4 &lt;unknown&gt;
E   #2 0x55cb11ebede0 &lt;unknown&gt;
E   #3 0x55cb11ebf0f1 &lt;unknown&gt;
E   #4 0x55cb11f0af24 &lt;unknown&gt;
E   #5 0x55cb11f08ca7 &lt;unknown&gt;
E   #6 0x55cb11eb382a &lt;unknown&gt;
E   #7 0x55cb11eb4531 &lt;unknown&gt;
E   #8 0x55cb1252266a &lt;unknown&gt;
E   #9 0x55cb1252121d &lt;unknown&gt;
E   #10 0x55cb12520bca &lt;unknown&gt;
E   #11 0x55cb1250ffaa &lt;unknown&gt;
E   #12 0x55cb12521a33 &lt;unknown&gt;
E   #13 0x55cb124f80c6 &lt;unknown&gt;
E   #14 0x55cb1254a375 &lt;unknown&gt;
E   #15 0x55cb1254a562 &lt;unknown&gt;
E   #16 0x55cb1255ed6f &lt;unknown&gt;
E   #17 0x7fa8152681f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_page_names_author" time="0.040"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;author&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x55cb1256031e &lt;unknown&gt;&#10;#1 0x55cb11e701e4 &lt;unknown&gt;&#10;#2 0x55cb11ebede0 &lt;unknown&gt;&#10;#3 0x55cb11ebf0f1 &lt;unknown&gt;&#10;#4 0x55cb11f0af24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:14: in test_book_page_names_author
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
E   #0 0x55cb1256031e &lt;unknown&gt;
E   #1 0x55cb11e701e4 &lt;unknown&gt;
E   #2 0x55cb11ebede0 &lt;unknown&gt;
E   #3 0x55cb11ebf0f1 &lt;unknown&gt;
E   #4 0x55cb11f0af24 &lt;unknown&gt;
E   #5 0x55cb11f08ca7 &lt;unknown&gt;
E   #6 0x55cb11eb382a &lt;unknown&gt;
E   #7 0x55cb11eb4531 &lt;unknown&gt;
E   #8 0x55cb1252266a &lt;unknown&gt;
E   #9 0x55cb1252121d &lt;unknown&gt;
E   #10 0x55cb12520bca &lt;unknown&gt;
E   #11 0x55cb1250ffaa &lt;unknown&gt;
E   #12 0x55cb12521a33 &lt;unknown&gt;
E   #13 0x55cb124f80c6 &lt;unknown&gt;
E   #14 0x55cb1254a375 &lt;unknown&gt;
E   #15 0x55cb1254a562 &lt;unknown&gt;
E   #16 0x55cb1255ed6f &lt;unknown&gt;
E   #17 0x7fa8152681f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_on_shelf" time="0.034"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;shelf&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x55cb1256031e &lt;unknown&gt;&#10;#1 0x55cb11e701e4 &lt;unknown&gt;&#10;#2 0x55cb11ebede0 &lt;unknown&gt;&#10;#3 0x55cb11ebf0f1 &lt;unknown&gt;&#10;#4 0x55cb11f0af24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:18: in test_book_on_shelf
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
E   #0 0x55cb1256031e &lt;unknown&gt;
E   #1 0x55cb11e701e4 &lt;unknown&gt;
E   #2 0x55cb11ebede0 &lt;unknown&gt;
E   #3 0x55cb11ebf0f1 &lt;unknown&gt;
E   #4 0x55cb11f0af24 &lt;unknown&gt;
E   #5 0x55cb11f08ca7 &lt;unknown&gt;
E   #6 0x55cb11eb382a &lt;unknown&gt;
E   #7 0x55cb11eb4531 &lt;unknown&gt;
E   #8 0x55cb1252266a &lt;unknown&gt;
E   #9 0x55cb1252121d &lt;unknown&gt;
E   #10 0x55cb12520bca &lt;unknown&gt;
E   #11 0x55cb1250ffaa &lt;unknown&gt;
E   #12 0x55cb12521a33 &lt;unknown&gt;
E   #13 0x55cb124f80c6 &lt;unknown&gt;
E   #14 0x55cb1254a375 &lt;unknown&gt;
E   #15 0x55cb1254a562 &lt;unknown&gt;
E   #16 0x55cb1255ed6f &lt;unknown&gt;
E   #17 0x7fa8152681f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_all_out" time="0.034"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;shelf&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x55cb1256031e &lt;unknown&gt;&#10;#1 0x55cb11e701e4 &lt;unknown&gt;&#10;#2 0x55cb11ebede0 &lt;unknown&gt;&#10;#3 0x55cb11ebf0f1 &lt;unknown&gt;&#10;#4 0x55cb11f0af24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:22: in test_book_all_out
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
E   #0 0x55cb1256031e &lt;unknown&gt;
E   #1 0x55cb11e701e4 &lt;unknown&gt;
E   #2 0x55cb11ebede0 &lt;unknown&gt;
E   #3 0x55cb11ebf0f1 &lt;unknown&gt;
E   #4 0x55cb11f0af24 &lt;unknown&gt;
E   #5 0x55cb11f08ca7 &lt;unknown&gt;
E   #6 0x55cb11eb382a &lt;unknown&gt;
E   #7 0x55cb11eb4531 &lt;unknown&gt;
E   #8 0x55cb1252266a &lt;unknown&gt;
E   #9 0x55cb1252121d &lt;unknown&gt;
E   #10 0x55cb12520bca &lt;unknown&gt;
E   #11 0x55cb1250ffaa &lt;unknown&gt;
E   #12 0x55cb12521a33 &lt;unknown&gt;
E   #13 0x55cb124f80c6 &lt;unknown&gt;
E   #14 0x55cb1254a375 &lt;unknown&gt;
E   #15 0x55cb1254a562 &lt;unknown&gt;
E   #16 0x55cb1255ed6f &lt;unknown&gt;
E   #17 0x7fa8152681f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_member_signs_in" time="0.193"><failure message="AssertionError: assert 'Unknown card' == 'Welcome back'&#10;  &#10;  - Welcome back&#10;  + Unknown card">test_site.py:26: in test_member_signs_in
    assert site.sign_in("C-1002") == "Welcome back"
E   AssertionError: assert 'Unknown card' == 'Welcome back'
E     
E     - Welcome back
E     + Unknown card</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_stranger_is_turned_away" time="0.157"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_fresh_card_signs_in" time="0.227"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/members "HTTP/1.0 201 Created"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase></testsuite></testsuites>