<?xml version="1.0" encoding="UTF-8"?>
<robot generator="Robot 7.5.1 (Python 3.11.7 on linux)" generated="2027-01-02T18:27:47.835765" rpa="false" schemaversion="5">
<suite id="s1" name="Library">
<suite id="s1-s1" name="Catalogue" source="/srv/ci/library/library-robot/catalogue.robot">
<kw name="Connect" owner="library" type="SETUP">
<kw name="Create Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.915807" level="INFO">Creating Session using : alias=library, url=http://127.0.0.1:18410, headers={},                     cookies={}, auth=None, timeout=None, proxies=None, verify=False,                     debug=0 </msg>
<arg>library</arg>
<arg>%{BASE_URL}</arg>
<arg>max_retries=0</arg>
<doc>Create Session: create a HTTP session to a server</doc>
<status status="PASS" start="2027-01-02T18:27:47.915514" elapsed="0.000427"/>
</kw>
<status status="PASS" start="2027-01-02T18:27:47.915062" elapsed="0.000949"/>
</kw>
<test id="s1-s1-t1" name="Search By Author" line="7">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.919835" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books?q=Austen 
 path_url=/api/books?q=Austen 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.919917" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books?q=Austen 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '260', 'Connection': 'close'} 
 body={"items": [{"isbn": "9780000000011", "title": "Emma", "author": "Austen", "copies": 50}, {"isbn": "9780000000035", "title": "Mansfield Park", "author": "Austen", "copies": 2}, {"isbn": "9780000000028", "title": "Persuasion", "author": "Austen", "copies": 50}]} 
 </msg>
<msg time="2027-01-02T18:27:47.920002" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.916818" elapsed="0.003200"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.920075" elapsed="0.000044"/>
</return>
<msg time="2027-01-02T18:27:47.920299" level="INFO">${found} = {'items': [{'isbn': '9780000000011', 'title': 'Emma', 'author': 'Austen', 'copies': 50}, {'isbn': '9780000000035', 'title': 'Mansfield Park', 'author': 'Austen', 'copies': 2}, {'isbn': '9780000000028'...</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${text}</arg>
<status status="PASS" start="2027-01-02T18:27:47.916559" elapsed="0.003754"/>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<msg time="2027-01-02T18:27:47.920768" level="INFO">Length is 3.</msg>
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="PASS" start="2027-01-02T18:27:47.920396" elapsed="0.000402"/>
</kw>
<arg>Austen</arg>
<arg>3</arg>
<status status="PASS" start="2027-01-02T18:27:47.916362" elapsed="0.004473"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:47.916067" elapsed="0.004839"/>
</test>
<test id="s1-s1-t2" name="Search By Title" line="10">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.924868" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books?q=Dracula 
 path_url=/api/books?q=Dracula 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.924911" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books?q=Dracula 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '91', 'Connection': 'close'} 
 body={"items": [{"isbn": "9780000000066", "title": "Dracula", "author": "Stoker", "copies": 0}]} 
 </msg>
<msg time="2027-01-02T18:27:47.924988" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.923269" elapsed="0.001735"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.925048" elapsed="0.000035"/>
</return>
<msg time="2027-01-02T18:27:47.925235" level="INFO">${found} = {'items': [{'isbn': '9780000000066', 'title': 'Dracula', 'author': 'Stoker', 'copies': 0}]}</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${text}</arg>
<status status="PASS" start="2027-01-02T18:27:47.923065" elapsed="0.002183"/>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<msg time="2027-01-02T18:27:47.925556" level="INFO">Length is 1.</msg>
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="PASS" start="2027-01-02T18:27:47.925317" elapsed="0.000265"/>
</kw>
<arg>Dracula</arg>
<arg>1</arg>
<status status="PASS" start="2027-01-02T18:27:47.922852" elapsed="0.002760"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:47.921046" elapsed="0.004627"/>
</test>
<test id="s1-s1-t3" name="Search With An Apostrophe" line="13">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.927875" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books?q=Gulliver's 
 path_url=/api/books?q=Gulliver's 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.927914" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books?q=Gulliver's 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '101', 'Connection': 'close'} 
 body={"items": [{"isbn": "9780000000042", "title": "Gulliver's Travels", "author": "Swift", "copies": 3}]} 
 </msg>
<msg time="2027-01-02T18:27:47.927975" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.926472" elapsed="0.001515"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.928024" elapsed="0.000033"/>
</return>
<msg time="2027-01-02T18:27:47.928204" level="INFO">${found} = {'items': [{'isbn': '9780000000042', 'title': "Gulliver's Travels", 'author': 'Swift', 'copies': 3}]}</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${text}</arg>
<status status="PASS" start="2027-01-02T18:27:47.926289" elapsed="0.001927"/>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<msg time="2027-01-02T18:27:47.928515" level="INFO">Length is 1.</msg>
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="PASS" start="2027-01-02T18:27:47.928279" elapsed="0.000260"/>
</kw>
<arg>Gulliver's</arg>
<arg>1</arg>
<status status="PASS" start="2027-01-02T18:27:47.926028" elapsed="0.002539"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:47.925798" elapsed="0.002827"/>
</test>
<test id="s1-s1-t4" name="Book Shows Its Copies" line="16">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.930648" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000011 
 path_url=/api/books/9780000000011 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.930688" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000011 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '76', 'Connection': 'close'} 
 body={"isbn": "9780000000011", "title": "Emma", "author": "Austen", "copies": 50} 
 </msg>
<msg time="2027-01-02T18:27:47.930805" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.929141" elapsed="0.001678"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.930856" elapsed="0.000031"/>
</return>
<msg time="2027-01-02T18:27:47.931028" level="INFO">${book} = {'isbn': '9780000000011', 'title': 'Emma', 'author': 'Austen', 'copies': 50}</msg>
<var>${book}</var>
<arg>/api/books/${EMMA}</arg>
<status status="PASS" start="2027-01-02T18:27:47.928959" elapsed="0.002081"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${book}[copies]</arg>
<arg>${50}</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:47.931128" elapsed="0.000226"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:47.928739" elapsed="0.002678"/>
</test>
<test id="s1-s1-t5" name="Unknown Book Is Not Found" line="20">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.933340" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000097 
 path_url=/api/books/9780000000097 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.933441" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000097 
 status=404, reason=Not Found 
 headers={'Content-Type': 'application/json', 'Content-Length': '64', 'Connection': 'close'} 
 body={"error": "Not Found", "detail": "book 9780000000097 not found"} 
 </msg>
<arg>library</arg>
<arg>/api/books/9780000000097</arg>
<arg>expected_status=404</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.931690" elapsed="0.001833"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:47.931519" elapsed="0.002164"/>
</test>
<test id="s1-s1-t6" name="Registry Names The Publisher" line="23">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.937849" level="INFO">GET Request : url=http://127.0.0.1:18410/api/isbn/9780000000011 
 path_url=/api/isbn/9780000000011 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.937891" level="INFO">GET Response : url=http://127.0.0.1:18410/api/isbn/9780000000011 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '55', 'Connection': 'close'} 
 body={"isbn": "9780000000011", "publisher": "Harbour Press"} 
 </msg>
<msg time="2027-01-02T18:27:47.937968" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.934511" elapsed="0.003470"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.938028" elapsed="0.000086"/>
</return>
<msg time="2027-01-02T18:27:47.938292" level="INFO">${record} = {'isbn': '9780000000011', 'publisher': 'Harbour Press'}</msg>
<var>${record}</var>
<arg>/api/isbn/${EMMA}</arg>
<status status="PASS" start="2027-01-02T18:27:47.934253" elapsed="0.004051"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${record}[publisher]</arg>
<arg>Harbour Press</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:47.938407" elapsed="0.000270"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:47.933848" elapsed="0.004893"/>
</test>
<test id="s1-s1-t7" name="Registry Echoes The Number" line="27">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.941257" level="INFO">GET Request : url=http://127.0.0.1:18410/api/isbn/9780000000066 
 path_url=/api/isbn/9780000000066 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.941292" level="INFO">GET Response : url=http://127.0.0.1:18410/api/isbn/9780000000066 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '55', 'Connection': 'close'} 
 body={"isbn": "9780000000066", "publisher": "Harbour Press"} 
 </msg>
<msg time="2027-01-02T18:27:47.941342" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.939228" elapsed="0.002127"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.941387" elapsed="0.000024"/>
</return>
<msg time="2027-01-02T18:27:47.941523" level="INFO">${record} = {'isbn': '9780000000066', 'publisher': 'Harbour Press'}</msg>
<var>${record}</var>
<arg>/api/isbn/${DRACULA}</arg>
<status status="PASS" start="2027-01-02T18:27:47.939063" elapsed="0.002472"/>
</kw>
<kw name="Dictionary Should Contain Item" owner="Collections">
<arg>${record}</arg>
<arg>isbn</arg>
<arg>${DRACULA}</arg>
<doc>Fails is item `key` does not exist and have value `value`.</doc>
<status status="PASS" start="2027-01-02T18:27:47.941594" elapsed="0.000110"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:47.938854" elapsed="0.002902"/>
</test>
<test id="s1-s1-t8" name="Acquire A Book" line="31">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.945660" level="INFO">POST Request : url=http://127.0.0.1:18410/api/books 
 path_url=/api/books 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '68', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot"}' 
 </msg>
<msg time="2027-01-02T18:27:47.945697" level="INFO">POST Response : url=http://127.0.0.1:18410/api/books 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '645', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 63, in add_book\n    return 201, insert(\"books\", data[\"isbn\"], data[\"title\"], data[\"author\"], int(data.get(\"copies\")))\n                                                                             ^^^^^^^^^^^^^^^^^^^^^^^\nTypeError: int() argument must be a string, a bytes-like object or a real number, not 'NoneType'\n"} 
 </msg>
<msg time="2027-01-02T18:27:47.945792" level="FAIL">Url: http://127.0.0.1:18410/api/books Expected status: 500 != 201</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.942261" elapsed="0.004235">Url: http://127.0.0.1:18410/api/books Expected status: 500 != 201</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.946546" elapsed="0.000012"/>
</return>
<arg>/api/books</arg>
<arg>201</arg>
<arg>isbn=${NEW}</arg>
<arg>title=Middlemarch</arg>
<arg>author=Eliot</arg>
<status status="FAIL" start="2027-01-02T18:27:47.942023" elapsed="0.004648">Url: http://127.0.0.1:18410/api/books Expected status: 500 != 201</status>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:47.941850" elapsed="0.004914">Url: http://127.0.0.1:18410/api/books Expected status: 500 != 201</status>
</test>
<test id="s1-s1-t9" name="Acquired Book Is Listed" line="34">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.948477" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000080 
 path_url=/api/books/9780000000080 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.948510" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000080 
 status=404, reason=Not Found 
 headers={'Content-Type': 'application/json', 'Content-Length': '64', 'Connection': 'close'} 
 body={"error": "Not Found", "detail": "book 9780000000080 not found"} 
 </msg>
<msg time="2027-01-02T18:27:47.948585" level="FAIL">HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18410/api/books/9780000000080</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.947209" elapsed="0.001733">HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18410/api/books/9780000000080</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.948984" elapsed="0.000012"/>
</return>
<var>${book}</var>
<arg>/api/books/${NEW}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.947046" elapsed="0.001999">HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18410/api/books/9780000000080</status>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${book}[title]</arg>
<arg>Middlemarch</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.949134" elapsed="0.000011"/>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:47.946865" elapsed="0.002346">HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18410/api/books/9780000000080</status>
</test>
<test id="s1-s1-t10" name="Withdraw The Acquired Book" line="38">
<kw name="DELETE On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.950512" level="INFO">DELETE Request : url=http://127.0.0.1:18410/api/books/9780000000080 
 path_url=/api/books/9780000000080 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '0'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.950543" level="INFO">DELETE Response : url=http://127.0.0.1:18410/api/books/9780000000080 
 status=404, reason=Not Found 
 headers={'Content-Type': 'application/json', 'Content-Length': '64', 'Connection': 'close'} 
 body={"error": "Not Found", "detail": "book 9780000000080 not found"} 
 </msg>
<msg time="2027-01-02T18:27:47.950598" level="FAIL">HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18410/api/books/9780000000080</msg>
<arg>library</arg>
<arg>/api/books/${NEW}</arg>
<doc>Sends a DELETE request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.949473" elapsed="0.001307">HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18410/api/books/9780000000080</status>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:47.949298" elapsed="0.001562">HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18410/api/books/9780000000080</status>
</test>
<test id="s1-s1-t11" name="Upload A Cover" line="41">
<kw name="PUT On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.952338" level="INFO">PUT Request : url=http://127.0.0.1:18410/api/books/9780000000011/cover 
 path_url=/api/books/9780000000011/cover 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '21', 'Content-Type': 'application/json'} 
 body=b'{"image": "iVBORw0K"}' 
 </msg>
<msg time="2027-01-02T18:27:47.952369" level="INFO">PUT Response : url=http://127.0.0.1:18410/api/books/9780000000011/cover 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '12', 'Connection': 'close'} 
 body={"bytes": 8} 
 </msg>
<arg>library</arg>
<arg>/api/books/${EMMA}/cover</arg>
<arg>json=${{{'image': 'iVBORw0K'}}}</arg>
<doc>Sends a PUT request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.951094" elapsed="0.001303"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:47.950950" elapsed="0.001505"/>
</test>
<status status="FAIL" start="2027-01-02T18:27:47.852949" elapsed="0.099748"/>
</suite>
<suite id="s1-s2" name="Circulation" source="/srv/ci/library/library-robot/circulation.robot">
<kw name="Connect" owner="library" type="SETUP">
<kw name="Create Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.954466" level="INFO">Creating Session using : alias=library, url=http://127.0.0.1:18410, headers={},                     cookies={}, auth=None, timeout=None, proxies=None, verify=False,                     debug=0 </msg>
<arg>library</arg>
<arg>%{BASE_URL}</arg>
<arg>max_retries=0</arg>
<doc>Create Session: create a HTTP session to a server</doc>
<status status="PASS" start="2027-01-02T18:27:47.954328" elapsed="0.000262"/>
</kw>
<status status="PASS" start="2027-01-02T18:27:47.954213" elapsed="0.000434"/>
</kw>
<test id="s1-s2-t1" name="Borrow A Book" line="7">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.956799" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:47.956832" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 1, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-28", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.956893" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.955197" elapsed="0.001708"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.956936" elapsed="0.000022"/>
</return>
<msg time="2027-01-02T18:27:47.957078" level="INFO">${loan} = {'id': 1, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-28', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:47.955016" elapsed="0.002074"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:47.957113" elapsed="0.000014"/>
</return>
<msg time="2027-01-02T18:27:47.957173" level="INFO">${loan} = {'id': 1, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-28', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:47.954879" elapsed="0.002305"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${loan}[state]</arg>
<arg>open</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:47.957284" elapsed="0.000187"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.954694" elapsed="0.002828"/>
</test>
<test id="s1-s2-t2" name="Empty Shelf Refuses A Loan" line="11">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.959042" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000066", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:47.959072" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=409, reason=Conflict 
 headers={'Content-Type': 'application/json', 'Content-Length': '58', 'Connection': 'close'} 
 body={"error": "Conflict", "detail": "no copy is on the shelf"} 
 </msg>
<msg time="2027-01-02T18:27:47.959127" level="INFO">${response} = &lt;Response [409]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.957930" elapsed="0.001209"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.959167" elapsed="0.000018"/>
</return>
<arg>/api/loans</arg>
<arg>409</arg>
<arg>isbn=${DRACULA}</arg>
<arg>card=C-1001</arg>
<status status="PASS" start="2027-01-02T18:27:47.957759" elapsed="0.001521"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.957602" elapsed="0.001726"/>
</test>
<test id="s1-s2-t3" name="Renew Once" line="14">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.960985" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:47.961016" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 2, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-28", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.961067" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.959915" elapsed="0.001164"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.961107" elapsed="0.000017"/>
</return>
<msg time="2027-01-02T18:27:47.961231" level="INFO">${loan} = {'id': 2, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-28', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:47.959737" elapsed="0.001506"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:47.961266" elapsed="0.000013"/>
</return>
<msg time="2027-01-02T18:27:47.961325" level="INFO">${loan} = {'id': 2, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-28', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:47.959598" elapsed="0.001738"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.962795" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/2/renew 
 path_url=/api/loans/2/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:47.962825" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/2/renew 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 2, "isbn": "9780000000011", "card": "C-1001", "due": "2027-01-11", "renewals": 1, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.962874" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.961576" elapsed="0.001310"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.962914" elapsed="0.000022"/>
</return>
<msg time="2027-01-02T18:27:47.963042" level="INFO">${loan} = {'id': 2, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2027-01-11', 'renewals': 1, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<status status="PASS" start="2027-01-02T18:27:47.961407" elapsed="0.001646"/>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<msg time="2027-01-02T18:27:47.963278" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<arg>${loan}[renewals]</arg>
<arg>1</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="PASS" start="2027-01-02T18:27:47.963120" elapsed="0.000189"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.959437" elapsed="0.003921"/>
</test>
<test id="s1-s2-t4" name="Third Renewal Is Refused" line="19">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.965111" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:47.965142" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 3, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-28", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.965198" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.963913" elapsed="0.001297"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.965240" elapsed="0.000016"/>
</return>
<msg time="2027-01-02T18:27:47.965357" level="INFO">${loan} = {'id': 3, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-28', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:47.963738" elapsed="0.001631"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:47.965391" elapsed="0.000011"/>
</return>
<msg time="2027-01-02T18:27:47.965447" level="INFO">${loan} = {'id': 3, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-28', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:47.963605" elapsed="0.001880"/>
</kw>
<kw name="Repeat Keyword" owner="BuiltIn">
<msg time="2027-01-02T18:27:47.965805" level="INFO">Repeating keyword, round 1/2.</msg>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.967079" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/3/renew 
 path_url=/api/loans/3/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:47.967109" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/3/renew 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 3, "isbn": "9780000000011", "card": "C-1001", "due": "2027-01-11", "renewals": 1, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.967159" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.966078" elapsed="0.001093"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.967201" elapsed="0.000017"/>
</return>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<status status="PASS" start="2027-01-02T18:27:47.965882" elapsed="0.001422"/>
</kw>
<msg time="2027-01-02T18:27:47.967324" level="INFO">Repeating keyword, round 2/2.</msg>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.968892" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/3/renew 
 path_url=/api/loans/3/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:47.968984" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/3/renew 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 3, "isbn": "9780000000011", "card": "C-1001", "due": "2027-01-25", "renewals": 2, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.969119" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.967559" elapsed="0.001576"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.969214" elapsed="0.000049"/>
</return>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<status status="PASS" start="2027-01-02T18:27:47.967398" elapsed="0.002085"/>
</kw>
<arg>2</arg>
<arg>Send</arg>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<doc>Executes the specified keyword multiple times.</doc>
<status status="PASS" start="2027-01-02T18:27:47.965560" elapsed="0.003966"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.971783" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/3/renew 
 path_url=/api/loans/3/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:47.971833" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/3/renew 
 status=409, reason=Conflict 
 headers={'Content-Type': 'application/json', 'Content-Length': '62', 'Connection': 'close'} 
 body={"error": "Conflict", "detail": "a loan can be renewed twice"} 
 </msg>
<msg time="2027-01-02T18:27:47.971913" level="INFO">${response} = &lt;Response [409]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.970009" elapsed="0.001917"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.971976" elapsed="0.000038"/>
</return>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>409</arg>
<status status="PASS" start="2027-01-02T18:27:47.969717" elapsed="0.002431"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.963444" elapsed="0.008782"/>
</test>
<test id="s1-s2-t5" name="Return A Book" line="24">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.974678" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:47.974725" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 4, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-28", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.974809" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.973072" elapsed="0.001751"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.974866" elapsed="0.000034"/>
</return>
<msg time="2027-01-02T18:27:47.975044" level="INFO">${loan} = {'id': 4, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-28', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:47.972858" elapsed="0.002201"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:47.975086" elapsed="0.000016"/>
</return>
<msg time="2027-01-02T18:27:47.975153" level="INFO">${loan} = {'id': 4, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-28', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:47.972672" elapsed="0.002492"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.977136" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/4/return 
 path_url=/api/loans/4/return 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:47.977174" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/4/return 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '109', 'Connection': 'close'} 
 body={"id": 4, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-28", "renewals": 0, "state": "returned"} 
 </msg>
<msg time="2027-01-02T18:27:47.977244" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.975706" elapsed="0.001550"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.977338" elapsed="0.000023"/>
</return>
<arg>/api/loans/${loan}[id]/return</arg>
<arg>200</arg>
<status status="PASS" start="2027-01-02T18:27:47.975278" elapsed="0.002192"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.972376" elapsed="0.005162"/>
</test>
<test id="s1-s2-t6" name="Second Return Is Refused" line="28">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.979579" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:47.979616" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 5, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-28", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.979674" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.978308" elapsed="0.001377"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.979718" elapsed="0.000022"/>
</return>
<msg time="2027-01-02T18:27:47.979855" level="INFO">${loan} = {'id': 5, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-28', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:47.978104" elapsed="0.001762"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:47.979890" elapsed="0.000012"/>
</return>
<msg time="2027-01-02T18:27:47.979948" level="INFO">${loan} = {'id': 5, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-28', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:47.977900" elapsed="0.002059"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.981356" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/5/return 
 path_url=/api/loans/5/return 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:47.981390" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/5/return 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '109', 'Connection': 'close'} 
 body={"id": 5, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-28", "renewals": 0, "state": "returned"} 
 </msg>
<msg time="2027-01-02T18:27:47.981444" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.980221" elapsed="0.001234"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.981486" elapsed="0.000018"/>
</return>
<arg>/api/loans/${loan}[id]/return</arg>
<arg>200</arg>
<status status="PASS" start="2027-01-02T18:27:47.980042" elapsed="0.001559"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.983127" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/5/return 
 path_url=/api/loans/5/return 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:47.983189" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/5/return 
 status=409, reason=Conflict 
 headers={'Content-Type': 'application/json', 'Content-Length': '59', 'Connection': 'close'} 
 body={"error": "Conflict", "detail": "the book is already back"} 
 </msg>
<msg time="2027-01-02T18:27:47.983285" level="INFO">${response} = &lt;Response [409]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.981862" elapsed="0.001436"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.983351" elapsed="0.000033"/>
</return>
<arg>/api/loans/${loan}[id]/return</arg>
<arg>409</arg>
<status status="PASS" start="2027-01-02T18:27:47.981684" elapsed="0.001837"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.977657" elapsed="0.005940"/>
</test>
<test id="s1-s2-t7" name="New Member Can Borrow" line="33">
<kw name="Send" owner="library" type="SETUP">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.985925" level="INFO">POST Request : url=http://127.0.0.1:18410/api/members 
 path_url=/api/members 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '46', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-2001", "email": "new@example.org"}' 
 </msg>
<msg time="2027-01-02T18:27:47.985963" level="INFO">POST Response : url=http://127.0.0.1:18410/api/members 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '46', 'Connection': 'close'} 
 body={"card": "C-2001", "email": "new@example.org"} 
 </msg>
<msg time="2027-01-02T18:27:47.986027" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.984245" elapsed="0.001828"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.986110" elapsed="0.000026"/>
</return>
<arg>/api/members</arg>
<arg>201</arg>
<arg>card=C-2001</arg>
<arg>email=new@example.org</arg>
<status status="PASS" start="2027-01-02T18:27:47.984016" elapsed="0.002231"/>
</kw>
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.988250" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-2001"}' 
 </msg>
<msg time="2027-01-02T18:27:47.988286" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 6, "isbn": "9780000000011", "card": "C-2001", "due": "2026-12-28", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.988350" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.986994" elapsed="0.001368"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.988436" elapsed="0.000024"/>
</return>
<msg time="2027-01-02T18:27:47.988576" level="INFO">${loan} = {'id': 6, 'isbn': '9780000000011', 'card': 'C-2001', 'due': '2026-12-28', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:47.986559" elapsed="0.002029"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:47.988612" elapsed="0.000013"/>
</return>
<arg>C-2001</arg>
<status status="PASS" start="2027-01-02T18:27:47.986371" elapsed="0.002288"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.983733" elapsed="0.004981"/>
</test>
<test id="s1-s2-t8" name="Fine For A Week" line="37">
<kw name="Fine Should Be" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.990749" level="INFO">GET Request : url=http://127.0.0.1:18410/api/fines/quote?days=7 
 path_url=/api/fines/quote?days=7 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.990817" level="INFO">GET Response : url=http://127.0.0.1:18410/api/fines/quote?days=7 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '14', 'Connection': 'close'} 
 body={"cents": 175} 
 </msg>
<msg time="2027-01-02T18:27:47.990923" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.989341" elapsed="0.001596"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.990996" elapsed="0.000036"/>
</return>
<msg time="2027-01-02T18:27:47.991193" level="INFO">${quote} = {'cents': 175}</msg>
<var>${quote}</var>
<arg>/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<status status="PASS" start="2027-01-02T18:27:47.989175" elapsed="0.002031"/>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<msg time="2027-01-02T18:27:47.991594" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<arg>${quote}[cents]</arg>
<arg>${expected}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="PASS" start="2027-01-02T18:27:47.991324" elapsed="0.000309"/>
</kw>
<arg>7</arg>
<arg>175</arg>
<status status="PASS" start="2027-01-02T18:27:47.989027" elapsed="0.002639"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.988822" elapsed="0.002915"/>
</test>
<test id="s1-s2-t9" name="Fine For Two Months" line="40">
<kw name="Fine Should Be" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.993924" level="INFO">GET Request : url=http://127.0.0.1:18410/api/fines/quote?days=60 
 path_url=/api/fines/quote?days=60 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.993976" level="INFO">GET Response : url=http://127.0.0.1:18410/api/fines/quote?days=60 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '15', 'Connection': 'close'} 
 body={"cents": 1000} 
 </msg>
<msg time="2027-01-02T18:27:47.994090" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.992480" elapsed="0.001625"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.994151" elapsed="0.000030"/>
</return>
<msg time="2027-01-02T18:27:47.994349" level="INFO">${quote} = {'cents': 1000}</msg>
<var>${quote}</var>
<arg>/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<status status="PASS" start="2027-01-02T18:27:47.992301" elapsed="0.002062"/>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<msg time="2027-01-02T18:27:47.994763" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<arg>${quote}[cents]</arg>
<arg>${expected}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="PASS" start="2027-01-02T18:27:47.994455" elapsed="0.000345"/>
</kw>
<arg>60</arg>
<arg>1000</arg>
<status status="PASS" start="2027-01-02T18:27:47.992127" elapsed="0.002703"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.991882" elapsed="0.003010"/>
</test>
<test id="s1-s2-t10" name="Pay A Small Fine" line="43">
<kw name="Pay" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.997350" level="INFO">POST Request : url=http://127.0.0.1:18410/api/payments 
 path_url=/api/payments 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '32', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001", "amount": 25}' 
 </msg>
<msg time="2027-01-02T18:27:47.997411" level="INFO">POST Response : url=http://127.0.0.1:18410/api/payments 
 status=422, reason=Unprocessable Entity 
 headers={'Content-Type': 'application/json', 'Content-Length': '72', 'Connection': 'close'} 
 body={"error": "Unprocessable Entity", "detail": "field 'cents' is required"} 
 </msg>
<msg time="2027-01-02T18:27:47.997533" level="FAIL">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.995607" elapsed="0.002274">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.997945" elapsed="0.000020"/>
</return>
<var>${payment}</var>
<arg>/api/payments</arg>
<arg>201</arg>
<arg>card=C-1001</arg>
<arg>amount=${cents}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.995375" elapsed="0.002726">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</status>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${payment}[state]</arg>
<arg>settled</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.998237" elapsed="0.000015"/>
</kw>
<arg>${25}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.995218" elapsed="0.003082">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.995010" elapsed="0.003396">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</status>
</test>
<test id="s1-s2-t11" name="Pay The Largest Fine" line="46">
<kw name="Pay" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:48.000610" level="INFO">POST Request : url=http://127.0.0.1:18410/api/payments 
 path_url=/api/payments 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '34', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001", "amount": 1000}' 
 </msg>
<msg time="2027-01-02T18:27:48.000665" level="INFO">POST Response : url=http://127.0.0.1:18410/api/payments 
 status=422, reason=Unprocessable Entity 
 headers={'Content-Type': 'application/json', 'Content-Length': '72', 'Connection': 'close'} 
 body={"error": "Unprocessable Entity", "detail": "field 'cents' is required"} 
 </msg>
<msg time="2027-01-02T18:27:48.000788" level="FAIL">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.999155" elapsed="0.001943">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:48.001152" elapsed="0.000018"/>
</return>
<var>${payment}</var>
<arg>/api/payments</arg>
<arg>201</arg>
<arg>card=C-1001</arg>
<arg>amount=${cents}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.998970" elapsed="0.002265">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</status>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${payment}[state]</arg>
<arg>settled</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:48.001344" elapsed="0.000012"/>
</kw>
<arg>${1000}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.998785" elapsed="0.002612">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.998542" elapsed="0.002951">Url: http://127.0.0.1:18410/api/payments Expected status: 422 != 201</status>
</test>
<test id="s1-s2-t12" name="Reminder Is Sent" line="49">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:48.003311" level="INFO">POST Request : url=http://127.0.0.1:18410/api/reminders 
 path_url=/api/reminders 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '18', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:48.003348" level="INFO">POST Response : url=http://127.0.0.1:18410/api/reminders 
 status=202, reason=Accepted 
 headers={'Content-Type': 'application/json', 'Content-Length': '9', 'Connection': 'close'} 
 body={"id": 1} 
 </msg>
<msg time="2027-01-02T18:27:48.003411" level="INFO">${response} = &lt;Response [202]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:48.001995" elapsed="0.001428"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:48.003457" elapsed="0.000022"/>
</return>
<msg time="2027-01-02T18:27:48.003592" level="INFO">${queued} = {'id': 1}</msg>
<var>${queued}</var>
<arg>/api/reminders</arg>
<arg>202</arg>
<arg>card=C-1001</arg>
<status status="PASS" start="2027-01-02T18:27:48.001815" elapsed="0.001789"/>
</kw>
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:48.005048" level="INFO">GET Request : url=http://127.0.0.1:18410/api/reminders/1 
 path_url=/api/reminders/1 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:48.005081" level="INFO">GET Response : url=http://127.0.0.1:18410/api/reminders/1 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '17', 'Connection': 'close'} 
 body={"state": "sent"} 
 </msg>
<msg time="2027-01-02T18:27:48.005133" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:48.003869" elapsed="0.001278"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:48.005176" elapsed="0.000016"/>
</return>
<msg time="2027-01-02T18:27:48.005294" level="INFO">${reminder} = {'state': 'sent'}</msg>
<var>${reminder}</var>
<arg>/api/reminders/${queued}[id]</arg>
<status status="PASS" start="2027-01-02T18:27:48.003695" elapsed="0.001611"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${reminder}[state]</arg>
<arg>sent</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:48.005382" elapsed="0.000208"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:48.001605" elapsed="0.004042"/>
</test>
<test id="s1-s2-t13" name="Overdue Report Loads" line="54">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:50.015995" level="FAIL">ReadTimeout: HTTPConnectionPool(host='127.0.0.1', port=18410): Read timed out. (read timeout=2.0)</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:48.006114" elapsed="2.011888">ReadTimeout: HTTPConnectionPool(host='127.0.0.1', port=18410): Read timed out. (read timeout=2.0)</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:50.018156" elapsed="0.000025"/>
</return>
<var>${report}</var>
<arg>/api/reports/overdue</arg>
<arg>timeout=2</arg>
<status status="FAIL" start="2027-01-02T18:27:48.005920" elapsed="2.012346">ReadTimeout: HTTPConnectionPool(host='127.0.0.1', port=18410): Read timed out. (read timeout=2.0)</status>
</kw>
<kw name="Should Be Empty" owner="BuiltIn">
<arg>${report}[rows]</arg>
<doc>Verifies that the given item is empty.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:50.018411" elapsed="0.000015"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:48.005740" elapsed="2.012814">ReadTimeout: HTTPConnectionPool(host='127.0.0.1', port=18410): Read timed out. (read timeout=2.0)</status>
</test>
<test id="s1-s2-t14" name="Lend An E-book" line="58">
<kw name="Skip" owner="BuiltIn">
<msg time="2027-01-02T18:27:50.019178" level="SKIP">e-books are not lent yet</msg>
<arg>e-books are not lent yet</arg>
<doc>Stops the current test or task and sets its status to SKIP.</doc>
<status status="SKIP" start="2027-01-02T18:27:50.018909" elapsed="0.000305">e-books are not lent yet</status>
</kw>
<tag>circulation</tag>
<status status="SKIP" start="2027-01-02T18:27:50.018706" elapsed="0.000567">e-books are not lent yet</status>
</test>
<status status="FAIL" start="2027-01-02T18:27:47.952907" elapsed="2.066560"/>
</suite>
<status status="FAIL" start="2027-01-02T18:27:47.836359" elapsed="2.183377"/>
</suite>
<statistics>
<total>
<stat pass="18" fail="6" skip="1">All Tests</stat>
</total>
<tag>
<stat pass="8" fail="3" skip="0">catalogue</stat>
<stat pass="10" fail="3" skip="1">circulation</stat>
</tag>
<suite>
<stat name="Library" id="s1" pass="18" fail="6" skip="1">Library</stat>
<stat name="Catalogue" id="s1-s1" pass="8" fail="3" skip="0">Library.Catalogue</stat>
<stat name="Circulation" id="s1-s2" pass="10" fail="3" skip="1">Library.Circulation</stat>
</suite>
</statistics>
<errors>
</errors>
</robot>
