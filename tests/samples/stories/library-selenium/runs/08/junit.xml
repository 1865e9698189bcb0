<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="1" failures="4" skipped="1" tests="22" time="3.836" timestamp="2027-01-02T18:28:20.187129+00:00" hostname="ci-runner"><testcase classname="test_api" name="test_health" time="0.036"><system-out>--------------------------------- Captured Log ---------------------------------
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

</system-err></testcase><testcase classname="test_api" name="test_member_record" time="0.001"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: GET http://127.0.0.1:18440/api/members/C-1002 "HTTP/1.0 200 OK"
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

</system-err></testcase><testcase classname="test_api" name="test_payment[1000]" time="0.002"><system-out>--------------------------------- Captured Log ---------------------------------
INFO     httpx:_client.py:1025 HTTP Request: POST http://127.0.0.1:18440/api/payments "HTTP/1.0 201 Created"
--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_reminder" time="0.001"><system-out>--------------------------------- Captured Log ---------------------------------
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

</system-err></testcase><testcase classname="test_site" name="test_search[Austen-3]" time="0.693"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_search[Dracula-1]" time="0.202"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_search[Tolstoy-0]" time="0.126"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_apostrophe_in_search" time="0.129"><failure message="assert [] == [&quot;Gulliver's Travels&quot;]&#10;  &#10;  Right contains one more item: &quot;Gulliver's Travels&quot;&#10;  Use -v to get more diff">test_site.py:10: in test_apostrophe_in_search
    assert site.search("Gulliver's") == ["Gulliver's Travels"]
E   assert [] == ["Gulliver's Travels"]
E     
E     Right contains one more item: "Gulliver's Travels"
E     Use -v to get more diff</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_page_names_author" time="0.037"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_on_shelf" time="0.035"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_all_out" time="0.036"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_member_signs_in" time="0.174"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_stranger_is_turned_away" time="0.169"><system-out>--------------------------------- Captured Log ---------------------------------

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