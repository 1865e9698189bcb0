<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="4" failures="17" skipped="1" tests="22" time="2.290" timestamp="2027-01-02T18:28:07.178372+00:00" hostname="ci-runner"><testcase classname="test_api" name="test_health" time="0.031"><failure message="httpx.ConnectError: [Errno 111] Connection refused">../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:101: in map_httpcore_exceptions
    yield
../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:250: in handle_request
    resp = self._pool.handle_request(req)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:256: in handle_request
    raise exc from None
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:236: in handle_request
    response = connection.handle_request(
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:101: in handle_request
    raise exc
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:78: in handle_request
    stream = self._connect(request)
             ^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:124: in _connect
    stream = self._network_backend.connect_tcp(**kwargs)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_backends/sync.py:207: in connect_tcp
    with map_exceptions(exc_map):
/usr/lib/python3.11/contextlib.py:158: in __exit__
    self.gen.throw(typ, value, traceback)
../../tools/venv/lib/python3.11/site-packages/httpcore/_exceptions.py:14: in map_exceptions
    raise to_exc(exc) from exc
E   httpcore.ConnectError: [Errno 111] Connection refused

The above exception was the direct cause of the following exception:
test_api.py:5: in test_health
    assert api.get("/health").raise_for_status().json() == {"status": "up"}
           ^^^^^^^^^^^^^^^^^^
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
E   httpx.ConnectError: [Errno 111] Connection refused</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_loan_is_open" time="0.001"><error message="failed on setup with &quot;httpx.ConnectError: [Errno 111] Connection refused&quot;">../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:101: in map_httpcore_exceptions
    yield
../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:250: in handle_request
    resp = self._pool.handle_request(req)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:256: in handle_request
    raise exc from None
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:236: in handle_request
    response = connection.handle_request(
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:101: in handle_request
    raise exc
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:78: in handle_request
    stream = self._connect(request)
             ^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:124: in _connect
    stream = self._network_backend.connect_tcp(**kwargs)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_backends/sync.py:207: in connect_tcp
    with map_exceptions(exc_map):
/usr/lib/python3.11/contextlib.py:158: in __exit__
    self.gen.throw(typ, value, traceback)
../../tools/venv/lib/python3.11/site-packages/httpcore/_exceptions.py:14: in map_exceptions
    raise to_exc(exc) from exc
E   httpcore.ConnectError: [Errno 111] Connection refused

The above exception was the direct cause of the following exception:
conftest.py:23: in loan
    response = api.post("/loans", json={"isbn": "9780000000011", "card": "C-1001"}).raise_for_status()
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpx/_client.py:1144: in post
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
E   httpx.ConnectError: [Errno 111] Connection refused</error><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_renewal" time="0.001"><error message="failed on setup with &quot;httpx.ConnectError: [Errno 111] Connection refused&quot;">../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:101: in map_httpcore_exceptions
    yield
../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:250: in handle_request
    resp = self._pool.handle_request(req)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:256: in handle_request
    raise exc from None
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:236: in handle_request
    response = connection.handle_request(
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:101: in handle_request
    raise exc
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:78: in handle_request
    stream = self._connect(request)
             ^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:124: in _connect
    stream = self._network_backend.connect_tcp(**kwargs)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_backends/sync.py:207: in connect_tcp
    with map_exceptions(exc_map):
/usr/lib/python3.11/contextlib.py:158: in __exit__
    self.gen.throw(typ, value, traceback)
../../tools/venv/lib/python3.11/site-packages/httpcore/_exceptions.py:14: in map_exceptions
    raise to_exc(exc) from exc
E   httpcore.ConnectError: [Errno 111] Connection refused

The above exception was the direct cause of the following exception:
conftest.py:23: in loan
    response = api.post("/loans", json={"isbn": "9780000000011", "card": "C-1001"}).raise_for_status()
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpx/_client.py:1144: in post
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
E   httpx.ConnectError: [Errno 111] Connection refused</error><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_unknown_loan" time="0.001"><failure message="httpx.ConnectError: [Errno 111] Connection refused">../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:101: in map_httpcore_exceptions
    yield
../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:250: in handle_request
    resp = self._pool.handle_request(req)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:256: in handle_request
    raise exc from None
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:236: in handle_request
    response = connection.handle_request(
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:101: in handle_request
    raise exc
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:78: in handle_request
    stream = self._connect(request)
             ^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:124: in _connect
    stream = self._network_backend.connect_tcp(**kwargs)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_backends/sync.py:207: in connect_tcp
    with map_exceptions(exc_map):
/usr/lib/python3.11/contextlib.py:158: in __exit__
    self.gen.throw(typ, value, traceback)
../../tools/venv/lib/python3.11/site-packages/httpcore/_exceptions.py:14: in map_exceptions
    raise to_exc(exc) from exc
E   httpcore.ConnectError: [Errno 111] Connection refused

The above exception was the direct cause of the following exception:
test_api.py:17: in test_unknown_loan
    assert api.post("/loans/999/renew").status_code == 404
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpx/_client.py:1144: in post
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
E   httpx.ConnectError: [Errno 111] Connection refused</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_return" time="0.001"><error message="failed on setup with &quot;httpx.ConnectError: [Errno 111] Connection refused&quot;">../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:101: in map_httpcore_exceptions
    yield
../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:250: in handle_request
    resp = self._pool.handle_request(req)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:256: in handle_request
    raise exc from None
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:236: in handle_request
    response = connection.handle_request(
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:101: in handle_request
    raise exc
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:78: in handle_request
    stream = self._connect(request)
             ^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:124: in _connect
    stream = self._network_backend.connect_tcp(**kwargs)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_backends/sync.py:207: in connect_tcp
    with map_exceptions(exc_map):
/usr/lib/python3.11/contextlib.py:158: in __exit__
    self.gen.throw(typ, value, traceback)
../../tools/venv/lib/python3.11/site-packages/httpcore/_exceptions.py:14: in map_exceptions
    raise to_exc(exc) from exc
E   httpcore.ConnectError: [Errno 111] Connection refused

The above exception was the direct cause of the following exception:
conftest.py:23: in loan
    response = api.post("/loans", json={"isbn": "9780000000011", "card": "C-1001"}).raise_for_status()
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpx/_client.py:1144: in post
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
E   httpx.ConnectError: [Errno 111] Connection refused</error><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_member_record" time="0.001"><failure message="httpx.ConnectError: [Errno 111] Connection refused">../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:101: in map_httpcore_exceptions
    yield
../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:250: in handle_request
    resp = self._pool.handle_request(req)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:256: in handle_request
    raise exc from None
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:236: in handle_request
    response = connection.handle_request(
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:101: in handle_request
    raise exc
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:78: in handle_request
    stream = self._connect(request)
             ^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:124: in _connect
    stream = self._network_backend.connect_tcp(**kwargs)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_backends/sync.py:207: in connect_tcp
    with map_exceptions(exc_map):
/usr/lib/python3.11/contextlib.py:158: in __exit__
    self.gen.throw(typ, value, traceback)
../../tools/venv/lib/python3.11/site-packages/httpcore/_exceptions.py:14: in map_exceptions
    raise to_exc(exc) from exc
E   httpcore.ConnectError: [Errno 111] Connection refused

The above exception was the direct cause of the following exception:
test_api.py:26: in test_member_record
    assert api.get("/members/C-1002").raise_for_status().json()["email"] == "reader2@example.org"
           ^^^^^^^^^^^^^^^^^^^^^^^^^^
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
E   httpx.ConnectError: [Errno 111] Connection refused</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_publisher" time="0.001"><failure message="httpx.ConnectError: [Errno 111] Connection refused">../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:101: in map_httpcore_exceptions
    yield
../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:250: in handle_request
    resp = self._pool.handle_request(req)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:256: in handle_request
    raise exc from None
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:236: in handle_request
    response = connection.handle_request(
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:101: in handle_request
    raise exc
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:78: in handle_request
    stream = self._connect(request)
             ^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:124: in _connect
    stream = self._network_backend.connect_tcp(**kwargs)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_backends/sync.py:207: in connect_tcp
    with map_exceptions(exc_map):
/usr/lib/python3.11/contextlib.py:158: in __exit__
    self.gen.throw(typ, value, traceback)
../../tools/venv/lib/python3.11/site-packages/httpcore/_exceptions.py:14: in map_exceptions
    raise to_exc(exc) from exc
E   httpcore.ConnectError: [Errno 111] Connection refused

The above exception was the direct cause of the following exception:
test_api.py:30: in test_publisher
    response = api.get("/isbn/9780000000011")
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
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
E   httpx.ConnectError: [Errno 111] Connection refused</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_payment[25]" time="0.001"><failure message="httpx.ConnectError: [Errno 111] Connection refused">../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:101: in map_httpcore_exceptions
    yield
../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:250: in handle_request
    resp = self._pool.handle_request(req)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:256: in handle_request
    raise exc from None
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:236: in handle_request
    response = connection.handle_request(
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:101: in handle_request
    raise exc
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:78: in handle_request
    stream = self._connect(request)
             ^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:124: in _connect
    stream = self._network_backend.connect_tcp(**kwargs)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_backends/sync.py:207: in connect_tcp
    with map_exceptions(exc_map):
/usr/lib/python3.11/contextlib.py:158: in __exit__
    self.gen.throw(typ, value, traceback)
../../tools/venv/lib/python3.11/site-packages/httpcore/_exceptions.py:14: in map_exceptions
    raise to_exc(exc) from exc
E   httpcore.ConnectError: [Errno 111] Connection refused

The above exception was the direct cause of the following exception:
test_api.py:36: in test_payment
    assert api.post("/payments", json={"card": "C-1001", "cents": cents}).raise_for_status().json()["cents"] == cents
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpx/_client.py:1144: in post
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
E   httpx.ConnectError: [Errno 111] Connection refused</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_payment[1000]" time="0.001"><failure message="httpx.ConnectError: [Errno 111] Connection refused">../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:101: in map_httpcore_exceptions
    yield
../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:250: in handle_request
    resp = self._pool.handle_request(req)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:256: in handle_request
    raise exc from None
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:236: in handle_request
    response = connection.handle_request(
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:101: in handle_request
    raise exc
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:78: in handle_request
    stream = self._connect(request)
             ^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:124: in _connect
    stream = self._network_backend.connect_tcp(**kwargs)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_backends/sync.py:207: in connect_tcp
    with map_exceptions(exc_map):
/usr/lib/python3.11/contextlib.py:158: in __exit__
    self.gen.throw(typ, value, traceback)
../../tools/venv/lib/python3.11/site-packages/httpcore/_exceptions.py:14: in map_exceptions
    raise to_exc(exc) from exc
E   httpcore.ConnectError: [Errno 111] Connection refused

The above exception was the direct cause of the following exception:
test_api.py:36: in test_payment
    assert api.post("/payments", json={"card": "C-1001", "cents": cents}).raise_for_status().json()["cents"] == cents
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpx/_client.py:1144: in post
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
E   httpx.ConnectError: [Errno 111] Connection refused</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_reminder" time="0.001"><failure message="httpx.ConnectError: [Errno 111] Connection refused">../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:101: in map_httpcore_exceptions
    yield
../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:250: in handle_request
    resp = self._pool.handle_request(req)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:256: in handle_request
    raise exc from None
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:236: in handle_request
    response = connection.handle_request(
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:101: in handle_request
    raise exc
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:78: in handle_request
    stream = self._connect(request)
             ^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:124: in _connect
    stream = self._network_backend.connect_tcp(**kwargs)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_backends/sync.py:207: in connect_tcp
    with map_exceptions(exc_map):
/usr/lib/python3.11/contextlib.py:158: in __exit__
    self.gen.throw(typ, value, traceback)
../../tools/venv/lib/python3.11/site-packages/httpcore/_exceptions.py:14: in map_exceptions
    raise to_exc(exc) from exc
E   httpcore.ConnectError: [Errno 111] Connection refused

The above exception was the direct cause of the following exception:
test_api.py:40: in test_reminder
    queued = api.post("/reminders", json={"card": "C-1001"}).raise_for_status().json()
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpx/_client.py:1144: in post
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
E   httpx.ConnectError: [Errno 111] Connection refused</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_overdue_report" time="0.001"><failure message="httpx.ConnectError: [Errno 111] Connection refused">../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:101: in map_httpcore_exceptions
    yield
../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:250: in handle_request
    resp = self._pool.handle_request(req)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:256: in handle_request
    raise exc from None
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:236: in handle_request
    response = connection.handle_request(
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:101: in handle_request
    raise exc
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:78: in handle_request
    stream = self._connect(request)
             ^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:124: in _connect
    stream = self._network_backend.connect_tcp(**kwargs)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_backends/sync.py:207: in connect_tcp
    with map_exceptions(exc_map):
/usr/lib/python3.11/contextlib.py:158: in __exit__
    self.gen.throw(typ, value, traceback)
../../tools/venv/lib/python3.11/site-packages/httpcore/_exceptions.py:14: in map_exceptions
    raise to_exc(exc) from exc
E   httpcore.ConnectError: [Errno 111] Connection refused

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
E   httpx.ConnectError: [Errno 111] Connection refused</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_api" name="test_ebook" time="0.000"><skipped type="pytest.skip" message="e-books are not lent yet">/srv/ci/library/library-selenium/test_api.py:48: e-books are not lent yet</skipped><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_search[Austen-3]" time="0.604"><failure message="selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED&#10;  (Session info: chrome=156.0.8078.159)&#10;Stacktrace:&#10;#0 0x5601d1d6e31e &lt;unknown&gt;&#10;#1 0x5601d167e1e4 &lt;unknown&gt;&#10;#2 0x5601d167b18e &lt;unknown&gt;&#10;#3 0x5601d1666d71 &lt;unknown&gt;&#10;#4 0x5601d16688ce &lt;unknown&gt;&#10;#5 0x5601d1667167 &lt;unknown&gt;&#10;#6 0x5601d16668ca &lt;unknown&gt;&#10;#7 0x5601d1666822 &lt;unknown&gt;&#10;#8 0x5601d1664cb9 &lt;unknown&gt;&#10;#9 0x5601d166500a &lt;unknown&gt;&#10;#10 0x5601d16821dc &lt;unknown&gt;&#10;#11 0x5601d1717224 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:6: in test_search
    assert len(site.search(text)) == count
               ^^^^^^^^^^^^^^^^^
screens.py:33: in search
    self.open("/")
screens.py:30: in open
    self.driver.get(os.environ["BASE_URL"] + path)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:526: in get
    self.execute(Command.GET, {"url": url})
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:506: in execute
    self.error_handler.check_response(response)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/errorhandler.py:232: in check_response
    raise exception_class(message, screen, stacktrace)
E   selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED
E     (Session info: chrome=156.0.8078.159)
E   Stacktrace:
E   #0 0x5601d1d6e31e &lt;unknown&gt;
E   #1 0x5601d167e1e4 &lt;unknown&gt;
E   #2 0x5601d167b18e &lt;unknown&gt;
E   #3 0x5601d1666d71 &lt;unknown&gt;
E   #4 0x5601d16688ce &lt;unknown&gt;
E   #5 0x5601d1667167 &lt;unknown&gt;
E   #6 0x5601d16668ca &lt;unknown&gt;
E   #7 0x5601d1666822 &lt;unknown&gt;
E   #8 0x5601d1664cb9 &lt;unknown&gt;
E   #9 0x5601d166500a &lt;unknown&gt;
E   #10 0x5601d16821dc &lt;unknown&gt;
E   #11 0x5601d1717224 &lt;unknown&gt;
E   #12 0x5601d1716ca7 &lt;unknown&gt;
E   #13 0x5601d16c182a &lt;unknown&gt;
E   #14 0x5601d16c2531 &lt;unknown&gt;
E   #15 0x5601d1d3066a &lt;unknown&gt;
E   #16 0x5601d1d2f21d &lt;unknown&gt;
E   #17 0x5601d1d2ebca &lt;unknown&gt;
E   #18 0x5601d1d1dfaa &lt;unknown&gt;
E   #19 0x5601d1d2fa33 &lt;unknown&gt;
E   #20 0x5601d1d060c6 &lt;unknown&gt;
E   #21 0x5601d1d58375 &lt;unknown&gt;
E   #22 0x5601d1d58562 &lt;unknown&gt;
E   #23 0x5601d1d6cd6f &lt;unknown&gt;
E   #24 0x7f3b7fefb1f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_search[Dracula-1]" time="0.194"><failure message="selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED&#10;  (Session info: chrome=156.0.8078.159)&#10;Stacktrace:&#10;#0 0x5601d1d6e31e &lt;unknown&gt;&#10;#1 0x5601d167e1e4 &lt;unknown&gt;&#10;#2 0x5601d167b18e &lt;unknown&gt;&#10;#3 0x5601d1666d71 &lt;unknown&gt;&#10;#4 0x5601d16688ce &lt;unknown&gt;&#10;#5 0x5601d1667167 &lt;unknown&gt;&#10;#6 0x5601d16668ca &lt;unknown&gt;&#10;#7 0x5601d1666822 &lt;unknown&gt;&#10;#8 0x5601d1664cb9 &lt;unknown&gt;&#10;#9 0x5601d166500a &lt;unknown&gt;&#10;#10 0x5601d16821dc &lt;unknown&gt;&#10;#11 0x5601d1717224 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:6: in test_search
    assert len(site.search(text)) == count
               ^^^^^^^^^^^^^^^^^
screens.py:33: in search
    self.open("/")
screens.py:30: in open
    self.driver.get(os.environ["BASE_URL"] + path)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:526: in get
    self.execute(Command.GET, {"url": url})
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:506: in execute
    self.error_handler.check_response(response)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/errorhandler.py:232: in check_response
    raise exception_class(message, screen, stacktrace)
E   selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED
E     (Session info: chrome=156.0.8078.159)
E   Stacktrace:
E   #0 0x5601d1d6e31e &lt;unknown&gt;
E   #1 0x5601d167e1e4 &lt;unknown&gt;
E   #2 0x5601d167b18e &lt;unknown&gt;
E   #3 0x5601d1666d71 &lt;unknown&gt;
E   #4 0x5601d16688ce &lt;unknown&gt;
E   #5 0x5601d1667167 &lt;unknown&gt;
E   #6 0x5601d16668ca &lt;unknown&gt;
E   #7 0x5601d1666822 &lt;unknown&gt;
E   #8 0x5601d1664cb9 &lt;unknown&gt;
E   #9 0x5601d166500a &lt;unknown&gt;
E   #10 0x5601d16821dc &lt;unknown&gt;
E   #11 0x5601d1717224 &lt;unknown&gt;
E   #12 0x5601d1716ca7 &lt;unknown&gt;
E   #13 0x5601d16c182a &lt;unknown&gt;
E   #14 0x5601d16c2531 &lt;unknown&gt;
E   #15 0x5601d1d3066a &lt;unknown&gt;
E   #16 0x5601d1d2f21d &lt;unknown&gt;
E   #17 0x5601d1d2ebca &lt;unknown&gt;
E   #18 0x5601d1d1dfaa &lt;unknown&gt;
E   #19 0x5601d1d2fa33 &lt;unknown&gt;
E   #20 0x5601d1d060c6 &lt;unknown&gt;
E   #21 0x5601d1d58375 &lt;unknown&gt;
E   #22 0x5601d1d58562 &lt;unknown&gt;
E   #23 0x5601d1d6cd6f &lt;unknown&gt;
E   #24 0x7f3b7fefb1f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_search[Tolstoy-0]" time="0.140"><failure message="selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED&#10;  (Session info: chrome=156.0.8078.159)&#10;Stacktrace:&#10;#0 0x5601d1d6e31e &lt;unknown&gt;&#10;#1 0x5601d167e1e4 &lt;unknown&gt;&#10;#2 0x5601d167b18e &lt;unknown&gt;&#10;#3 0x5601d1666d71 &lt;unknown&gt;&#10;#4 0x5601d16688ce &lt;unknown&gt;&#10;#5 0x5601d1667167 &lt;unknown&gt;&#10;#6 0x5601d16668ca &lt;unknown&gt;&#10;#7 0x5601d1666822 &lt;unknown&gt;&#10;#8 0x5601d1664cb9 &lt;unknown&gt;&#10;#9 0x5601d166500a &lt;unknown&gt;&#10;#10 0x5601d16821dc &lt;unknown&gt;&#10;#11 0x5601d1717224 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:6: in test_search
    assert len(site.search(text)) == count
               ^^^^^^^^^^^^^^^^^
screens.py:33: in search
    self.open("/")
screens.py:30: in open
    self.driver.get(os.environ["BASE_URL"] + path)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:526: in get
    self.execute(Command.GET, {"url": url})
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:506: in execute
    self.error_handler.check_response(response)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/errorhandler.py:232: in check_response
    raise exception_class(message, screen, stacktrace)
E   selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED
E     (Session info: chrome=156.0.8078.159)
E   Stacktrace:
E   #0 0x5601d1d6e31e &lt;unknown&gt;
E   #1 0x5601d167e1e4 &lt;unknown&gt;
E   #2 0x5601d167b18e &lt;unknown&gt;
E   #3 0x5601d1666d71 &lt;unknown&gt;
E   #4 0x5601d16688ce &lt;unknown&gt;
E   #5 0x5601d1667167 &lt;unknown&gt;
E   #6 0x5601d16668ca &lt;unknown&gt;
E   #7 0x5601d1666822 &lt;unknown&gt;
E   #8 0x5601d1664cb9 &lt;unknown&gt;
E   #9 0x5601d166500a &lt;unknown&gt;
E   #10 0x5601d16821dc &lt;unknown&gt;
E   #11 0x5601d1717224 &lt;unknown&gt;
E   #12 0x5601d1716ca7 &lt;unknown&gt;
E   #13 0x5601d16c182a &lt;unknown&gt;
E   #14 0x5601d16c2531 &lt;unknown&gt;
E   #15 0x5601d1d3066a &lt;unknown&gt;
E   #16 0x5601d1d2f21d &lt;unknown&gt;
E   #17 0x5601d1d2ebca &lt;unknown&gt;
E   #18 0x5601d1d1dfaa &lt;unknown&gt;
E   #19 0x5601d1d2fa33 &lt;unknown&gt;
E   #20 0x5601d1d060c6 &lt;unknown&gt;
E   #21 0x5601d1d58375 &lt;unknown&gt;
E   #22 0x5601d1d58562 &lt;unknown&gt;
E   #23 0x5601d1d6cd6f &lt;unknown&gt;
E   #24 0x7f3b7fefb1f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_apostrophe_in_search" time="0.136"><failure message="selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED&#10;  (Session info: chrome=156.0.8078.159)&#10;Stacktrace:&#10;#0 0x5601d1d6e31e &lt;unknown&gt;&#10;#1 0x5601d167e1e4 &lt;unknown&gt;&#10;#2 0x5601d167b18e &lt;unknown&gt;&#10;#3 0x5601d1666d71 &lt;unknown&gt;&#10;#4 0x5601d16688ce &lt;unknown&gt;&#10;#5 0x5601d1667167 &lt;unknown&gt;&#10;#6 0x5601d16668ca &lt;unknown&gt;&#10;#7 0x5601d1666822 &lt;unknown&gt;&#10;#8 0x5601d1664cb9 &lt;unknown&gt;&#10;#9 0x5601d166500a &lt;unknown&gt;&#10;#10 0x5601d16821dc &lt;unknown&gt;&#10;#11 0x5601d1717224 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:10: in test_apostrophe_in_search
    assert site.search("Gulliver's") == ["Gulliver's Travels"]
           ^^^^^^^^^^^^^^^^^^^^^^^^^
screens.py:33: in search
    self.open("/")
screens.py:30: in open
    self.driver.get(os.environ["BASE_URL"] + path)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:526: in get
    self.execute(Command.GET, {"url": url})
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:506: in execute
    self.error_handler.check_response(response)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/errorhandler.py:232: in check_response
    raise exception_class(message, screen, stacktrace)
E   selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED
E     (Session info: chrome=156.0.8078.159)
E   Stacktrace:
E   #0 0x5601d1d6e31e &lt;unknown&gt;
E   #1 0x5601d167e1e4 &lt;unknown&gt;
E   #2 0x5601d167b18e &lt;unknown&gt;
E   #3 0x5601d1666d71 &lt;unknown&gt;
E   #4 0x5601d16688ce &lt;unknown&gt;
E   #5 0x5601d1667167 &lt;unknown&gt;
E   #6 0x5601d16668ca &lt;unknown&gt;
E   #7 0x5601d1666822 &lt;unknown&gt;
E   #8 0x5601d1664cb9 &lt;unknown&gt;
E   #9 0x5601d166500a &lt;unknown&gt;
E   #10 0x5601d16821dc &lt;unknown&gt;
E   #11 0x5601d1717224 &lt;unknown&gt;
E   #12 0x5601d1716ca7 &lt;unknown&gt;
E   #13 0x5601d16c182a &lt;unknown&gt;
E   #14 0x5601d16c2531 &lt;unknown&gt;
E   #15 0x5601d1d3066a &lt;unknown&gt;
E   #16 0x5601d1d2f21d &lt;unknown&gt;
E   #17 0x5601d1d2ebca &lt;unknown&gt;
E   #18 0x5601d1d1dfaa &lt;unknown&gt;
E   #19 0x5601d1d2fa33 &lt;unknown&gt;
E   #20 0x5601d1d060c6 &lt;unknown&gt;
E   #21 0x5601d1d58375 &lt;unknown&gt;
E   #22 0x5601d1d58562 &lt;unknown&gt;
E   #23 0x5601d1d6cd6f &lt;unknown&gt;
E   #24 0x7f3b7fefb1f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_page_names_author" time="0.134"><failure message="selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED&#10;  (Session info: chrome=156.0.8078.159)&#10;Stacktrace:&#10;#0 0x5601d1d6e31e &lt;unknown&gt;&#10;#1 0x5601d167e1e4 &lt;unknown&gt;&#10;#2 0x5601d167b18e &lt;unknown&gt;&#10;#3 0x5601d1666d71 &lt;unknown&gt;&#10;#4 0x5601d16688ce &lt;unknown&gt;&#10;#5 0x5601d1667167 &lt;unknown&gt;&#10;#6 0x5601d16668ca &lt;unknown&gt;&#10;#7 0x5601d1666822 &lt;unknown&gt;&#10;#8 0x5601d1664cb9 &lt;unknown&gt;&#10;#9 0x5601d166500a &lt;unknown&gt;&#10;#10 0x5601d16821dc &lt;unknown&gt;&#10;#11 0x5601d1717224 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:14: in test_book_page_names_author
    assert site.book_detail("9780000000011", "author") == "Austen"
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
screens.py:40: in book_detail
    self.open(f"/books/{isbn}")
screens.py:30: in open
    self.driver.get(os.environ["BASE_URL"] + path)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:526: in get
    self.execute(Command.GET, {"url": url})
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:506: in execute
    self.error_handler.check_response(response)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/errorhandler.py:232: in check_response
    raise exception_class(message, screen, stacktrace)
E   selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED
E     (Session info: chrome=156.0.8078.159)
E   Stacktrace:
E   #0 0x5601d1d6e31e &lt;unknown&gt;
E   #1 0x5601d167e1e4 &lt;unknown&gt;
E   #2 0x5601d167b18e &lt;unknown&gt;
E   #3 0x5601d1666d71 &lt;unknown&gt;
E   #4 0x5601d16688ce &lt;unknown&gt;
E   #5 0x5601d1667167 &lt;unknown&gt;
E   #6 0x5601d16668ca &lt;unknown&gt;
E   #7 0x5601d1666822 &lt;unknown&gt;
E   #8 0x5601d1664cb9 &lt;unknown&gt;
E   #9 0x5601d166500a &lt;unknown&gt;
E   #10 0x5601d16821dc &lt;unknown&gt;
E   #11 0x5601d1717224 &lt;unknown&gt;
E   #12 0x5601d1716ca7 &lt;unknown&gt;
E   #13 0x5601d16c182a &lt;unknown&gt;
E   #14 0x5601d16c2531 &lt;unknown&gt;
E   #15 0x5601d1d3066a &lt;unknown&gt;
E   #16 0x5601d1d2f21d &lt;unknown&gt;
E   #17 0x5601d1d2ebca &lt;unknown&gt;
E   #18 0x5601d1d1dfaa &lt;unknown&gt;
E   #19 0x5601d1d2fa33 &lt;unknown&gt;
E   #20 0x5601d1d060c6 &lt;unknown&gt;
E   #21 0x5601d1d58375 &lt;unknown&gt;
E   #22 0x5601d1d58562 &lt;unknown&gt;
E   #23 0x5601d1d6cd6f &lt;unknown&gt;
E   #24 0x7f3b7fefb1f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_on_shelf" time="0.097"><failure message="selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED&#10;  (Session info: chrome=156.0.8078.159)&#10;Stacktrace:&#10;#0 0x5601d1d6e31e &lt;unknown&gt;&#10;#1 0x5601d167e1e4 &lt;unknown&gt;&#10;#2 0x5601d167b18e &lt;unknown&gt;&#10;#3 0x5601d1666d71 &lt;unknown&gt;&#10;#4 0x5601d16688ce &lt;unknown&gt;&#10;#5 0x5601d1667167 &lt;unknown&gt;&#10;#6 0x5601d16668ca &lt;unknown&gt;&#10;#7 0x5601d1666822 &lt;unknown&gt;&#10;#8 0x5601d1664cb9 &lt;unknown&gt;&#10;#9 0x5601d166500a &lt;unknown&gt;&#10;#10 0x5601d16821dc &lt;unknown&gt;&#10;#11 0x5601d1717224 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:18: in test_book_on_shelf
    assert site.book_detail("9780000000011", "shelf") == "On the shelf"
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
screens.py:40: in book_detail
    self.open(f"/books/{isbn}")
screens.py:30: in open
    self.driver.get(os.environ["BASE_URL"] + path)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:526: in get
    self.execute(Command.GET, {"url": url})
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:506: in execute
    self.error_handler.check_response(response)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/errorhandler.py:232: in check_response
    raise exception_class(message, screen, stacktrace)
E   selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED
E     (Session info: chrome=156.0.8078.159)
E   Stacktrace:
E   #0 0x5601d1d6e31e &lt;unknown&gt;
E   #1 0x5601d167e1e4 &lt;unknown&gt;
E   #2 0x5601d167b18e &lt;unknown&gt;
E   #3 0x5601d1666d71 &lt;unknown&gt;
E   #4 0x5601d16688ce &lt;unknown&gt;
E   #5 0x5601d1667167 &lt;unknown&gt;
E   #6 0x5601d16668ca &lt;unknown&gt;
E   #7 0x5601d1666822 &lt;unknown&gt;
E   #8 0x5601d1664cb9 &lt;unknown&gt;
E   #9 0x5601d166500a &lt;unknown&gt;
E   #10 0x5601d16821dc &lt;unknown&gt;
E   #11 0x5601d1717224 &lt;unknown&gt;
E   #12 0x5601d1716ca7 &lt;unknown&gt;
E   #13 0x5601d16c182a &lt;unknown&gt;
E   #14 0x5601d16c2531 &lt;unknown&gt;
E   #15 0x5601d1d3066a &lt;unknown&gt;
E   #16 0x5601d1d2f21d &lt;unknown&gt;
E   #17 0x5601d1d2ebca &lt;unknown&gt;
E   #18 0x5601d1d1dfaa &lt;unknown&gt;
E   #19 0x5601d1d2fa33 &lt;unknown&gt;
E   #20 0x5601d1d060c6 &lt;unknown&gt;
E   #21 0x5601d1d58375 &lt;unknown&gt;
E   #22 0x5601d1d58562 &lt;unknown&gt;
E   #23 0x5601d1d6cd6f &lt;unknown&gt;
E   #24 0x7f3b7fefb1f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_book_all_out" time="0.047"><failure message="selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED&#10;  (Session info: chrome=156.0.8078.159)&#10;Stacktrace:&#10;#0 0x5601d1d6e31e &lt;unknown&gt;&#10;#1 0x5601d167e1e4 &lt;unknown&gt;&#10;#2 0x5601d167b18e &lt;unknown&gt;&#10;#3 0x5601d1666d71 &lt;unknown&gt;&#10;#4 0x5601d16688ce &lt;unknown&gt;&#10;#5 0x5601d1667167 &lt;unknown&gt;&#10;#6 0x5601d16668ca &lt;unknown&gt;&#10;#7 0x5601d1666822 &lt;unknown&gt;&#10;#8 0x5601d1664cb9 &lt;unknown&gt;&#10;#9 0x5601d166500a &lt;unknown&gt;&#10;#10 0x5601d16821dc &lt;unknown&gt;&#10;#11 0x5601d1717224 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:22: in test_book_all_out
    assert site.book_detail("9780000000066", "shelf") == "All copies are out"
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
screens.py:40: in book_detail
    self.open(f"/books/{isbn}")
screens.py:30: in open
    self.driver.get(os.environ["BASE_URL"] + path)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:526: in get
    self.execute(Command.GET, {"url": url})
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:506: in execute
    self.error_handler.check_response(response)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/errorhandler.py:232: in check_response
    raise exception_class(message, screen, stacktrace)
E   selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED
E     (Session info: chrome=156.0.8078.159)
E   Stacktrace:
E   #0 0x5601d1d6e31e &lt;unknown&gt;
E   #1 0x5601d167e1e4 &lt;unknown&gt;
E   #2 0x5601d167b18e &lt;unknown&gt;
E   #3 0x5601d1666d71 &lt;unknown&gt;
E   #4 0x5601d16688ce &lt;unknown&gt;
E   #5 0x5601d1667167 &lt;unknown&gt;
E   #6 0x5601d16668ca &lt;unknown&gt;
E   #7 0x5601d1666822 &lt;unknown&gt;
E   #8 0x5601d1664cb9 &lt;unknown&gt;
E   #9 0x5601d166500a &lt;unknown&gt;
E   #10 0x5601d16821dc &lt;unknown&gt;
E   #11 0x5601d1717224 &lt;unknown&gt;
E   #12 0x5601d1716ca7 &lt;unknown&gt;
E   #13 0x5601d16c182a &lt;unknown&gt;
E   #14 0x5601d16c2531 &lt;unknown&gt;
E   #15 0x5601d1d3066a &lt;unknown&gt;
E   #16 0x5601d1d2f21d &lt;unknown&gt;
E   #17 0x5601d1d2ebca &lt;unknown&gt;
E   #18 0x5601d1d1dfaa &lt;unknown&gt;
E   #19 0x5601d1d2fa33 &lt;unknown&gt;
E   #20 0x5601d1d060c6 &lt;unknown&gt;
E   #21 0x5601d1d58375 &lt;unknown&gt;
E   #22 0x5601d1d58562 &lt;unknown&gt;
E   #23 0x5601d1d6cd6f &lt;unknown&gt;
E   #24 0x7f3b7fefb1f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_member_signs_in" time="0.094"><failure message="selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED&#10;  (Session info: chrome=156.0.8078.159)&#10;Stacktrace:&#10;#0 0x5601d1d6e31e &lt;unknown&gt;&#10;#1 0x5601d167e1e4 &lt;unknown&gt;&#10;#2 0x5601d167b18e &lt;unknown&gt;&#10;#3 0x5601d1666d71 &lt;unknown&gt;&#10;#4 0x5601d16688ce &lt;unknown&gt;&#10;#5 0x5601d1667167 &lt;unknown&gt;&#10;#6 0x5601d16668ca &lt;unknown&gt;&#10;#7 0x5601d1666822 &lt;unknown&gt;&#10;#8 0x5601d1664cb9 &lt;unknown&gt;&#10;#9 0x5601d166500a &lt;unknown&gt;&#10;#10 0x5601d16821dc &lt;unknown&gt;&#10;#11 0x5601d1717224 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:26: in test_member_signs_in
    assert site.sign_in("C-1002") == "Welcome back"
           ^^^^^^^^^^^^^^^^^^^^^^
screens.py:44: in sign_in
    self.open("/account")
screens.py:30: in open
    self.driver.get(os.environ["BASE_URL"] + path)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:526: in get
    self.execute(Command.GET, {"url": url})
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:506: in execute
    self.error_handler.check_response(response)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/errorhandler.py:232: in check_response
    raise exception_class(message, screen, stacktrace)
E   selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED
E     (Session info: chrome=156.0.8078.159)
E   Stacktrace:
E   #0 0x5601d1d6e31e &lt;unknown&gt;
E   #1 0x5601d167e1e4 &lt;unknown&gt;
E   #2 0x5601d167b18e &lt;unknown&gt;
E   #3 0x5601d1666d71 &lt;unknown&gt;
E   #4 0x5601d16688ce &lt;unknown&gt;
E   #5 0x5601d1667167 &lt;unknown&gt;
E   #6 0x5601d16668ca &lt;unknown&gt;
E   #7 0x5601d1666822 &lt;unknown&gt;
E   #8 0x5601d1664cb9 &lt;unknown&gt;
E   #9 0x5601d166500a &lt;unknown&gt;
E   #10 0x5601d16821dc &lt;unknown&gt;
E   #11 0x5601d1717224 &lt;unknown&gt;
E   #12 0x5601d1716ca7 &lt;unknown&gt;
E   #13 0x5601d16c182a &lt;unknown&gt;
E   #14 0x5601d16c2531 &lt;unknown&gt;
E   #15 0x5601d1d3066a &lt;unknown&gt;
E   #16 0x5601d1d2f21d &lt;unknown&gt;
E   #17 0x5601d1d2ebca &lt;unknown&gt;
E   #18 0x5601d1d1dfaa &lt;unknown&gt;
E   #19 0x5601d1d2fa33 &lt;unknown&gt;
E   #20 0x5601d1d060c6 &lt;unknown&gt;
E   #21 0x5601d1d58375 &lt;unknown&gt;
E   #22 0x5601d1d58562 &lt;unknown&gt;
E   #23 0x5601d1d6cd6f &lt;unknown&gt;
E   #24 0x7f3b7fefb1f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_stranger_is_turned_away" time="0.051"><failure message="selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED&#10;  (Session info: chrome=156.0.8078.159)&#10;Stacktrace:&#10;#0 0x5601d1d6e31e &lt;unknown&gt;&#10;#1 0x5601d167e1e4 &lt;unknown&gt;&#10;#2 0x5601d167b18e &lt;unknown&gt;&#10;#3 0x5601d1666d71 &lt;unknown&gt;&#10;#4 0x5601d16688ce &lt;unknown&gt;&#10;#5 0x5601d1667167 &lt;unknown&gt;&#10;#6 0x5601d16668ca &lt;unknown&gt;&#10;#7 0x5601d1666822 &lt;unknown&gt;&#10;#8 0x5601d1664cb9 &lt;unknown&gt;&#10;#9 0x5601d166500a &lt;unknown&gt;&#10;#10 0x5601d16821dc &lt;unknown&gt;&#10;#11 0x5601d1717224 &lt;unknown&gt;&#10;[+13 more lines; full report in element text]">test_site.py:30: in test_stranger_is_turned_away
    assert site.sign_in("C-9999") == "Unknown card"
           ^^^^^^^^^^^^^^^^^^^^^^
screens.py:44: in sign_in
    self.open("/account")
screens.py:30: in open
    self.driver.get(os.environ["BASE_URL"] + path)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:526: in get
    self.execute(Command.GET, {"url": url})
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/webdriver.py:506: in execute
    self.error_handler.check_response(response)
../../tools/venv/lib/python3.11/site-packages/selenium/webdriver/remote/errorhandler.py:232: in check_response
    raise exception_class(message, screen, stacktrace)
E   selenium.common.exceptions.WebDriverException: Message: unknown error: net::ERR_CONNECTION_REFUSED
E     (Session info: chrome=156.0.8078.159)
E   Stacktrace:
E   #0 0x5601d1d6e31e &lt;unknown&gt;
E   #1 0x5601d167e1e4 &lt;unknown&gt;
E   #2 0x5601d167b18e &lt;unknown&gt;
E   #3 0x5601d1666d71 &lt;unknown&gt;
E   #4 0x5601d16688ce &lt;unknown&gt;
E   #5 0x5601d1667167 &lt;unknown&gt;
E   #6 0x5601d16668ca &lt;unknown&gt;
E   #7 0x5601d1666822 &lt;unknown&gt;
E   #8 0x5601d1664cb9 &lt;unknown&gt;
E   #9 0x5601d166500a &lt;unknown&gt;
E   #10 0x5601d16821dc &lt;unknown&gt;
E   #11 0x5601d1717224 &lt;unknown&gt;
E   #12 0x5601d1716ca7 &lt;unknown&gt;
E   #13 0x5601d16c182a &lt;unknown&gt;
E   #14 0x5601d16c2531 &lt;unknown&gt;
E   #15 0x5601d1d3066a &lt;unknown&gt;
E   #16 0x5601d1d2f21d &lt;unknown&gt;
E   #17 0x5601d1d2ebca &lt;unknown&gt;
E   #18 0x5601d1d1dfaa &lt;unknown&gt;
E   #19 0x5601d1d2fa33 &lt;unknown&gt;
E   #20 0x5601d1d060c6 &lt;unknown&gt;
E   #21 0x5601d1d58375 &lt;unknown&gt;
E   #22 0x5601d1d58562 &lt;unknown&gt;
E   #23 0x5601d1d6cd6f &lt;unknown&gt;
E   #24 0x7f3b7fefb1f5 &lt;unknown&gt;</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_site" name="test_fresh_card_signs_in" time="0.063"><error message="failed on setup with &quot;httpx.ConnectError: [Errno 111] Connection refused&quot;">../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:101: in map_httpcore_exceptions
    yield
../../tools/venv/lib/python3.11/site-packages/httpx/_transports/default.py:250: in handle_request
    resp = self._pool.handle_request(req)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:256: in handle_request
    raise exc from None
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection_pool.py:236: in handle_request
    response = connection.handle_request(
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:101: in handle_request
    raise exc
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:78: in handle_request
    stream = self._connect(request)
             ^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_sync/connection.py:124: in _connect
    stream = self._network_backend.connect_tcp(**kwargs)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpcore/_backends/sync.py:207: in connect_tcp
    with map_exceptions(exc_map):
/usr/lib/python3.11/contextlib.py:158: in __exit__
    self.gen.throw(typ, value, traceback)
../../tools/venv/lib/python3.11/site-packages/httpcore/_exceptions.py:14: in map_exceptions
    raise to_exc(exc) from exc
E   httpcore.ConnectError: [Errno 111] Connection refused

The above exception was the direct cause of the following exception:
conftest.py:29: in new_card
    api.post("/members", json={"card": "C-2001", "email": "new@example.org"}).raise_for_status()
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../../tools/venv/lib/python3.11/site-packages/httpx/_client.py:1144: in post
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
E   httpx.ConnectError: [Errno 111] Connection refused</error><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase></testsuite></testsuites>