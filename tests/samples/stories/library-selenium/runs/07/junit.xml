<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="8" skipped="1" tests="22" time="4.661" timestamp="2027-01-02T18:28:15.080001+00:00" hostname="ci-runner"><testcase classname="test_api" name="test_health" time="0.034"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: GET http://127.0.0.1:18440/api/health "HTTP/1.0 200 OK"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_loan_is_open" time="0.003"><failure message="TypeError: 'NoneType' object is not subscriptable">test_api.py:9: in test_loan_is_open
    assert loan["state"] == "open"
           ^^^^^^^^^^^^^
E   TypeError: 'NoneType' object is not subscriptable</failure><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans "HTTP/1.0 201 Created"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_renewal" time="0.002"><failure message="TypeError: 'NoneType' object is not subscriptable">test_api.py:13: in test_renewal
    assert api.post(f"/loans/{loan['id']}/renew").raise_for_status().json()["renewals"] == 1
                              ^^^^^^^^^^
E   TypeError: 'NoneType' object is not subscriptable</failure><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans "HTTP/1.0 201 Created"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_unknown_loan" time="0.001"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans/999/renew "HTTP/1.0 404 Not Found"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_return" time="0.001"><failure message="TypeError: 'NoneType' object is not subscriptable">test_api.py:21: in test_return
    response = api.post(f"/loans/{loan['id']}/return")
                                  ^^^^^^^^^^
E   TypeError: 'NoneType' object is not subscriptable</failure><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/loans "HTTP/1.0 201 Created"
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

</system-err></testcase><testcase classname="test_site" name="test_search[Austen-3]" time="0.666"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_search[Dracula-1]" time="0.145"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_search[Tolstoy-0]" time="0.153"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_apostrophe_in_search" time="0.132"><failure message="assert [] == [&quot;Gulliver's Travels&quot;]&#10;  &#10;  Right contains one more item: &quot;Gulliver's Travels&quot;&#10;  Use -v to get more diff">test_site.py:10: in test_apostrophe_in_search
    assert site.search("Gulliver's") == ["Gulliver's Travels"]
E   assert [] == ["Gulliver's Travels"]
E     
E     Right contains one more item: "Gulliver's Travels"
E     Use -v to get more diff</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_page_names_author" time="0.040"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_on_shelf" time="0.034"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_all_out" time="0.033"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_member_signs_in" time="1.076"><failure message="selenium.common.exceptions.TimeoutException: Message: &#10;Stacktrace:&#10;#0 0x55c9a0ca331e &lt;unknown&gt;&#10;#1 0x55c9a05b31e4 &lt;unknown&gt;&#10;#2 0x55c9a0601de0 &lt;unknown&gt;&#10;#3 0x55c9a06020f1 &lt;unknown&gt;&#10;#4 0x55c9a064df24 &lt;unknown&gt;&#10;#5 0x55c9a064bca7 &lt;unknown&gt;&#10;#6 0x55c9a05f682a &lt;unknown&gt;&#10;#7 0x55c9a05f7531 &lt;unknown&gt;&#10;#8 0x55c9a0c6566a &lt;unknown&gt;&#10;#9 0x55c9a0c6421d &lt;unknown&gt;&#10;#10 0x55c9a0c63bca &lt;unknown&gt;&#10;#11 0x55c9a0c52faa &lt;unknown&gt;&#10;#12 0x55c9a0c64a33 &lt;unknown&gt;&#10;#13 0x55c9a0c3b0c6 &lt;unknown&gt;&#10;#14 0x55c9a0c8d375 &lt;unknown&gt;&#10;[+3 more lines; full report in element text]">test_site.py:26: in test_member_signs_in
    assert site.sign_in("C-1002") == "Welcome back"
           ^^^^^^^^^^^^^^^^^^^^^^
screens.py:47: in sign_in
    WebDriverWait(self.driver, 1).until(button).click()
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/support/wait.py:121: in until
    raise TimeoutException(message, screen, stacktrace)
E   selenium.common.exceptions.TimeoutException: Message: 
E   Stacktrace:
E   #0 0x55c9a0ca331e &lt;unknown&gt;
E   #1 0x55c9a05b31e4 &lt;unknown&gt;
E   #2 0x55c9a0601de0 &lt;unknown&gt;
E   #3 0x55c9a06020f1 &lt;unknown&gt;
E   #4 0x55c9a064df24 &lt;unknown&gt;
E   #5 0x55c9a064bca7 &lt;unknown&gt;
E   #6 0x55c9a05f682a &lt;unknown&gt;
E   #7 0x55c9a05f7531 &lt;unknown&gt;
E   #8 0x55c9a0c6566a &lt;unknown&gt;
E   #9 0x55c9a0c6421d &lt;unknown&gt;
E   #10 0x55c9a0c63bca &lt;unknown&gt;
E   #11 0x55c9a0c52faa &lt;unknown&gt;
E   #12 0x55c9a0c64a33 &lt;unknown&gt;
E   #13 0x55c9a0c3b0c6 &lt;unknown&gt;
E   #14 0x55c9a0c8d375 &lt;unknown&gt;
E   #15 0x55c9a0c8d562 &lt;unknown&gt;
E   #16 0x55c9a0ca1d6f &lt;unknown&gt;
E   #17 0x7f9d807c71f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_stranger_is_turned_away" time="1.098"><failure message="selenium.common.exceptions.TimeoutException: Message: &#10;Stacktrace:&#10;#0 0x55c9a0ca331e &lt;unknown&gt;&#10;#1 0x55c9a05b31e4 &lt;unknown&gt;&#10;#2 0x55c9a0601de0 &lt;unknown&gt;&#10;#3 0x55c9a06020f1 &lt;unknown&gt;&#10;#4 0x55c9a064df24 &lt;unknown&gt;&#10;#5 0x55c9a064bca7 &lt;unknown&gt;&#10;#6 0x55c9a05f682a &lt;unknown&gt;&#10;#7 0x55c9a05f7531 &lt;unknown&gt;&#10;#8 0x55c9a0c6566a &lt;unknown&gt;&#10;#9 0x55c9a0c6421d &lt;unknown&gt;&#10;#10 0x55c9a0c63bca &lt;unknown&gt;&#10;#11 0x55c9a0c52faa &lt;unknown&gt;&#10;#12 0x55c9a0c64a33 &lt;unknown&gt;&#10;#13 0x55c9a0c3b0c6 &lt;unknown&gt;&#10;#14 0x55c9a0c8d375 &lt;unknown&gt;&#10;[+3 more lines; full report in element text]">test_site.py:30: in test_stranger_is_turned_away
    assert site.sign_in("C-9999") == "Unknown card"
           ^^^^^^^^^^^^^^^^^^^^^^
screens.py:47: in sign_in
    WebDriverWait(self.driver, 1).until(button).click()
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/support/wait.py:121: in until
    raise TimeoutException(message, screen, stacktrace)
E   selenium.common.exceptions.TimeoutException: Message: 
E   Stacktrace:
E   #0 0x55c9a0ca331e &lt;unknown&gt;
E   #1 0x55c9a05b31e4 &lt;unknown&gt;
E   #2 0x55c9a0601de0 &lt;unknown&gt;
E   #3 0x55c9a06020f1 &lt;unknown&gt;
E   #4 0x55c9a064df24 &lt;unknown&gt;
E   #5 0x55c9a064bca7 &lt;unknown&gt;
E   #6 0x55c9a05f682a &lt;unknown&gt;
E   #7 0x55c9a05f7531 &lt;unknown&gt;
E   #8 0x55c9a0c6566a &lt;unknown&gt;
E   #9 0x55c9a0c6421d &lt;unknown&gt;
E   #10 0x55c9a0c63bca &lt;unknown&gt;
E   #11 0x55c9a0c52faa &lt;unknown&gt;
E   #12 0x55c9a0c64a33 &lt;unknown&gt;
E   #13 0x55c9a0c3b0c6 &lt;unknown&gt;
E   #14 0x55c9a0c8d375 &lt;unknown&gt;
E   #15 0x55c9a0c8d562 &lt;unknown&gt;
E   #16 0x55c9a0ca1d6f &lt;unknown&gt;
E   #17 0x7f9d807c71f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_fresh_card_signs_in" time="1.160"><failure message="selenium.common.exceptions.TimeoutException: Message: &#10;Stacktrace:&#10;#0 0x55c9a0ca331e &lt;unknown&gt;&#10;#1 0x55c9a05b31e4 &lt;unknown&gt;&#10;#2 0x55c9a0601de0 &lt;unknown&gt;&#10;#3 0x55c9a06020f1 &lt;unknown&gt;&#10;#4 0x55c9a064df24 &lt;unknown&gt;&#10;#5 0x55c9a064bca7 &lt;unknown&gt;&#10;#6 0x55c9a05f682a &lt;unknown&gt;&#10;#7 0x55c9a05f7531 &lt;unknown&gt;&#10;#8 0x55c9a0c6566a &lt;unknown&gt;&#10;#9 0x55c9a0c6421d &lt;unknown&gt;&#10;#10 0x55c9a0c63bca &lt;unknown&gt;&#10;#11 0x55c9a0c52faa &lt;unknown&gt;&#10;#12 0x55c9a0c64a33 &lt;unknown&gt;&#10;#13 0x55c9a0c3b0c6 &lt;unknown&gt;&#10;#14 0x55c9a0c8d375 &lt;unknown&gt;&#10;[+3 more lines; full report in element text]">test_site.py:34: in test_fresh_card_signs_in
    assert site.sign_in(new_card) == "Welcome back"
           ^^^^^^^^^^^^^^^^^^^^^^
screens.py:47: in sign_in
    WebDriverWait(self.driver, 1).until(button).click()
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/support/wait.py:121: in until
    raise TimeoutException(message, screen, stacktrace)
E   selenium.common.exceptions.TimeoutException: Message: 
E   Stacktrace:
E   #0 0x55c9a0ca331e &lt;unknown&gt;
E   #1 0x55c9a05b31e4 &lt;unknown&gt;
E   #2 0x55c9a0601de0 &lt;unknown&gt;
E   #3 0x55c9a06020f1 &lt;unknown&gt;
E   #4 0x55c9a064df24 &lt;unknown&gt;
E   #5 0x55c9a064bca7 &lt;unknown&gt;
E   #6 0x55c9a05f682a &lt;unknown&gt;
E   #7 0x55c9a05f7531 &lt;unknown&gt;
E   #8 0x55c9a0c6566a &lt;unknown&gt;
E   #9 0x55c9a0c6421d &lt;unknown&gt;
E   #10 0x55c9a0c63bca &lt;unknown&gt;
E   #11 0x55c9a0c52faa &lt;unknown&gt;
E   #12 0x55c9a0c64a33 &lt;unknown&gt;
E   #13 0x55c9a0c3b0c6 &lt;unknown&gt;
E   #14 0x55c9a0c8d375 &lt;unknown&gt;
E   #15 0x55c9a0c8d562 &lt;unknown&gt;
E   #16 0x55c9a0ca1d6f &lt;unknown&gt;
E   #17 0x7f9d807c71f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/members "HTTP/1.0 201 Created"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase></testsuite></testsuites>