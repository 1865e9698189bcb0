<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="6" skipped="1" tests="22" time="1.870" timestamp="2027-01-02T18:27:58.270490+00:00" hostname="ci-runner"><testcase classname="test_api" name="test_health" time="0.037"><system-out>--------------------------------- Captured Log ---------------------------------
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

</system-err></testcase><testcase classname="test_api" name="test_return" time="0.004"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans "HTTP/1.0 201 Created"
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans/3/return "HTTP/1.0 200 OK"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_member_record" time="0.001"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: GET http://127.0.0.1:18440/api/members/C-1002 "HTTP/1.0 200 OK"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_publisher" time="0.002"><system-out>--------------------------------- Captured Log ---------------------------------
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

</system-err></testcase><testcase classname="test_site" name="test_search[Austen-3]" time="0.570"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;search-btn&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x55da5480231e &lt;unknown&gt;&#10;#1 0x55da541121e4 &lt;unknown&gt;&#10;#2 0x55da54160de0 &lt;unknown&gt;&#10;#3 0x55da541610f1 &lt;unknown&gt;&#10;#4 0x55da541acf24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:6: in test_search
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
E   #0 0x55da5480231e &lt;unknown&gt;
E   #1 0x55da541121e4 &lt;unknown&gt;
E   #2 0x55da54160de0 &lt;unknown&gt;
E   #3 0x55da541610f1 &lt;unknown&gt;
E   #4 0x55da541acf24 &lt;unknown&gt;
E   #5 0x55da541aaca7 &lt;unknown&gt;
E   #6 0x55da5415582a &lt;unknown&gt;
E   #7 0x55da54156531 &lt;unknown&gt;
E   #8 0x55da547c466a &lt;unknown&gt;
E   #9 0x55da547c321d &lt;unknown&gt;
E   #10 0x55da547c2bca &lt;unknown&gt;
E   #11 0x55da547b1faa &lt;unknown&gt;
E   #12 0x55da547c3a33 &lt;unknown&gt;
E   #13 0x55da5479a0c6 &lt;unknown&gt;
E   #14 0x55da547ec375 &lt;unknown&gt;
E   #15 0x55da547ec562 &lt;unknown&gt;
E   #16 0x55da54800d6f &lt;unknown&gt;
E   #17 0x7f9c3936f1f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_search[Dracula-1]" time="0.107"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;search-btn&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x55da5480231e &lt;unknown&gt;&#10;#1 0x55da541121e4 &lt;unknown&gt;&#10;#2 0x55da54160de0 &lt;unknown&gt;&#10;#3 0x55da541610f1 &lt;unknown&gt;&#10;#4 0x55da541acf24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:6: in test_search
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
E   #0 0x55da5480231e &lt;unknown&gt;
E   #1 0x55da541121e4 &lt;unknown&gt;
E   #2 0x55da54160de0 &lt;unknown&gt;
E   #3 0x55da541610f1 &lt;unknown&gt;
E   #4 0x55da541acf24 &lt;unknown&gt;
E   #5 0x55da541aaca7 &lt;unknown&gt;
E   #6 0x55da5415582a &lt;unknown&gt;
E   #7 0x55da54156531 &lt;unknown&gt;
E   #8 0x55da547c466a &lt;unknown&gt;
E   #9 0x55da547c321d &lt;unknown&gt;
E   #10 0x55da547c2bca &lt;unknown&gt;
E   #11 0x55da547b1faa &lt;unknown&gt;
E   #12 0x55da547c3a33 &lt;unknown&gt;
E   #13 0x55da5479a0c6 &lt;unknown&gt;
E   #14 0x55da547ec375 &lt;unknown&gt;
E   #15 0x55da547ec562 &lt;unknown&gt;
E   #16 0x55da54800d6f &lt;unknown&gt;
E   #17 0x7f9c3936f1f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_search[Tolstoy-0]" time="0.106"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;search-btn&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x55da5480231e &lt;unknown&gt;&#10;#1 0x55da541121e4 &lt;unknown&gt;&#10;#2 0x55da54160de0 &lt;unknown&gt;&#10;#3 0x55da541610f1 &lt;unknown&gt;&#10;#4 0x55da541acf24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:6: in test_search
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
E   #0 0x55da5480231e &lt;unknown&gt;
E   #1 0x55da541121e4 &lt;unknown&gt;
E   #2 0x55da54160de0 &lt;unknown&gt;
E   #3 0x55da541610f1 &lt;unknown&gt;
E   #4 0x55da541acf24 &lt;unknown&gt;
E   #5 0x55da541aaca7 &lt;unknown&gt;
E   #6 0x55da5415582a &lt;unknown&gt;
E   #7 0x55da54156531 &lt;unknown&gt;
E   #8 0x55da547c466a &lt;unknown&gt;
E   #9 0x55da547c321d &lt;unknown&gt;
E   #10 0x55da547c2bca &lt;unknown&gt;
E   #11 0x55da547b1faa &lt;unknown&gt;
E   #12 0x55da547c3a33 &lt;unknown&gt;
E   #13 0x55da5479a0c6 &lt;unknown&gt;
E   #14 0x55da547ec375 &lt;unknown&gt;
E   #15 0x55da547ec562 &lt;unknown&gt;
E   #16 0x55da54800d6f &lt;unknown&gt;
E   #17 0x7f9c3936f1f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_apostrophe_in_search" time="0.086"><failure message="selenium.common.exceptions.NoSuchElementException: Message: no such element: Unable to locate element: {&quot;method&quot;:&quot;css selector&quot;,&quot;selector&quot;:&quot;[id=&quot;search-btn&quot;]&quot;}&#10;  (Session info: chrome=156.0.8078.159); For documentation on this error, please visit: https://www.selenium.dev/documentation/webdriver/troubleshooting/errors#nosuchelementexception&#10;Stacktrace:&#10;#0 0x55da5480231e &lt;unknown&gt;&#10;#1 0x55da541121e4 &lt;unknown&gt;&#10;#2 0x55da54160de0 &lt;unknown&gt;&#10;#3 0x55da541610f1 &lt;unknown&gt;&#10;#4 0x55da541acf24 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:10: in test_apostrophe_in_search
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
E   #0 0x55da5480231e &lt;unknown&gt;
E   #1 0x55da541121e4 &lt;unknown&gt;
E   #2 0x55da54160de0 &lt;unknown&gt;
E   #3 0x55da541610f1 &lt;unknown&gt;
E   #4 0x55da541acf24 &lt;unknown&gt;
E   #5 0x55da541aaca7 &lt;unknown&gt;
E   #6 0x55da5415582a &lt;unknown&gt;
E   #7 0x55da54156531 &lt;unknown&gt;
E   #8 0x55da547c466a &lt;unknown&gt;
E   #9 0x55da547c321d &lt;unknown&gt;
E   #10 0x55da547c2bca &lt;unknown&gt;
E   #11 0x55da547b1faa &lt;unknown&gt;
E   #12 0x55da547c3a33 &lt;unknown&gt;
E   #13 0x55da5479a0c6 &lt;unknown&gt;
E   #14 0x55da547ec375 &lt;unknown&gt;
E   #15 0x55da547ec562 &lt;unknown&gt;
E   #16 0x55da54800d6f &lt;unknown&gt;
E   #17 0x7f9c3936f1f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_page_names_author" time="0.046"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_on_shelf" time="0.044"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_all_out" time="0.037"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_member_signs_in" time="0.195"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_stranger_is_turned_away" time="0.162"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_fresh_card_signs_in" time="0.291"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/members "HTTP/1.0 201 Created"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase></testsuite></testsuites>