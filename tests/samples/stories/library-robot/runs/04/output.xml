<?xml version="1.0" encoding="UTF-8"?>
<robot generator="Robot 7.5.1 (Python 3.11.7 on linux)" generated="2027-01-02T18:27:46.725852" rpa="false" schemaversion="5">
<suite id="s1" name="Library">
<suite id="s1-s1" name="Catalogue" source="/srv/ci/library/library-robot/catalogue.robot">
<kw name="Connect" owner="library" type="SETUP">
<kw name="Create Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.801747" level="INFO">Creating Session using : alias=library, url=http://127.0.0.1:18410, headers={},                     cookies={}, auth=None, timeout=None, proxies=None, verify=False,                     debug=0 </msg>
<arg>library</arg>
<arg>%{BASE_URL}</arg>
<arg>max_retries=0</arg>
<doc>Create Session: create a HTTP session to a server</doc>
<status status="PASS" start="2027-01-02T18:27:46.801476" elapsed="0.000390"/>
</kw>
<status status="PASS" start="2027-01-02T18:27:46.801068" elapsed="0.000865"/>
</kw>
<test id="s1-s1-t1" name="Search By Author" line="7">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<msg time="2027-01-02T18:27:46.802786" level="FAIL">Variable '${query}' not found.</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${query}</arg>
<status status="FAIL" start="2027-01-02T18:27:46.802510" elapsed="0.000304">Variable '${query}' not found.</status>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:46.802893" elapsed="0.000016"/>
</kw>
<arg>Austen</arg>
<arg>3</arg>
<status status="FAIL" start="2027-01-02T18:27:46.802322" elapsed="0.000659">Variable '${query}' not found.</status>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:46.801984" elapsed="0.001085">Variable '${query}' not found.</status>
</test>
<test id="s1-s1-t2" name="Search By Title" line="10">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<msg time="2027-01-02T18:27:46.803728" level="FAIL">Variable '${query}' not found.</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${query}</arg>
<status status="FAIL" start="2027-01-02T18:27:46.803538" elapsed="0.000209">Variable '${query}' not found.</status>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:46.803819" elapsed="0.000016"/>
</kw>
<arg>Dracula</arg>
<arg>1</arg>
<status status="FAIL" start="2027-01-02T18:27:46.803369" elapsed="0.000519">Variable '${query}' not found.</status>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:46.803191" elapsed="0.000764">Variable '${query}' not found.</status>
</test>
<test id="s1-s1-t3" name="Search With An Apostrophe" line="13">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<msg time="2027-01-02T18:27:46.804534" level="FAIL">Variable '${query}' not found.</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${query}</arg>
<status status="FAIL" start="2027-01-02T18:27:46.804366" elapsed="0.000226">Variable '${query}' not found.</status>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:46.804704" elapsed="0.000010"/>
</kw>
<arg>Gulliver's</arg>
<arg>1</arg>
<status status="FAIL" start="2027-01-02T18:27:46.804207" elapsed="0.000556">Variable '${query}' not found.</status>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:46.804043" elapsed="0.000783">Variable '${query}' not found.</status>
</test>
<test id="s1-s1-t4" name="Book Shows Its Copies" line="16">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.809448" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000011 
 path_url=/api/books/9780000000011 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:46.809506" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000011 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '76', 'Connection': 'close'} 
 body={"isbn": "9780000000011", "title": "Emma", "author": "Austen", "copies": 50} 
 </msg>
<msg time="2027-01-02T18:27:46.809578" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.806577" elapsed="0.003014"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.809627" elapsed="0.000031"/>
</return>
<msg time="2027-01-02T18:27:46.809801" level="INFO">${book} = {'isbn': '9780000000011', 'title': 'Emma', 'author': 'Austen', 'copies': 50}</msg>
<var>${book}</var>
<arg>/api/books/${EMMA}</arg>
<status status="PASS" start="2027-01-02T18:27:46.806364" elapsed="0.003456"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${book}[copies]</arg>
<arg>${50}</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:46.809905" elapsed="0.000272"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:46.804912" elapsed="0.005320"/>
</test>
<test id="s1-s1-t5" name="Unknown Book Is Not Found" line="20">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.812184" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000097 
 path_url=/api/books/9780000000097 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:46.812285" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000097 
 status=404, reason=Not Found 
 headers={'Content-Type': 'application/json', 'Content-Length': '64', 'Connection': 'close'} 
 body={"error": "Not Found", "detail": "book 9780000000097 not found"} 
 </msg>
<arg>library</arg>
<arg>/api/books/9780000000097</arg>
<arg>expected_status=404</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.810481" elapsed="0.001887"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:46.810326" elapsed="0.002205"/>
</test>
<test id="s1-s1-t6" name="Registry Names The Publisher" line="23">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.818986" level="INFO">GET Request : url=http://127.0.0.1:18410/api/isbn/9780000000011 
 path_url=/api/isbn/9780000000011 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:46.819043" level="INFO">GET Response : url=http://127.0.0.1:18410/api/isbn/9780000000011 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '3105', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/usr/lib/python3.11/urllib/request.py\", line 1348, in do_open\n    h.request(req.get_method(), req.selector, req.data, headers,\n  File \"/usr/lib/python3.11/http/client.py\", line 1294, in request\n    self._send_request(method, url, body, headers, encode_chunked)\n  File \"/usr/lib/python3.11/http/client.py\", line 1340, in _send_request\n    self.endheaders(body, encode_chunked=encode_chunked)\n  File \"/usr/lib/python3.11/http/client.py\", line 1289, in endheaders\n    self._send_output(message_body, encode_chunked=encode_chunked)\n  File \"/usr/lib/python3.11/http/client.py\", line 1048, in _send_output\n    self.send(msg)\n  File \"/usr/lib/python3.11/http/client.py\", line 986, in send\n    self.connect()\n  File \"/usr/lib/python3.11/http/client.py\", line 952, in connect\n    self.sock = self._create_connection(\n                ^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/socket.py\", line 851, in create_connection\n    raise exceptions[0]\n  File \"/usr/lib/python3.11/socket.py\", line 836, in create_connection\n    sock.connect(sa)\nConnectionRefusedError: [Errno 111] Connection refused\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 85, in look_up\n    with urlopen(f\"http://127.0.0.1:{settings.ISBN_PORT}/records/{isbn}\") as response:\n         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 216, in urlopen\n    return opener.open(url, data, timeout)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 519, in open\n    response = self._open(req, data)\n               ^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 536, in _open\n    result = self._call_chain(self.handle_open, protocol, protocol +\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 496, in _call_chain\n    result = func(*args)\n             ^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 1377, in http_open\n    return self.do_open(http.client.HTTPConnection, req)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 1351, in do_open\n    raise URLError(err)\nurllib.error.URLError: &lt;urlopen error [Errno 111] Connection refused&gt;\n"} 
 </msg>
<msg time="2027-01-02T18:27:46.819238" level="FAIL">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/isbn/9780000000011</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:46.813316" elapsed="0.006711">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/isbn/9780000000011</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:46.820093" elapsed="0.000020"/>
</return>
<var>${record}</var>
<arg>/api/isbn/${EMMA}</arg>
<status status="FAIL" start="2027-01-02T18:27:46.813050" elapsed="0.007145">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/isbn/9780000000011</status>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${record}[publisher]</arg>
<arg>Harbour Press</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:46.820318" elapsed="0.000014"/>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:46.812702" elapsed="0.007735">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/isbn/9780000000011</status>
</test>
<test id="s1-s1-t7" name="Registry Echoes The Number" line="27">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.823212" level="INFO">GET Request : url=http://127.0.0.1:18410/api/isbn/9780000000066 
 path_url=/api/isbn/9780000000066 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:46.823251" level="INFO">GET Response : url=http://127.0.0.1:18410/api/isbn/9780000000066 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '3105', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/usr/lib/python3.11/urllib/request.py\", line 1348, in do_open\n    h.request(req.get_method(), req.selector, req.data, headers,\n  File \"/usr/lib/python3.11/http/client.py\", line 1294, in request\n    self._send_request(method, url, body, headers, encode_chunked)\n  File \"/usr/lib/python3.11/http/client.py\", line 1340, in _send_request\n    self.endheaders(body, encode_chunked=encode_chunked)\n  File \"/usr/lib/python3.11/http/client.py\", line 1289, in endheaders\n    self._send_output(message_body, encode_chunked=encode_chunked)\n  File \"/usr/lib/python3.11/http/client.py\", line 1048, in _send_output\n    self.send(msg)\n  File \"/usr/lib/python3.11/http/client.py\", line 986, in send\n    self.connect()\n  File \"/usr/lib/python3.11/http/client.py\", line 952, in connect\n    self.sock = self._create_connection(\n                ^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/socket.py\", line 851, in create_connection\n    raise exceptions[0]\n  File \"/usr/lib/python3.11/socket.py\", line 836, in create_connection\n    sock.connect(sa)\nConnectionRefusedError: [Errno 111] Connection refused\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 85, in look_up\n    with urlopen(f\"http://127.0.0.1:{settings.ISBN_PORT}/records/{isbn}\") as response:\n         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 216, in urlopen\n    return opener.open(url, data, timeout)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 519, in open\n    response = self._open(req, data)\n               ^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 536, in _open\n    result = self._call_chain(self.handle_open, protocol, protocol +\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 496, in _call_chain\n    result = func(*args)\n             ^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 1377, in http_open\n    return self.do_open(http.client.HTTPConnection, req)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 1351, in do_open\n    raise URLError(err)\nurllib.error.URLError: &lt;urlopen error [Errno 111] Connection refused&gt;\n"} 
 </msg>
<msg time="2027-01-02T18:27:46.823369" level="FAIL">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/isbn/9780000000066</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:46.821230" elapsed="0.002400">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/isbn/9780000000066</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:46.823674" elapsed="0.000014"/>
</return>
<var>${record}</var>
<arg>/api/isbn/${DRACULA}</arg>
<status status="FAIL" start="2027-01-02T18:27:46.820840" elapsed="0.002904">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/isbn/9780000000066</status>
</kw>
<kw name="Dictionary Should Contain Item" owner="Collections">
<arg>${record}</arg>
<arg>isbn</arg>
<arg>${DRACULA}</arg>
<doc>Fails is item `key` does not exist and have value `value`.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:46.823812" elapsed="0.000011"/>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:46.820570" elapsed="0.003332">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/isbn/9780000000066</status>
</test>
<test id="s1-s1-t8" name="Acquire A Book" line="31">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.825933" level="INFO">POST Request : url=http://127.0.0.1:18410/api/books 
 path_url=/api/books 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '68', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot"}' 
 </msg>
<msg time="2027-01-02T18:27:46.825968" level="INFO">POST Response : url=http://127.0.0.1:18410/api/books 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '81', 'Connection': 'close'} 
 body={"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot", "copies": 1} 
 </msg>
<msg time="2027-01-02T18:27:46.826070" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.824481" elapsed="0.001603"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.826115" elapsed="0.000024"/>
</return>
<arg>/api/books</arg>
<arg>201</arg>
<arg>isbn=${NEW}</arg>
<arg>title=Middlemarch</arg>
<arg>author=Eliot</arg>
<status status="PASS" start="2027-01-02T18:27:46.824226" elapsed="0.002053"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:46.824017" elapsed="0.002323"/>
</test>
<test id="s1-s1-t9" name="Acquired Book Is Listed" line="34">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.827831" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000080 
 path_url=/api/books/9780000000080 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:46.827864" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000080 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '81', 'Connection': 'close'} 
 body={"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot", "copies": 1} 
 </msg>
<msg time="2027-01-02T18:27:46.827920" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.826781" elapsed="0.001151"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.827963" elapsed="0.000018"/>
</return>
<msg time="2027-01-02T18:27:46.828096" level="INFO">${book} = {'isbn': '9780000000080', 'title': 'Middlemarch', 'author': 'Eliot', 'copies': 1}</msg>
<var>${book}</var>
<arg>/api/books/${NEW}</arg>
<status status="PASS" start="2027-01-02T18:27:46.826618" elapsed="0.001490"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${book}[title]</arg>
<arg>Middlemarch</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:46.828188" elapsed="0.000239"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:46.826439" elapsed="0.002039"/>
</test>
<test id="s1-s1-t10" name="Withdraw The Acquired Book" line="38">
<kw name="DELETE On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.829706" level="INFO">DELETE Request : url=http://127.0.0.1:18410/api/books/9780000000080 
 path_url=/api/books/9780000000080 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '0'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:46.829738" level="INFO">DELETE Response : url=http://127.0.0.1:18410/api/books/9780000000080 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '81', 'Connection': 'close'} 
 body={"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot", "copies": 1} 
 </msg>
<arg>library</arg>
<arg>/api/books/${NEW}</arg>
<doc>Sends a DELETE request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.828732" elapsed="0.001035"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:46.828582" elapsed="0.001243"/>
</test>
<test id="s1-s1-t11" name="Upload A Cover" line="41">
<kw name="PUT On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.831539" level="INFO">PUT Request : url=http://127.0.0.1:18410/api/books/9780000000011/cover 
 path_url=/api/books/9780000000011/cover 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '21', 'Content-Type': 'application/json'} 
 body=b'{"image": "iVBORw0K"}' 
 </msg>
<msg time="2027-01-02T18:27:46.831572" level="INFO">PUT Response : url=http://127.0.0.1:18410/api/books/9780000000011/cover 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '12', 'Connection': 'close'} 
 body={"bytes": 8} 
 </msg>
<arg>library</arg>
<arg>/api/books/${EMMA}/cover</arg>
<arg>json=${{{'image': 'iVBORw0K'}}}</arg>
<doc>Sends a PUT request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.830093" elapsed="0.001516"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:46.829906" elapsed="0.001764"/>
</test>
<status status="FAIL" start="2027-01-02T18:27:46.741847" elapsed="0.090071"/>
</suite>
<suite id="s1-s2" name="Circulation" source="/srv/ci/library/library-robot/circulation.robot">
<kw name="Connect" owner="library" type="SETUP">
<kw name="Create Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.833533" level="INFO">Creating Session using : alias=library, url=http://127.0.0.1:18410, headers={},                     cookies={}, auth=None, timeout=None, proxies=None, verify=False,                     debug=0 </msg>
<arg>library</arg>
<arg>%{BASE_URL}</arg>
<arg>max_retries=0</arg>
<doc>Create Session: create a HTTP session to a server</doc>
<status status="PASS" start="2027-01-02T18:27:46.833391" elapsed="0.000223"/>
</kw>
<status status="PASS" start="2027-01-02T18:27:46.833283" elapsed="0.000364"/>
</kw>
<test id="s1-s2-t1" name="Borrow A Book" line="7">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.835646" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:46.835678" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 1, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-25", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:46.835746" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.834212" elapsed="0.001546"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.835790" elapsed="0.000025"/>
</return>
<msg time="2027-01-02T18:27:46.835940" level="INFO">${loan} = {'id': 1, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-25', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:46.833986" elapsed="0.001966"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:46.835979" elapsed="0.000013"/>
</return>
<msg time="2027-01-02T18:27:46.836046" level="INFO">${loan} = {'id': 1, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-25', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:46.833853" elapsed="0.002204"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${loan}[state]</arg>
<arg>open</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:46.836132" elapsed="0.000204"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:46.833680" elapsed="0.002707"/>
</test>
<test id="s1-s2-t2" name="Empty Shelf Refuses A Loan" line="11">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.838195" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000066", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:46.838273" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=409, reason=Conflict 
 headers={'Content-Type': 'application/json', 'Content-Length': '58', 'Connection': 'close'} 
 body={"error": "Conflict", "detail": "no copy is on the shelf"} 
 </msg>
<msg time="2027-01-02T18:27:46.838395" level="INFO">${response} = &lt;Response [409]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.836825" elapsed="0.001584"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.838480" elapsed="0.000054"/>
</return>
<arg>/api/loans</arg>
<arg>409</arg>
<arg>isbn=${DRACULA}</arg>
<arg>card=C-1001</arg>
<status status="PASS" start="2027-01-02T18:27:46.836644" elapsed="0.002061"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:46.836476" elapsed="0.002314"/>
</test>
<test id="s1-s2-t3" name="Renew Once" line="14">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.841490" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:46.841526" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 2, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-25", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:46.841592" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.839901" elapsed="0.001738"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.841675" elapsed="0.000025"/>
</return>
<msg time="2027-01-02T18:27:46.841817" level="INFO">${loan} = {'id': 2, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-25', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:46.839686" elapsed="0.002143"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:46.841851" elapsed="0.000014"/>
</return>
<msg time="2027-01-02T18:27:46.841913" level="INFO">${loan} = {'id': 2, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-25', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:46.839482" elapsed="0.002441"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.843660" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/2/renew 
 path_url=/api/loans/2/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:46.843692" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/2/renew 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '425', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 109, in renew\n    if loan[\"renewal_count\"] &gt;= 2:\n       ~~~~^^^^^^^^^^^^^^^^^\nKeyError: 'renewal_count'\n"} 
 </msg>
<msg time="2027-01-02T18:27:46.843771" level="FAIL">Url: http://127.0.0.1:18410/api/loans/2/renew Expected status: 500 != 200</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:46.842232" elapsed="0.001958">Url: http://127.0.0.1:18410/api/loans/2/renew Expected status: 500 != 200</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:46.844232" elapsed="0.000011"/>
</return>
<var>${loan}</var>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<status status="FAIL" start="2027-01-02T18:27:46.842004" elapsed="0.002296">Url: http://127.0.0.1:18410/api/loans/2/renew Expected status: 500 != 200</status>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<arg>${loan}[renewals]</arg>
<arg>1</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:46.844375" elapsed="0.000010"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:46.838929" elapsed="0.005537">Url: http://127.0.0.1:18410/api/loans/2/renew Expected status: 500 != 200</status>
</test>
<test id="s1-s2-t4" name="Third Renewal Is Refused" line="19">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.846298" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:46.846328" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 3, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-25", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:46.846380" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.845168" elapsed="0.001224"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.846421" elapsed="0.000017"/>
</return>
<msg time="2027-01-02T18:27:46.846547" level="INFO">${loan} = {'id': 3, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-25', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:46.844986" elapsed="0.001573"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:46.846581" elapsed="0.000012"/>
</return>
<msg time="2027-01-02T18:27:46.846638" level="INFO">${loan} = {'id': 3, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-25', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:46.844843" elapsed="0.001805"/>
</kw>
<kw name="Repeat Keyword" owner="BuiltIn">
<msg time="2027-01-02T18:27:46.847032" level="INFO">Repeating keyword, round 1/2.</msg>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.848769" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/3/renew 
 path_url=/api/loans/3/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:46.848836" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/3/renew 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '425', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 109, in renew\n    if loan[\"renewal_count\"] &gt;= 2:\n       ~~~~^^^^^^^^^^^^^^^^^\nKeyError: 'renewal_count'\n"} 
 </msg>
<msg time="2027-01-02T18:27:46.848952" level="FAIL">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:46.847277" elapsed="0.001976">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:46.849314" elapsed="0.000017"/>
</return>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<status status="FAIL" start="2027-01-02T18:27:46.847110" elapsed="0.002320">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</status>
</kw>
<arg>2</arg>
<arg>Send</arg>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<doc>Executes the specified keyword multiple times.</doc>
<status status="FAIL" start="2027-01-02T18:27:46.846721" elapsed="0.002753">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</status>
</kw>
<kw name="Send" owner="library">
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>409</arg>
<status status="NOT RUN" start="2027-01-02T18:27:46.849676" elapsed="0.000016"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:46.844616" elapsed="0.005172">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</status>
</test>
<test id="s1-s2-t5" name="Return A Book" line="24">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.851880" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:46.851913" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 4, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-25", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:46.851976" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.850492" elapsed="0.001496"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.852020" elapsed="0.000023"/>
</return>
<msg time="2027-01-02T18:27:46.852178" level="INFO">${loan} = {'id': 4, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-25', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:46.850291" elapsed="0.001898"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:46.852212" elapsed="0.000012"/>
</return>
<msg time="2027-01-02T18:27:46.852270" level="INFO">${loan} = {'id': 4, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-25', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:46.850135" elapsed="0.002145"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.854010" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/4/return 
 path_url=/api/loans/4/return 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:46.854087" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/4/return 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '492', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 118, in take_back\n    if loan.get(\"status\").startswith(\"returned\"):\n       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\nAttributeError: 'NoneType' object has no attribute 'startswith'\n"} 
 </msg>
<msg time="2027-01-02T18:27:46.854158" level="FAIL">Url: http://127.0.0.1:18410/api/loans/4/return Expected status: 500 != 200</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:46.852529" elapsed="0.001896">Url: http://127.0.0.1:18410/api/loans/4/return Expected status: 500 != 200</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:46.854465" elapsed="0.000012"/>
</return>
<arg>/api/loans/${loan}[id]/return</arg>
<arg>200</arg>
<status status="FAIL" start="2027-01-02T18:27:46.852351" elapsed="0.002179">Url: http://127.0.0.1:18410/api/loans/4/return Expected status: 500 != 200</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:46.849902" elapsed="0.004807">Url: http://127.0.0.1:18410/api/loans/4/return Expected status: 500 != 200</status>
</test>
<test id="s1-s2-t6" name="Second Return Is Refused" line="28">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.856424" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:46.856460" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 5, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-25", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:46.856517" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.855353" elapsed="0.001176"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.856558" elapsed="0.000020"/>
</return>
<msg time="2027-01-02T18:27:46.856697" level="INFO">${loan} = {'id': 5, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-25', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:46.855173" elapsed="0.001536"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:46.856731" elapsed="0.000011"/>
</return>
<msg time="2027-01-02T18:27:46.856790" level="INFO">${loan} = {'id': 5, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-25', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:46.855029" elapsed="0.001771"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.858600" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/5/return 
 path_url=/api/loans/5/return 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:46.858667" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/5/return 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '492', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 118, in take_back\n    if loan.get(\"status\").startswith(\"returned\"):\n       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\nAttributeError: 'NoneType' object has no attribute 'startswith'\n"} 
 </msg>
<msg time="2027-01-02T18:27:46.858817" level="FAIL">Url: http://127.0.0.1:18410/api/loans/5/return Expected status: 500 != 200</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:46.857215" elapsed="0.001896">Url: http://127.0.0.1:18410/api/loans/5/return Expected status: 500 != 200</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:46.859174" elapsed="0.000018"/>
</return>
<arg>/api/loans/${loan}[id]/return</arg>
<arg>200</arg>
<status status="FAIL" start="2027-01-02T18:27:46.856871" elapsed="0.002389">Url: http://127.0.0.1:18410/api/loans/5/return Expected status: 500 != 200</status>
</kw>
<kw name="Send" owner="library">
<arg>/api/loans/${loan}[id]/return</arg>
<arg>409</arg>
<status status="NOT RUN" start="2027-01-02T18:27:46.859437" elapsed="0.000016"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:46.854831" elapsed="0.004719">Url: http://127.0.0.1:18410/api/loans/5/return Expected status: 500 != 200</status>
</test>
<test id="s1-s2-t7" name="New Member Can Borrow" line="33">
<kw name="Send" owner="library" type="SETUP">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.861644" level="INFO">POST Request : url=http://127.0.0.1:18410/api/members 
 path_url=/api/members 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '46', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-2001", "email": "new@example.org"}' 
 </msg>
<msg time="2027-01-02T18:27:46.861677" level="INFO">POST Response : url=http://127.0.0.1:18410/api/members 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '46', 'Connection': 'close'} 
 body={"card": "C-2001", "email": "new@example.org"} 
 </msg>
<msg time="2027-01-02T18:27:46.861740" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.860106" elapsed="0.001646"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.861783" elapsed="0.000021"/>
</return>
<arg>/api/members</arg>
<arg>201</arg>
<arg>card=C-2001</arg>
<arg>email=new@example.org</arg>
<status status="PASS" start="2027-01-02T18:27:46.859892" elapsed="0.002021"/>
</kw>
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.863514" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-2001"}' 
 </msg>
<msg time="2027-01-02T18:27:46.863546" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 6, "isbn": "9780000000011", "card": "C-2001", "due": "2026-12-25", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:46.863599" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.862425" elapsed="0.001185"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.863639" elapsed="0.000016"/>
</return>
<msg time="2027-01-02T18:27:46.863757" level="INFO">${loan} = {'id': 6, 'isbn': '9780000000011', 'card': 'C-2001', 'due': '2026-12-25', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:46.862231" elapsed="0.001538"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:46.863791" elapsed="0.000012"/>
</return>
<arg>C-2001</arg>
<status status="PASS" start="2027-01-02T18:27:46.862000" elapsed="0.001836"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:46.859674" elapsed="0.004207"/>
</test>
<test id="s1-s2-t8" name="Fine For A Week" line="37">
<kw name="Fine Should Be" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.865746" level="INFO">GET Request : url=http://127.0.0.1:18410/api/fines/quote?days=7 
 path_url=/api/fines/quote?days=7 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:46.865809" level="INFO">GET Response : url=http://127.0.0.1:18410/api/fines/quote?days=7 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '14', 'Connection': 'close'} 
 body={"cents": 175} 
 </msg>
<msg time="2027-01-02T18:27:46.865903" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.864459" elapsed="0.001458"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.865968" elapsed="0.000035"/>
</return>
<msg time="2027-01-02T18:27:46.866210" level="INFO">${quote} = {'cents': 175}</msg>
<var>${quote}</var>
<arg>/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<status status="PASS" start="2027-01-02T18:27:46.864300" elapsed="0.001922"/>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<msg time="2027-01-02T18:27:46.866602" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<arg>${quote}[cents]</arg>
<arg>${expected}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="PASS" start="2027-01-02T18:27:46.866331" elapsed="0.000313"/>
</kw>
<arg>7</arg>
<arg>175</arg>
<status status="PASS" start="2027-01-02T18:27:46.864151" elapsed="0.002524"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:46.863980" elapsed="0.002761"/>
</test>
<test id="s1-s2-t9" name="Fine For Two Months" line="40">
<kw name="Fine Should Be" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.869009" level="INFO">GET Request : url=http://127.0.0.1:18410/api/fines/quote?days=60 
 path_url=/api/fines/quote?days=60 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:46.869061" level="INFO">GET Response : url=http://127.0.0.1:18410/api/fines/quote?days=60 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '15', 'Connection': 'close'} 
 body={"cents": 1000} 
 </msg>
<msg time="2027-01-02T18:27:46.869183" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.867683" elapsed="0.001513"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.869238" elapsed="0.000028"/>
</return>
<msg time="2027-01-02T18:27:46.869423" level="INFO">${quote} = {'cents': 1000}</msg>
<var>${quote}</var>
<arg>/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<status status="PASS" start="2027-01-02T18:27:46.867510" elapsed="0.001926"/>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<msg time="2027-01-02T18:27:46.869739" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<arg>${quote}[cents]</arg>
<arg>${expected}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="PASS" start="2027-01-02T18:27:46.869521" elapsed="0.000255"/>
</kw>
<arg>60</arg>
<arg>1000</arg>
<status status="PASS" start="2027-01-02T18:27:46.867114" elapsed="0.002691"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:46.866876" elapsed="0.002985"/>
</test>
<test id="s1-s2-t10" name="Pay A Small Fine" line="43">
<kw name="Pay" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.872857" level="INFO">POST Request : url=http://127.0.0.1:18410/api/payments 
 path_url=/api/payments 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '31', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001", "cents": 25}' 
 </msg>
<msg time="2027-01-02T18:27:46.872907" level="INFO">POST Response : url=http://127.0.0.1:18410/api/payments 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '33', 'Connection': 'close'} 
 body={"cents": 25, "state": "settled"} 
 </msg>
<msg time="2027-01-02T18:27:46.872989" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.870577" elapsed="0.002425"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.873049" elapsed="0.000031"/>
</return>
<msg time="2027-01-02T18:27:46.873216" level="INFO">${payment} = {'cents': 25, 'state': 'settled'}</msg>
<var>${payment}</var>
<arg>/api/payments</arg>
<arg>201</arg>
<arg>card=C-1001</arg>
<arg>cents=${cents}</arg>
<status status="PASS" start="2027-01-02T18:27:46.870359" elapsed="0.002869"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${payment}[state]</arg>
<arg>settled</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:46.873337" elapsed="0.000244"/>
</kw>
<arg>${25}</arg>
<status status="PASS" start="2027-01-02T18:27:46.870201" elapsed="0.003410"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:46.869957" elapsed="0.003721"/>
</test>
<test id="s1-s2-t11" name="Pay The Largest Fine" line="46">
<kw name="Pay" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.876434" level="INFO">POST Request : url=http://127.0.0.1:18410/api/payments 
 path_url=/api/payments 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '33', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001", "cents": 1000}' 
 </msg>
<msg time="2027-01-02T18:27:46.876483" level="INFO">POST Response : url=http://127.0.0.1:18410/api/payments 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '35', 'Connection': 'close'} 
 body={"cents": 1000, "state": "settled"} 
 </msg>
<msg time="2027-01-02T18:27:46.876558" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.874395" elapsed="0.002175"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.876611" elapsed="0.000027"/>
</return>
<msg time="2027-01-02T18:27:46.876765" level="INFO">${payment} = {'cents': 1000, 'state': 'settled'}</msg>
<var>${payment}</var>
<arg>/api/payments</arg>
<arg>201</arg>
<arg>card=C-1001</arg>
<arg>cents=${cents}</arg>
<status status="PASS" start="2027-01-02T18:27:46.874217" elapsed="0.002560"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${payment}[state]</arg>
<arg>settled</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:46.876878" elapsed="0.000220"/>
</kw>
<arg>${1000}</arg>
<status status="PASS" start="2027-01-02T18:27:46.874001" elapsed="0.003127"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:46.873794" elapsed="0.003394"/>
</test>
<test id="s1-s2-t12" name="Reminder Is Sent" line="49">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.879165" level="INFO">POST Request : url=http://127.0.0.1:18410/api/reminders 
 path_url=/api/reminders 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '18', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:46.879216" level="INFO">POST Response : url=http://127.0.0.1:18410/api/reminders 
 status=202, reason=Accepted 
 headers={'Content-Type': 'application/json', 'Content-Length': '9', 'Connection': 'close'} 
 body={"id": 1} 
 </msg>
<msg time="2027-01-02T18:27:46.879310" level="INFO">${response} = &lt;Response [202]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.877646" elapsed="0.001677"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.879367" elapsed="0.000058"/>
</return>
<msg time="2027-01-02T18:27:46.879559" level="INFO">${queued} = {'id': 1}</msg>
<var>${queued}</var>
<arg>/api/reminders</arg>
<arg>202</arg>
<arg>card=C-1001</arg>
<status status="PASS" start="2027-01-02T18:27:46.877482" elapsed="0.002090"/>
</kw>
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.881206" level="INFO">GET Request : url=http://127.0.0.1:18410/api/reminders/1 
 path_url=/api/reminders/1 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:46.881256" level="INFO">GET Response : url=http://127.0.0.1:18410/api/reminders/1 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '17', 'Connection': 'close'} 
 body={"state": "sent"} 
 </msg>
<msg time="2027-01-02T18:27:46.881329" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.879886" elapsed="0.001455"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.881382" elapsed="0.000025"/>
</return>
<msg time="2027-01-02T18:27:46.881564" level="INFO">${reminder} = {'state': 'sent'}</msg>
<var>${reminder}</var>
<arg>/api/reminders/${queued}[id]</arg>
<status status="PASS" start="2027-01-02T18:27:46.879687" elapsed="0.001890"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${reminder}[state]</arg>
<arg>sent</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:46.881675" elapsed="0.000212"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:46.877289" elapsed="0.004652"/>
</test>
<test id="s1-s2-t13" name="Overdue Report Loads" line="54">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.883776" level="INFO">GET Request : url=http://127.0.0.1:18410/api/reports/overdue 
 path_url=/api/reports/overdue 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:46.883807" level="INFO">GET Response : url=http://127.0.0.1:18410/api/reports/overdue 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '31', 'Connection': 'close'} 
 body={"name": "overdue", "rows": []} 
 </msg>
<msg time="2027-01-02T18:27:46.883857" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:46.882437" elapsed="0.001432"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:46.883897" elapsed="0.000019"/>
</return>
<msg time="2027-01-02T18:27:46.884018" level="INFO">${report} = {'name': 'overdue', 'rows': []}</msg>
<var>${report}</var>
<arg>/api/reports/overdue</arg>
<arg>timeout=2</arg>
<status status="PASS" start="2027-01-02T18:27:46.882276" elapsed="0.001753"/>
</kw>
<kw name="Should Be Empty" owner="BuiltIn">
<msg time="2027-01-02T18:27:46.884389" level="INFO">Length is 0.</msg>
<arg>${report}[rows]</arg>
<doc>Verifies that the given item is empty.</doc>
<status status="PASS" start="2027-01-02T18:27:46.884084" elapsed="0.000327"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:46.882083" elapsed="0.002375"/>
</test>
<test id="s1-s2-t14" name="Lend An E-book" line="58">
<kw name="Skip" owner="BuiltIn">
<msg time="2027-01-02T18:27:46.884900" level="SKIP">e-books are not lent yet</msg>
<arg>e-books are not lent yet</arg>
<doc>Stops the current test or task and sets its status to SKIP.</doc>
<status status="SKIP" start="2027-01-02T18:27:46.884747" elapsed="0.000205">e-books are not lent yet</status>
</kw>
<tag>circulation</tag>
<status status="SKIP" start="2027-01-02T18:27:46.884571" elapsed="0.000450">e-books are not lent yet</status>
</test>
<status status="FAIL" start="2027-01-02T18:27:46.832130" elapsed="0.053051"/>
</suite>
<status status="FAIL" start="2027-01-02T18:27:46.726472" elapsed="0.158985"/>
</suite>
<statistics>
<total>
<stat pass="15" fail="9" skip="1">All Tests</stat>
</total>
<tag>
<stat pass="6" fail="5" skip="0">catalogue</stat>
<stat pass="9" fail="4" skip="1">circulation</stat>
</tag>
<suite>
<stat name="Library" id="s1" pass="15" fail="9" skip="1">Library</stat>
<stat name="Catalogue" id="s1-s1" pass="6" fail="5" skip="0">Library.Catalogue</stat>
<stat name="Circulation" id="s1-s2" pass="9" fail="4" skip="1">Library.Circulation</stat>
</suite>
</statistics>
<errors>
</errors>
</robot>
