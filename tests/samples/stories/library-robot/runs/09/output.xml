<?xml version="1.0" encoding="UTF-8"?>
<robot generator="Robot 7.5.1 (Python 3.11.7 on linux)" generated="2027-01-02T18:27:50.606960" rpa="false" schemaversion="5">
<suite id="s1" name="Library">
<suite id="s1-s1" name="Catalogue" source="/srv/ci/library/library-robot/catalogue.robot">
<kw name="Connect" owner="library" type="SETUP">
<kw name="Create Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.682452" level="INFO">Creating Session using : alias=library, url=http://127.0.0.1:18410, headers={},                     cookies={}, auth=None, timeout=None, proxies=None, verify=False,                     debug=0 </msg>
<arg>library</arg>
<arg>%{BASE_URL}</arg>
<arg>max_retries=0</arg>
<doc>Create Session: create a HTTP session to a server</doc>
<status status="PASS" start="2027-01-02T18:27:50.682169" elapsed="0.000406"/>
</kw>
<status status="PASS" start="2027-01-02T18:27:50.681699" elapsed="0.000944"/>
</kw>
<test id="s1-s1-t1" name="Search By Author" line="7">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.686378" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books?q=Austen 
 path_url=/api/books?q=Austen 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:50.686445" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books?q=Austen 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '260', 'Connection': 'close'} 
 body={"items": [{"isbn": "9780000000011", "title": "Emma", "author": "Austen", "copies": 50}, {"isbn": "9780000000035", "title": "Mansfield Park", "author": "Austen", "copies": 2}, {"isbn": "9780000000028", "title": "Persuasion", "author": "Austen", "copies": 50}]} 
 </msg>
<msg time="2027-01-02T18:27:50.686521" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.683428" elapsed="0.003109"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.686590" elapsed="0.000042"/>
</return>
<msg time="2027-01-02T18:27:50.686793" level="INFO">${found} = {'items': [{'isbn': '9780000000011', 'title': 'Emma', 'author': 'Austen', 'copies': 50}, {'isbn': '9780000000035', 'title': 'Mansfield Park', 'author': 'Austen', 'copies': 2}, {'isbn': '9780000000028'...</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${text}</arg>
<status status="PASS" start="2027-01-02T18:27:50.683178" elapsed="0.003630"/>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<msg time="2027-01-02T18:27:50.687216" level="INFO">Length is 3.</msg>
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="PASS" start="2027-01-02T18:27:50.686881" elapsed="0.000364"/>
</kw>
<arg>Austen</arg>
<arg>3</arg>
<status status="PASS" start="2027-01-02T18:27:50.682984" elapsed="0.004296"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:50.682698" elapsed="0.004646"/>
</test>
<test id="s1-s1-t2" name="Search By Title" line="10">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.690778" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books?q=Dracula 
 path_url=/api/books?q=Dracula 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:50.690817" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books?q=Dracula 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '91', 'Connection': 'close'} 
 body={"items": [{"isbn": "9780000000066", "title": "Dracula", "author": "Stoker", "copies": 0}]} 
 </msg>
<msg time="2027-01-02T18:27:50.690883" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.689178" elapsed="0.001720"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.690939" elapsed="0.000029"/>
</return>
<msg time="2027-01-02T18:27:50.691103" level="INFO">${found} = {'items': [{'isbn': '9780000000066', 'title': 'Dracula', 'author': 'Stoker', 'copies': 0}]}</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${text}</arg>
<status status="PASS" start="2027-01-02T18:27:50.688990" elapsed="0.002126"/>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<msg time="2027-01-02T18:27:50.691393" level="INFO">Length is 1.</msg>
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="PASS" start="2027-01-02T18:27:50.691177" elapsed="0.000240"/>
</kw>
<arg>Dracula</arg>
<arg>1</arg>
<status status="PASS" start="2027-01-02T18:27:50.688800" elapsed="0.002645"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:50.687478" elapsed="0.004023"/>
</test>
<test id="s1-s1-t3" name="Search With An Apostrophe" line="13">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.693341" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books?q=Gulliver's 
 path_url=/api/books?q=Gulliver's 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:50.693376" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books?q=Gulliver's 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '101', 'Connection': 'close'} 
 body={"items": [{"isbn": "9780000000042", "title": "Gulliver's Travels", "author": "Swift", "copies": 3}]} 
 </msg>
<msg time="2027-01-02T18:27:50.693429" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.692126" elapsed="0.001315"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.693473" elapsed="0.000026"/>
</return>
<msg time="2027-01-02T18:27:50.693627" level="INFO">${found} = {'items': [{'isbn': '9780000000042', 'title': "Gulliver's Travels", 'author': 'Swift', 'copies': 3}]}</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${text}</arg>
<status status="PASS" start="2027-01-02T18:27:50.691960" elapsed="0.001679"/>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<msg time="2027-01-02T18:27:50.693897" level="INFO">Length is 1.</msg>
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="PASS" start="2027-01-02T18:27:50.693696" elapsed="0.000224"/>
</kw>
<arg>Gulliver's</arg>
<arg>1</arg>
<status status="PASS" start="2027-01-02T18:27:50.691804" elapsed="0.002142"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:50.691611" elapsed="0.002388"/>
</test>
<test id="s1-s1-t4" name="Book Shows Its Copies" line="16">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.695947" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000011 
 path_url=/api/books/9780000000011 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:50.695982" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000011 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '76', 'Connection': 'close'} 
 body={"isbn": "9780000000011", "title": "Emma", "author": "Austen", "copies": 50} 
 </msg>
<msg time="2027-01-02T18:27:50.696092" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.694518" elapsed="0.001587"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.696137" elapsed="0.000025"/>
</return>
<msg time="2027-01-02T18:27:50.696297" level="INFO">${book} = {'isbn': '9780000000011', 'title': 'Emma', 'author': 'Austen', 'copies': 50}</msg>
<var>${book}</var>
<arg>/api/books/${EMMA}</arg>
<status status="PASS" start="2027-01-02T18:27:50.694345" elapsed="0.001963"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${book}[copies]</arg>
<arg>${50}</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:50.696397" elapsed="0.000207"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:50.694146" elapsed="0.002515"/>
</test>
<test id="s1-s1-t5" name="Unknown Book Is Not Found" line="20">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.698536" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000097 
 path_url=/api/books/9780000000097 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:50.698637" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000097 
 status=404, reason=Not Found 
 headers={'Content-Type': 'application/json', 'Content-Length': '64', 'Connection': 'close'} 
 body={"error": "Not Found", "detail": "book 9780000000097 not found"} 
 </msg>
<arg>library</arg>
<arg>/api/books/9780000000097</arg>
<arg>expected_status=404</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.696912" elapsed="0.001807"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:50.696754" elapsed="0.002169"/>
</test>
<test id="s1-s1-t6" name="Registry Names The Publisher" line="23">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.705595" level="INFO">GET Request : url=http://127.0.0.1:18410/api/isbn/9780000000011 
 path_url=/api/isbn/9780000000011 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:50.705657" level="INFO">GET Response : url=http://127.0.0.1:18410/api/isbn/9780000000011 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '3105', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/usr/lib/python3.11/urllib/request.py\", line 1348, in do_open\n    h.request(req.get_method(), req.selector, req.data, headers,\n  File \"/usr/lib/python3.11/http/client.py\", line 1294, in request\n    self._send_request(method, url, body, headers, encode_chunked)\n  File \"/usr/lib/python3.11/http/client.py\", line 1340, in _send_request\n    self.endheaders(body, encode_chunked=encode_chunked)\n  File \"/usr/lib/python3.11/http/client.py\", line 1289, in endheaders\n    self._send_output(message_body, encode_chunked=encode_chunked)\n  File \"/usr/lib/python3.11/http/client.py\", line 1048, in _send_output\n    self.send(msg)\n  File \"/usr/lib/python3.11/http/client.py\", line 986, in send\n    self.connect()\n  File \"/usr/lib/python3.11/http/client.py\", line 952, in connect\n    self.sock = self._create_connection(\n                ^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/socket.py\", line 851, in create_connection\n    raise exceptions[0]\n  File \"/usr/lib/python3.11/socket.py\", line 836, in create_connection\n    sock.connect(sa)\nConnectionRefusedError: [Errno 111] Connection refused\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 85, in look_up\n    with urlopen(f\"http://127.0.0.1:{settings.ISBN_PORT}/records/{isbn}\") as response:\n         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 216, in urlopen\n    return opener.open(url, data, timeout)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 519, in open\n    response = self._open(req, data)\n               ^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 536, in _open\n    result = self._call_chain(self.handle_open, protocol, protocol +\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 496, in _call_chain\n    result = func(*args)\n             ^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 1377, in http_open\n    return self.do_open(http.client.HTTPConnection, req)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 1351, in do_open\n    raise URLError(err)\nurllib.error.URLError: &lt;urlopen error [Errno 111] Connection refused&gt;\n"} 
 </msg>
<msg time="2027-01-02T18:27:50.705837" level="FAIL">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/isbn/9780000000011</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:50.699732" elapsed="0.006993">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/isbn/9780000000011</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:50.706808" elapsed="0.000024"/>
</return>
<var>${record}</var>
<arg>/api/isbn/${EMMA}</arg>
<status status="FAIL" start="2027-01-02T18:27:50.699478" elapsed="0.007449">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/isbn/9780000000011</status>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${record}[publisher]</arg>
<arg>Harbour Press</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:50.707072" elapsed="0.000015"/>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:50.699098" elapsed="0.008114">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/isbn/9780000000011</status>
</test>
<test id="s1-s1-t7" name="Registry Echoes The Number" line="27">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.710248" level="INFO">GET Request : url=http://127.0.0.1:18410/api/isbn/9780000000066 
 path_url=/api/isbn/9780000000066 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:50.710289" level="INFO">GET Response : url=http://127.0.0.1:18410/api/isbn/9780000000066 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '3105', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/usr/lib/python3.11/urllib/request.py\", line 1348, in do_open\n    h.request(req.get_method(), req.selector, req.data, headers,\n  File \"/usr/lib/python3.11/http/client.py\", line 1294, in request\n    self._send_request(method, url, body, headers, encode_chunked)\n  File \"/usr/lib/python3.11/http/client.py\", line 1340, in _send_request\n    self.endheaders(body, encode_chunked=encode_chunked)\n  File \"/usr/lib/python3.11/http/client.py\", line 1289, in endheaders\n    self._send_output(message_body, encode_chunked=encode_chunked)\n  File \"/usr/lib/python3.11/http/client.py\", line 1048, in _send_output\n    self.send(msg)\n  File \"/usr/lib/python3.11/http/client.py\", line 986, in send\n    self.connect()\n  File \"/usr/lib/python3.11/http/client.py\", line 952, in connect\n    self.sock = self._create_connection(\n                ^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/socket.py\", line 851, in create_connection\n    raise exceptions[0]\n  File \"/usr/lib/python3.11/socket.py\", line 836, in create_connection\n    sock.connect(sa)\nConnectionRefusedError: [Errno 111] Connection refused\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 85, in look_up\n    with urlopen(f\"http://127.0.0.1:{settings.ISBN_PORT}/records/{isbn}\") as response:\n         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 216, in urlopen\n    return opener.open(url, data, timeout)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 519, in open\n    response = self._open(req, data)\n               ^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 536, in _open\n    result = self._call_chain(self.handle_open, protocol, protocol +\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 496, in _call_chain\n    result = func(*args)\n             ^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 1377, in http_open\n    return self.do_open(http.client.HTTPConnection, req)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/urllib/request.py\", line 1351, in do_open\n    raise URLError(err)\nurllib.error.URLError: &lt;urlopen error [Errno 111] Connection refused&gt;\n"} 
 </msg>
<msg time="2027-01-02T18:27:50.710420" level="FAIL">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/isbn/9780000000066</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:50.707876" elapsed="0.002832">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/isbn/9780000000066</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:50.710759" elapsed="0.000020"/>
</return>
<var>${record}</var>
<arg>/api/isbn/${DRACULA}</arg>
<status status="FAIL" start="2027-01-02T18:27:50.707668" elapsed="0.003184">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/isbn/9780000000066</status>
</kw>
<kw name="Dictionary Should Contain Item" owner="Collections">
<arg>${record}</arg>
<arg>isbn</arg>
<arg>${DRACULA}</arg>
<doc>Fails is item `key` does not exist and have value `value`.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:50.710928" elapsed="0.000010"/>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:50.707393" elapsed="0.003641">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/isbn/9780000000066</status>
</test>
<test id="s1-s1-t8" name="Acquire A Book" line="31">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.713318" level="INFO">POST Request : url=http://127.0.0.1:18410/api/books 
 path_url=/api/books 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '68', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot"}' 
 </msg>
<msg time="2027-01-02T18:27:50.713357" level="INFO">POST Response : url=http://127.0.0.1:18410/api/books 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '81', 'Connection': 'close'} 
 body={"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot", "copies": 1} 
 </msg>
<msg time="2027-01-02T18:27:50.713429" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.711646" elapsed="0.001795"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.713478" elapsed="0.000024"/>
</return>
<arg>/api/books</arg>
<arg>201</arg>
<arg>isbn=${NEW}</arg>
<arg>title=Middlemarch</arg>
<arg>author=Eliot</arg>
<status status="PASS" start="2027-01-02T18:27:50.711412" elapsed="0.002220"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:50.711163" elapsed="0.002525"/>
</test>
<test id="s1-s1-t9" name="Acquired Book Is Listed" line="34">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.715620" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000080 
 path_url=/api/books/9780000000080 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:50.715653" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000080 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '81', 'Connection': 'close'} 
 body={"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot", "copies": 1} 
 </msg>
<msg time="2027-01-02T18:27:50.715721" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.714203" elapsed="0.001530"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.715765" elapsed="0.000021"/>
</return>
<msg time="2027-01-02T18:27:50.715896" level="INFO">${book} = {'isbn': '9780000000080', 'title': 'Middlemarch', 'author': 'Eliot', 'copies': 1}</msg>
<var>${book}</var>
<arg>/api/books/${NEW}</arg>
<status status="PASS" start="2027-01-02T18:27:50.713976" elapsed="0.001932"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${book}[title]</arg>
<arg>Middlemarch</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:50.715984" elapsed="0.000238"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:50.713782" elapsed="0.002523"/>
</test>
<test id="s1-s1-t10" name="Withdraw The Acquired Book" line="38">
<kw name="DELETE On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.717507" level="INFO">DELETE Request : url=http://127.0.0.1:18410/api/books/9780000000080 
 path_url=/api/books/9780000000080 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '0'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:50.717536" level="INFO">DELETE Response : url=http://127.0.0.1:18410/api/books/9780000000080 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '81', 'Connection': 'close'} 
 body={"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot", "copies": 1} 
 </msg>
<arg>library</arg>
<arg>/api/books/${NEW}</arg>
<doc>Sends a DELETE request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.716540" elapsed="0.001024"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:50.716393" elapsed="0.001228"/>
</test>
<test id="s1-s1-t11" name="Upload A Cover" line="41">
<kw name="PUT On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.719322" level="INFO">PUT Request : url=http://127.0.0.1:18410/api/books/9780000000011/cover 
 path_url=/api/books/9780000000011/cover 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '21', 'Content-Type': 'application/json'} 
 body=b'{"image": "iVBORw0K"}' 
 </msg>
<msg time="2027-01-02T18:27:50.719380" level="INFO">PUT Response : url=http://127.0.0.1:18410/api/books/9780000000011/cover 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '830', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "OSError: [Errno 28] No space left on device\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 81, in save_cover\n    return 200, {\"bytes\": settings.COVER_STORE.write_text(data[\"image\"])}\n                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/lib/python3.11/pathlib.py\", line 1078, in write_text\n    with self.open(mode='w', encoding=encoding, errors=errors, newline=newline) as f:\nOSError: [Errno 28] No space left on device\n"} 
 </msg>
<msg time="2027-01-02T18:27:50.719472" level="FAIL">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/books/9780000000011/cover</msg>
<arg>library</arg>
<arg>/api/books/${EMMA}/cover</arg>
<arg>json=${{{'image': 'iVBORw0K'}}}</arg>
<doc>Sends a PUT request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:50.717848" elapsed="0.001908">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/books/9780000000011/cover</status>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:50.717700" elapsed="0.002167">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18410/api/books/9780000000011/cover</status>
</test>
<status status="FAIL" start="2027-01-02T18:27:50.623004" elapsed="0.097149"/>
</suite>
<suite id="s1-s2" name="Circulation" source="/srv/ci/library/library-robot/circulation.robot">
<kw name="Connect" owner="library" type="SETUP">
<kw name="Create Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.721975" level="INFO">Creating Session using : alias=library, url=http://127.0.0.1:18410, headers={},                     cookies={}, auth=None, timeout=None, proxies=None, verify=False,                     debug=0 </msg>
<arg>library</arg>
<arg>%{BASE_URL}</arg>
<arg>max_retries=0</arg>
<doc>Create Session: create a HTTP session to a server</doc>
<status status="PASS" start="2027-01-02T18:27:50.721822" elapsed="0.000288"/>
</kw>
<status status="PASS" start="2027-01-02T18:27:50.721705" elapsed="0.000438"/>
</kw>
<test id="s1-s2-t1" name="Borrow A Book" line="7">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.724222" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:50.724254" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 1, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-30", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:50.724321" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.722692" elapsed="0.001642"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.724369" elapsed="0.000027"/>
</return>
<msg time="2027-01-02T18:27:50.724530" level="INFO">${loan} = {'id': 1, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-30', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:50.722505" elapsed="0.002083"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:50.724648" elapsed="0.000032"/>
</return>
<msg time="2027-01-02T18:27:50.724742" level="INFO">${loan} = {'id': 1, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-30', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:50.722364" elapsed="0.002390"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${loan}[state]</arg>
<arg>open</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:50.724835" elapsed="0.000202"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:50.722175" elapsed="0.002914"/>
</test>
<test id="s1-s2-t2" name="Empty Shelf Refuses A Loan" line="11">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.726460" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000066", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:50.726489" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=409, reason=Conflict 
 headers={'Content-Type': 'application/json', 'Content-Length': '58', 'Connection': 'close'} 
 body={"error": "Conflict", "detail": "no copy is on the shelf"} 
 </msg>
<msg time="2027-01-02T18:27:50.726540" level="INFO">${response} = &lt;Response [409]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.725513" elapsed="0.001039"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.726610" elapsed="0.000018"/>
</return>
<arg>/api/loans</arg>
<arg>409</arg>
<arg>isbn=${DRACULA}</arg>
<arg>card=C-1001</arg>
<status status="PASS" start="2027-01-02T18:27:50.725340" elapsed="0.001383"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:50.725174" elapsed="0.001597"/>
</test>
<test id="s1-s2-t3" name="Renew Once" line="14">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.728321" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:50.728351" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 2, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-30", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:50.728403" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.727312" elapsed="0.001103"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.728446" elapsed="0.000018"/>
</return>
<msg time="2027-01-02T18:27:50.728575" level="INFO">${loan} = {'id': 2, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-30', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:50.727135" elapsed="0.001452"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:50.728609" elapsed="0.000013"/>
</return>
<msg time="2027-01-02T18:27:50.728668" level="INFO">${loan} = {'id': 2, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-30', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:50.727004" elapsed="0.001675"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.730199" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/2/renew 
 path_url=/api/loans/2/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:50.730231" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/2/renew 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '425', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 109, in renew\n    if loan[\"renewal_count\"] &gt;= 2:\n       ~~~~^^^^^^^^^^^^^^^^^\nKeyError: 'renewal_count'\n"} 
 </msg>
<msg time="2027-01-02T18:27:50.730307" level="FAIL">Url: http://127.0.0.1:18410/api/loans/2/renew Expected status: 500 != 200</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:50.728940" elapsed="0.001768">Url: http://127.0.0.1:18410/api/loans/2/renew Expected status: 500 != 200</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:50.730748" elapsed="0.000010"/>
</return>
<var>${loan}</var>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<status status="FAIL" start="2027-01-02T18:27:50.728757" elapsed="0.002060">Url: http://127.0.0.1:18410/api/loans/2/renew Expected status: 500 != 200</status>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<arg>${loan}[renewals]</arg>
<arg>1</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:50.730888" elapsed="0.000010"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:50.726846" elapsed="0.004126">Url: http://127.0.0.1:18410/api/loans/2/renew Expected status: 500 != 200</status>
</test>
<test id="s1-s2-t4" name="Third Renewal Is Refused" line="19">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.732733" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:50.732764" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 3, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-30", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:50.732822" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.731560" elapsed="0.001274"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.732863" elapsed="0.000018"/>
</return>
<msg time="2027-01-02T18:27:50.732992" level="INFO">${loan} = {'id': 3, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-30', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:50.731373" elapsed="0.001631"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:50.733026" elapsed="0.000012"/>
</return>
<msg time="2027-01-02T18:27:50.733086" level="INFO">${loan} = {'id': 3, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-30', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:50.731228" elapsed="0.001869"/>
</kw>
<kw name="Repeat Keyword" owner="BuiltIn">
<msg time="2027-01-02T18:27:50.733451" level="INFO">Repeating keyword, round 1/2.</msg>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.735219" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/3/renew 
 path_url=/api/loans/3/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:50.735295" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/3/renew 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '425', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 109, in renew\n    if loan[\"renewal_count\"] &gt;= 2:\n       ~~~~^^^^^^^^^^^^^^^^^\nKeyError: 'renewal_count'\n"} 
 </msg>
<msg time="2027-01-02T18:27:50.735461" level="FAIL">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:50.733693" elapsed="0.002085">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:50.735849" elapsed="0.000022"/>
</return>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<status status="FAIL" start="2027-01-02T18:27:50.733530" elapsed="0.002418">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</status>
</kw>
<arg>2</arg>
<arg>Send</arg>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<doc>Executes the specified keyword multiple times.</doc>
<status status="FAIL" start="2027-01-02T18:27:50.733172" elapsed="0.002822">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</status>
</kw>
<kw name="Send" owner="library">
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>409</arg>
<status status="NOT RUN" start="2027-01-02T18:27:50.736166" elapsed="0.000017"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:50.731061" elapsed="0.005231">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</status>
</test>
<test id="s1-s2-t5" name="Return A Book" line="24">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.738686" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:50.738726" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 4, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-30", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:50.738797" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.737031" elapsed="0.001779"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.738851" elapsed="0.000025"/>
</return>
<msg time="2027-01-02T18:27:50.739013" level="INFO">${loan} = {'id': 4, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-30', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:50.736811" elapsed="0.002214"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:50.739048" elapsed="0.000015"/>
</return>
<msg time="2027-01-02T18:27:50.739110" level="INFO">${loan} = {'id': 4, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-30', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:50.736639" elapsed="0.002482"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.740770" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/4/return 
 path_url=/api/loans/4/return 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:50.740804" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/4/return 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '109', 'Connection': 'close'} 
 body={"id": 4, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-30", "renewals": 0, "state": "returned"} 
 </msg>
<msg time="2027-01-02T18:27:50.740866" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.739419" elapsed="0.001459"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.740910" elapsed="0.000020"/>
</return>
<arg>/api/loans/${loan}[id]/return</arg>
<arg>200</arg>
<status status="PASS" start="2027-01-02T18:27:50.739200" elapsed="0.001832"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:50.736419" elapsed="0.004675"/>
</test>
<test id="s1-s2-t6" name="Second Return Is Refused" line="28">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.743066" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:50.743102" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 5, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-30", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:50.743163" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.741892" elapsed="0.001283"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.743205" elapsed="0.000019"/>
</return>
<msg time="2027-01-02T18:27:50.743350" level="INFO">${loan} = {'id': 5, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-30', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:50.741701" elapsed="0.001661"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:50.743385" elapsed="0.000012"/>
</return>
<msg time="2027-01-02T18:27:50.743443" level="INFO">${loan} = {'id': 5, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-30', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:50.741383" elapsed="0.002071"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.744792" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/5/return 
 path_url=/api/loans/5/return 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:50.744858" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/5/return 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '109', 'Connection': 'close'} 
 body={"id": 5, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-30", "renewals": 0, "state": "returned"} 
 </msg>
<msg time="2027-01-02T18:27:50.744914" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.743691" elapsed="0.001235"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.744955" elapsed="0.000017"/>
</return>
<arg>/api/loans/${loan}[id]/return</arg>
<arg>200</arg>
<status status="PASS" start="2027-01-02T18:27:50.743524" elapsed="0.001541"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.746633" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/5/return 
 path_url=/api/loans/5/return 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:50.746717" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/5/return 
 status=409, reason=Conflict 
 headers={'Content-Type': 'application/json', 'Content-Length': '59', 'Connection': 'close'} 
 body={"error": "Conflict", "detail": "the book is already back"} 
 </msg>
<msg time="2027-01-02T18:27:50.746837" level="INFO">${response} = &lt;Response [409]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.745309" elapsed="0.001543"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.746921" elapsed="0.000046"/>
</return>
<arg>/api/loans/${loan}[id]/return</arg>
<arg>409</arg>
<status status="PASS" start="2027-01-02T18:27:50.745140" elapsed="0.001996"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:50.741194" elapsed="0.006022"/>
</test>
<test id="s1-s2-t7" name="New Member Can Borrow" line="33">
<kw name="Send" owner="library" type="SETUP">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.749449" level="INFO">POST Request : url=http://127.0.0.1:18410/api/members 
 path_url=/api/members 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '46', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-2001", "email": "new@example.org"}' 
 </msg>
<msg time="2027-01-02T18:27:50.749486" level="INFO">POST Response : url=http://127.0.0.1:18410/api/members 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '46', 'Connection': 'close'} 
 body={"card": "C-2001", "email": "new@example.org"} 
 </msg>
<msg time="2027-01-02T18:27:50.749552" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.747922" elapsed="0.001641"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.749603" elapsed="0.000027"/>
</return>
<arg>/api/members</arg>
<arg>201</arg>
<arg>card=C-2001</arg>
<arg>email=new@example.org</arg>
<status status="PASS" start="2027-01-02T18:27:50.747677" elapsed="0.002063"/>
</kw>
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.751446" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-2001"}' 
 </msg>
<msg time="2027-01-02T18:27:50.751476" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 6, "isbn": "9780000000011", "card": "C-2001", "due": "2026-12-30", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:50.751529" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.750276" elapsed="0.001265"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.751570" elapsed="0.000024"/>
</return>
<msg time="2027-01-02T18:27:50.751699" level="INFO">${loan} = {'id': 6, 'isbn': '9780000000011', 'card': 'C-2001', 'due': '2026-12-30', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:50.750074" elapsed="0.001636"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:50.751732" elapsed="0.000011"/>
</return>
<arg>C-2001</arg>
<status status="PASS" start="2027-01-02T18:27:50.749854" elapsed="0.001922"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:50.747366" elapsed="0.004462"/>
</test>
<test id="s1-s2-t8" name="Fine For A Week" line="37">
<kw name="Fine Should Be" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.753903" level="INFO">GET Request : url=http://127.0.0.1:18410/api/fines/quote?days=7 
 path_url=/api/fines/quote?days=7 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:50.753957" level="INFO">GET Response : url=http://127.0.0.1:18410/api/fines/quote?days=7 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '14', 'Connection': 'close'} 
 body={"cents": 175} 
 </msg>
<msg time="2027-01-02T18:27:50.754092" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.752731" elapsed="0.001376"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.754154" elapsed="0.000028"/>
</return>
<msg time="2027-01-02T18:27:50.754321" level="INFO">${quote} = {'cents': 175}</msg>
<var>${quote}</var>
<arg>/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<status status="PASS" start="2027-01-02T18:27:50.752572" elapsed="0.001761"/>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<msg time="2027-01-02T18:27:50.754739" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<arg>${quote}[cents]</arg>
<arg>${expected}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="PASS" start="2027-01-02T18:27:50.754424" elapsed="0.000356"/>
</kw>
<arg>7</arg>
<arg>175</arg>
<status status="PASS" start="2027-01-02T18:27:50.752428" elapsed="0.002443"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:50.751963" elapsed="0.002974"/>
</test>
<test id="s1-s2-t9" name="Fine For Two Months" line="40">
<kw name="Fine Should Be" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.756991" level="INFO">GET Request : url=http://127.0.0.1:18410/api/fines/quote?days=60 
 path_url=/api/fines/quote?days=60 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:50.757056" level="INFO">GET Response : url=http://127.0.0.1:18410/api/fines/quote?days=60 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '15', 'Connection': 'close'} 
 body={"cents": 1500} 
 </msg>
<msg time="2027-01-02T18:27:50.757150" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.755563" elapsed="0.001600"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.757208" elapsed="0.000033"/>
</return>
<msg time="2027-01-02T18:27:50.757375" level="INFO">${quote} = {'cents': 1500}</msg>
<var>${quote}</var>
<arg>/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<status status="PASS" start="2027-01-02T18:27:50.755395" elapsed="0.001992"/>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<msg time="2027-01-02T18:27:50.757716" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<msg time="2027-01-02T18:27:50.757788" level="FAIL">1500 != 1000</msg>
<arg>${quote}[cents]</arg>
<arg>${expected}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="FAIL" start="2027-01-02T18:27:50.757479" elapsed="0.000378">1500 != 1000</status>
</kw>
<arg>60</arg>
<arg>1000</arg>
<status status="FAIL" start="2027-01-02T18:27:50.755244" elapsed="0.002691">1500 != 1000</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:50.755044" elapsed="0.002983">1500 != 1000</status>
</test>
<test id="s1-s2-t10" name="Pay A Small Fine" line="43">
<kw name="Pay" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.760265" level="INFO">POST Request : url=http://127.0.0.1:18410/api/payments 
 path_url=/api/payments 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '32', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001", "amount": 25}' 
 </msg>
<msg time="2027-01-02T18:27:50.760318" level="INFO">POST Response : url=http://127.0.0.1:18410/api/payments 
 status=422, reason=Unprocessable Entity 
 headers={'Content-Type': 'application/json', 'Content-Length': '72', 'Connection': 'close'} 
 body={"error": "Unprocessable Entity", "detail": "field 'cents' is required"} 
 </msg>
<msg time="2027-01-02T18:27:50.760397" level="FAIL">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:50.758821" elapsed="0.002093">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:50.760967" elapsed="0.000016"/>
</return>
<var>${payment}</var>
<arg>/api/payments</arg>
<arg>201</arg>
<arg>card=C-1001</arg>
<arg>amount=${cents}</arg>
<status status="FAIL" start="2027-01-02T18:27:50.758579" elapsed="0.002469">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</status>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${payment}[state]</arg>
<arg>settled</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:50.761153" elapsed="0.000012"/>
</kw>
<arg>${25}</arg>
<status status="FAIL" start="2027-01-02T18:27:50.758417" elapsed="0.002786">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:50.758207" elapsed="0.003085">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</status>
</test>
<test id="s1-s2-t11" name="Pay The Largest Fine" line="46">
<kw name="Pay" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.763404" level="INFO">POST Request : url=http://127.0.0.1:18410/api/payments 
 path_url=/api/payments 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '34', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001", "amount": 1000}' 
 </msg>
<msg time="2027-01-02T18:27:50.763457" level="INFO">POST Response : url=http://127.0.0.1:18410/api/payments 
 status=422, reason=Unprocessable Entity 
 headers={'Content-Type': 'application/json', 'Content-Length': '72', 'Connection': 'close'} 
 body={"error": "Unprocessable Entity", "detail": "field 'cents' is required"} 
 </msg>
<msg time="2027-01-02T18:27:50.763553" level="FAIL">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:50.761946" elapsed="0.001967">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:50.763974" elapsed="0.000022"/>
</return>
<var>${payment}</var>
<arg>/api/payments</arg>
<arg>201</arg>
<arg>card=C-1001</arg>
<arg>amount=${cents}</arg>
<status status="FAIL" start="2027-01-02T18:27:50.761775" elapsed="0.002297">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</status>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${payment}[state]</arg>
<arg>settled</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:50.764196" elapsed="0.000014"/>
</kw>
<arg>${1000}</arg>
<status status="FAIL" start="2027-01-02T18:27:50.761613" elapsed="0.002642">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:50.761406" elapsed="0.002991">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</status>
</test>
<test id="s1-s2-t12" name="Reminder Is Sent" line="49">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.766448" level="INFO">POST Request : url=http://127.0.0.1:18410/api/reminders 
 path_url=/api/reminders 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '18', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:50.766480" level="INFO">POST Response : url=http://127.0.0.1:18410/api/reminders 
 status=202, reason=Accepted 
 headers={'Content-Type': 'application/json', 'Content-Length': '9', 'Connection': 'close'} 
 body={"id": 1} 
 </msg>
<msg time="2027-01-02T18:27:50.766544" level="INFO">${response} = &lt;Response [202]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.765102" elapsed="0.001454"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.766628" elapsed="0.000023"/>
</return>
<msg time="2027-01-02T18:27:50.766780" level="INFO">${queued} = {'id': 1}</msg>
<var>${queued}</var>
<arg>/api/reminders</arg>
<arg>202</arg>
<arg>card=C-1001</arg>
<status status="PASS" start="2027-01-02T18:27:50.764916" elapsed="0.001875"/>
</kw>
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.768097" level="INFO">GET Request : url=http://127.0.0.1:18410/api/reminders/1 
 path_url=/api/reminders/1 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:50.768126" level="INFO">GET Response : url=http://127.0.0.1:18410/api/reminders/1 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '17', 'Connection': 'close'} 
 body={"state": "sent"} 
 </msg>
<msg time="2027-01-02T18:27:50.768173" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:50.767052" elapsed="0.001132"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:50.768212" elapsed="0.000017"/>
</return>
<msg time="2027-01-02T18:27:50.768329" level="INFO">${reminder} = {'state': 'sent'}</msg>
<var>${reminder}</var>
<arg>/api/reminders/${queued}[id]</arg>
<status status="PASS" start="2027-01-02T18:27:50.766879" elapsed="0.001463"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${reminder}[state]</arg>
<arg>sent</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:50.768424" elapsed="0.000228"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:50.764606" elapsed="0.004098"/>
</test>
<test id="s1-s2-t13" name="Overdue Report Loads" line="54">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:52.780559" level="FAIL">ReadTimeout: HTTPConnectionPool(host='127.0.0.1', port=18410): Read timed out. (read timeout=2.0)</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:50.769116" elapsed="2.013476">ReadTimeout: HTTPConnectionPool(host='127.0.0.1', port=18410): Read timed out. (read timeout=2.0)</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:52.782686" elapsed="0.000028"/>
</return>
<var>${report}</var>
<arg>/api/reports/overdue</arg>
<arg>timeout=2</arg>
<status status="FAIL" start="2027-01-02T18:27:50.768967" elapsed="2.013836">ReadTimeout: HTTPConnectionPool(host='127.0.0.1', port=18410): Read timed out. (read timeout=2.0)</status>
</kw>
<kw name="Should Be Empty" owner="BuiltIn">
<arg>${report}[rows]</arg>
<doc>Verifies that the given item is empty.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:52.782943" elapsed="0.000015"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:50.768795" elapsed="2.014284">ReadTimeout: HTTPConnectionPool(host='127.0.0.1', port=18410): Read timed out. (read timeout=2.0)</status>
</test>
<test id="s1-s2-t14" name="Lend An E-book" line="58">
<kw name="Skip" owner="BuiltIn">
<msg time="2027-01-02T18:27:52.783712" level="SKIP">e-books are not lent yet</msg>
<arg>e-books are not lent yet</arg>
<doc>Stops the current test or task and sets its status to SKIP.</doc>
<status status="SKIP" start="2027-01-02T18:27:52.783441" elapsed="0.000311">e-books are not lent yet</status>
</kw>
<tag>circulation</tag>
<status status="SKIP" start="2027-01-02T18:27:52.783232" elapsed="0.000580">e-books are not lent yet</status>
</test>
<status status="FAIL" start="2027-01-02T18:27:50.720396" elapsed="2.063581"/>
</suite>
<status status="FAIL" start="2027-01-02T18:27:50.607510" elapsed="2.176728"/>
</suite>
<statistics>
<total>
<stat pass="15" fail="9" skip="1">All Tests</stat>
</total>
<tag>
<stat pass="8" fail="3" skip="0">catalogue</stat>
<stat pass="7" fail="6" skip="1">circulation</stat>
</tag>
<suite>
<stat name="Library" id="s1" pass="15" fail="9" skip="1">Library</stat>
<stat name="Catalogue" id="s1-s1" pass="8" fail="3" skip="0">Library.Catalogue</stat>
<stat name="Circulation" id="s1-s2" pass="7" fail="6" skip="1">Library.Circulation</stat>
</suite>
</statistics>
<errors>
</errors>
</robot>
