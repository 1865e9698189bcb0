<?xml version="1.0" encoding="UTF-8"?>
<robot generator="Robot 7.5.1 (Python 3.11.7 on linux)" generated="2027-01-02T18:27:47.483485" rpa="false" schemaversion="5">
<suite id="s1" name="Library">
<suite id="s1-s1" name="Catalogue" source="/srv/ci/library/library-robot/catalogue.robot">
<kw name="Connect" owner="library" type="SETUP">
<kw name="Create Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.563738" level="INFO">Creating Session using : alias=library, url=http://127.0.0.1:18410, headers={},                     cookies={}, auth=None, timeout=None, proxies=None, verify=False,                     debug=0 </msg>
<arg>library</arg>
<arg>%{BASE_URL}</arg>
<arg>max_retries=0</arg>
<doc>Create Session: create a HTTP session to a server</doc>
<status status="PASS" start="2027-01-02T18:27:47.563449" elapsed="0.000421"/>
</kw>
<status status="PASS" start="2027-01-02T18:27:47.563018" elapsed="0.000919"/>
</kw>
<test id="s1-s1-t1" name="Search By Author" line="7">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.566247" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books?q=Austen (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.564824" elapsed="0.003243">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books?q=Austen (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.568145" elapsed="0.000022"/>
</return>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${text}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.564482" elapsed="0.003768">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books?q=Austen (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.568334" elapsed="0.000013"/>
</kw>
<arg>Austen</arg>
<arg>3</arg>
<status status="FAIL" start="2027-01-02T18:27:47.564287" elapsed="0.004109">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books?q=Austen (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:47.563992" elapsed="0.004504">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books?q=Austen (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s1-t2" name="Search By Title" line="10">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.571441" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books?q=Dracula (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.570727" elapsed="0.001486">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books?q=Dracula (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.572270" elapsed="0.000019"/>
</return>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${text}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.570540" elapsed="0.001812">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books?q=Dracula (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.572421" elapsed="0.000010"/>
</kw>
<arg>Dracula</arg>
<arg>1</arg>
<status status="FAIL" start="2027-01-02T18:27:47.570346" elapsed="0.002127">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books?q=Dracula (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:47.568643" elapsed="0.003910">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books?q=Dracula (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s1-t3" name="Search With An Apostrophe" line="13">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.573801" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books?q=Gulliver's (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.573193" elapsed="0.001456">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books?q=Gulliver's (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.574705" elapsed="0.000015"/>
</return>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${text}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.573018" elapsed="0.001757">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books?q=Gulliver's (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.574839" elapsed="0.000010"/>
</kw>
<arg>Gulliver's</arg>
<arg>1</arg>
<status status="FAIL" start="2027-01-02T18:27:47.572856" elapsed="0.002035">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books?q=Gulliver's (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:47.572665" elapsed="0.002353">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books?q=Gulliver's (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s1-t4" name="Book Shows Its Copies" line="16">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.576237" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books/9780000000011 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.575483" elapsed="0.001462">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books/9780000000011 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.576986" elapsed="0.000012"/>
</return>
<var>${book}</var>
<arg>/api/books/${EMMA}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.575312" elapsed="0.001734">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books/9780000000011 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${book}[copies]</arg>
<arg>${50}</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.577128" elapsed="0.000011"/>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:47.575120" elapsed="0.002086">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books/9780000000011 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s1-t5" name="Unknown Book Is Not Found" line="20">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.577946" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books/9780000000097 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<arg>library</arg>
<arg>/api/books/9780000000097</arg>
<arg>expected_status=404</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.577448" elapsed="0.001269">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books/9780000000097 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:47.577300" elapsed="0.001502">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books/9780000000097 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s1-t6" name="Registry Names The Publisher" line="23">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.579783" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/isbn/9780000000011 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.579240" elapsed="0.001227">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/isbn/9780000000011 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.580505" elapsed="0.000012"/>
</return>
<var>${record}</var>
<arg>/api/isbn/${EMMA}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.579085" elapsed="0.001477">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/isbn/9780000000011 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${record}[publisher]</arg>
<arg>Harbour Press</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.580644" elapsed="0.000010"/>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:47.578898" elapsed="0.001818">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/isbn/9780000000011 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s1-t7" name="Registry Echoes The Number" line="27">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.581736" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/isbn/9780000000066 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.581126" elapsed="0.001369">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/isbn/9780000000066 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.582535" elapsed="0.000011"/>
</return>
<var>${record}</var>
<arg>/api/isbn/${DRACULA}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.580974" elapsed="0.001616">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/isbn/9780000000066 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Dictionary Should Contain Item" owner="Collections">
<arg>${record}</arg>
<arg>isbn</arg>
<arg>${DRACULA}</arg>
<doc>Fails is item `key` does not exist and have value `value`.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.582652" elapsed="0.000010"/>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:47.580805" elapsed="0.001920">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/isbn/9780000000066 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s1-t8" name="Acquire A Book" line="31">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.583785" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.583189" elapsed="0.001269">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.584497" elapsed="0.000010"/>
</return>
<arg>/api/books</arg>
<arg>201</arg>
<arg>isbn=${NEW}</arg>
<arg>title=Middlemarch</arg>
<arg>author=Eliot</arg>
<status status="FAIL" start="2027-01-02T18:27:47.583011" elapsed="0.001603">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:47.582846" elapsed="0.001869">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s1-t9" name="Acquired Book Is Listed" line="34">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.585586" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books/9780000000080 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.585126" elapsed="0.001199">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books/9780000000080 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.586367" elapsed="0.000011"/>
</return>
<var>${book}</var>
<arg>/api/books/${NEW}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.584977" elapsed="0.001443">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books/9780000000080 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${book}[title]</arg>
<arg>Middlemarch</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.586499" elapsed="0.000010"/>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:47.584810" elapsed="0.001757">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books/9780000000080 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s1-t10" name="Withdraw The Acquired Book" line="38">
<kw name="DELETE On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.587223" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books/9780000000080 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<arg>library</arg>
<arg>/api/books/${NEW}</arg>
<doc>Sends a DELETE request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.586800" elapsed="0.001092">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books/9780000000080 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:47.586664" elapsed="0.001302">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books/9780000000080 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s1-t11" name="Upload A Cover" line="41">
<kw name="PUT On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.588845" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books/9780000000011/cover (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<arg>library</arg>
<arg>/api/books/${EMMA}/cover</arg>
<arg>json=${{{'image': 'iVBORw0K'}}}</arg>
<doc>Sends a PUT request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.588180" elapsed="0.001350">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books/9780000000011/cover (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:47.588047" elapsed="0.001559">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/books/9780000000011/cover (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<status status="FAIL" start="2027-01-02T18:27:47.500551" elapsed="0.089291"/>
</suite>
<suite id="s1-s2" name="Circulation" source="/srv/ci/library/library-robot/circulation.robot">
<kw name="Connect" owner="library" type="SETUP">
<kw name="Create Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.591443" level="INFO">Creating Session using : alias=library, url=http://127.0.0.1:18410, headers={},                     cookies={}, auth=None, timeout=None, proxies=None, verify=False,                     debug=0 </msg>
<arg>library</arg>
<arg>%{BASE_URL}</arg>
<arg>max_retries=0</arg>
<doc>Create Session: create a HTTP session to a server</doc>
<status status="PASS" start="2027-01-02T18:27:47.591296" elapsed="0.000229"/>
</kw>
<status status="PASS" start="2027-01-02T18:27:47.591196" elapsed="0.000361"/>
</kw>
<test id="s1-s2-t1" name="Borrow A Book" line="7">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.592600" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.592044" elapsed="0.001410">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.593497" elapsed="0.000011"/>
</return>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.591876" elapsed="0.001680">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${loan}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.593581" elapsed="0.000007"/>
</return>
<var>${loan}</var>
<status status="FAIL" start="2027-01-02T18:27:47.591747" elapsed="0.001873">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${loan}[state]</arg>
<arg>open</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.593698" elapsed="0.000010"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.591587" elapsed="0.002183">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s2-t2" name="Empty Shelf Refuses A Loan" line="11">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.594807" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.594233" elapsed="0.001285">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.595558" elapsed="0.000009"/>
</return>
<arg>/api/loans</arg>
<arg>409</arg>
<arg>isbn=${DRACULA}</arg>
<arg>card=C-1001</arg>
<status status="FAIL" start="2027-01-02T18:27:47.594013" elapsed="0.001599">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.593855" elapsed="0.001821">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s2-t3" name="Renew Once" line="14">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.596697" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.596233" elapsed="0.001170">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.597442" elapsed="0.000010"/>
</return>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.596055" elapsed="0.001440">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${loan}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.597521" elapsed="0.000007"/>
</return>
<var>${loan}</var>
<status status="FAIL" start="2027-01-02T18:27:47.595920" elapsed="0.001639">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Send" owner="library">
<var>${loan}</var>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<status status="NOT RUN" start="2027-01-02T18:27:47.597638" elapsed="0.000012"/>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<arg>${loan}[renewals]</arg>
<arg>1</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.597705" elapsed="0.000009"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.595764" elapsed="0.002008">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s2-t4" name="Third Renewal Is Refused" line="19">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.598975" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.598512" elapsed="0.001186">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.599764" elapsed="0.000010"/>
</return>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.598203" elapsed="0.001615">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${loan}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.599844" elapsed="0.000007"/>
</return>
<var>${loan}</var>
<status status="FAIL" start="2027-01-02T18:27:47.598015" elapsed="0.001867">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Repeat Keyword" owner="BuiltIn">
<arg>2</arg>
<arg>Send</arg>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<doc>Executes the specified keyword multiple times.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.599959" elapsed="0.000010"/>
</kw>
<kw name="Send" owner="library">
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>409</arg>
<status status="NOT RUN" start="2027-01-02T18:27:47.600037" elapsed="0.000009"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.597855" elapsed="0.002248">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s2-t5" name="Return A Book" line="24">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.601074" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.600620" elapsed="0.001139">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.601797" elapsed="0.000009"/>
</return>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.600454" elapsed="0.001394">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${loan}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.601874" elapsed="0.000006"/>
</return>
<var>${loan}</var>
<status status="FAIL" start="2027-01-02T18:27:47.600327" elapsed="0.001584">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Send" owner="library">
<arg>/api/loans/${loan}[id]/return</arg>
<arg>200</arg>
<status status="NOT RUN" start="2027-01-02T18:27:47.601985" elapsed="0.000010"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.600184" elapsed="0.001924">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s2-t6" name="Second Return Is Refused" line="28">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.603234" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.602649" elapsed="0.001265">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.603951" elapsed="0.000009"/>
</return>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.602478" elapsed="0.001524">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${loan}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.604027" elapsed="0.000006"/>
</return>
<var>${loan}</var>
<status status="FAIL" start="2027-01-02T18:27:47.602344" elapsed="0.001720">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Send" owner="library">
<arg>/api/loans/${loan}[id]/return</arg>
<arg>200</arg>
<status status="NOT RUN" start="2027-01-02T18:27:47.604135" elapsed="0.000011"/>
</kw>
<kw name="Send" owner="library">
<arg>/api/loans/${loan}[id]/return</arg>
<arg>409</arg>
<status status="NOT RUN" start="2027-01-02T18:27:47.604197" elapsed="0.000009"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.602197" elapsed="0.002064">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/loans (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s2-t7" name="New Member Can Borrow" line="33">
<kw name="Send" owner="library" type="SETUP">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.605165" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/members (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.604700" elapsed="0.001153">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/members (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.605916" elapsed="0.000009"/>
</return>
<arg>/api/members</arg>
<arg>201</arg>
<arg>card=C-2001</arg>
<arg>email=new@example.org</arg>
<status status="FAIL" start="2027-01-02T18:27:47.604484" elapsed="0.001484">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/members (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.604341" elapsed="0.001732">Setup failed:
ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/members (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s2-t8" name="Fine For A Week" line="37">
<kw name="Fine Should Be" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.607055" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/fines/quote?days=7 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.606616" elapsed="0.001126">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/fines/quote?days=7 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.607779" elapsed="0.000009"/>
</return>
<var>${quote}</var>
<arg>/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.606459" elapsed="0.001371">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/fines/quote?days=7 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<arg>${quote}[cents]</arg>
<arg>${expected}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.607894" elapsed="0.000009"/>
</kw>
<arg>7</arg>
<arg>175</arg>
<status status="FAIL" start="2027-01-02T18:27:47.606324" elapsed="0.001613">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/fines/quote?days=7 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.606172" elapsed="0.001824">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/fines/quote?days=7 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s2-t9" name="Fine For Two Months" line="40">
<kw name="Fine Should Be" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.609077" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/fines/quote?days=60 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.608667" elapsed="0.001139">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/fines/quote?days=60 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.609844" elapsed="0.000010"/>
</return>
<var>${quote}</var>
<arg>/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.608507" elapsed="0.001389">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/fines/quote?days=60 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<arg>${quote}[cents]</arg>
<arg>${expected}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.609961" elapsed="0.000009"/>
</kw>
<arg>60</arg>
<arg>1000</arg>
<status status="FAIL" start="2027-01-02T18:27:47.608230" elapsed="0.001775">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/fines/quote?days=60 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.608078" elapsed="0.002035">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/fines/quote?days=60 (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s2-t10" name="Pay A Small Fine" line="43">
<kw name="Pay" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.611170" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/payments (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.610693" elapsed="0.001158">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/payments (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.611887" elapsed="0.000009"/>
</return>
<var>${payment}</var>
<arg>/api/payments</arg>
<arg>201</arg>
<arg>card=C-1001</arg>
<arg>cents=${cents}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.610495" elapsed="0.001442">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/payments (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${payment}[state]</arg>
<arg>settled</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.612035" elapsed="0.000010"/>
</kw>
<arg>${25}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.610352" elapsed="0.001729">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/payments (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.610203" elapsed="0.001938">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/payments (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s2-t11" name="Pay The Largest Fine" line="46">
<kw name="Pay" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.613220" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/payments (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.612662" elapsed="0.001238">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/payments (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.613936" elapsed="0.000010"/>
</return>
<var>${payment}</var>
<arg>/api/payments</arg>
<arg>201</arg>
<arg>card=C-1001</arg>
<arg>cents=${cents}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.612504" elapsed="0.001483">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/payments (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${payment}[state]</arg>
<arg>settled</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.614111" elapsed="0.000010"/>
</kw>
<arg>${1000}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.612367" elapsed="0.001792">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/payments (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.612222" elapsed="0.001994">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/payments (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s2-t12" name="Reminder Is Sent" line="49">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.615165" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/reminders (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.614653" elapsed="0.001199">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/reminders (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.615889" elapsed="0.000010"/>
</return>
<var>${queued}</var>
<arg>/api/reminders</arg>
<arg>202</arg>
<arg>card=C-1001</arg>
<status status="FAIL" start="2027-01-02T18:27:47.614451" elapsed="0.001488">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/reminders (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Fetch" owner="library">
<var>${reminder}</var>
<arg>/api/reminders/${queued}[id]</arg>
<status status="NOT RUN" start="2027-01-02T18:27:47.616017" elapsed="0.000010"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${reminder}[state]</arg>
<arg>sent</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.616095" elapsed="0.000008"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.614300" elapsed="0.001862">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/reminders (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s2-t13" name="Overdue Report Loads" line="54">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.616966" level="FAIL">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/reports/overdue (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.616525" elapsed="0.001110">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/reports/overdue (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.617669" elapsed="0.000009"/>
</return>
<var>${report}</var>
<arg>/api/reports/overdue</arg>
<arg>timeout=2</arg>
<status status="FAIL" start="2027-01-02T18:27:47.616384" elapsed="0.001334">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/reports/overdue (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</kw>
<kw name="Should Be Empty" owner="BuiltIn">
<arg>${report}[rows]</arg>
<doc>Verifies that the given item is empty.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.617774" elapsed="0.000009"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.616242" elapsed="0.001594">ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=18410): Max retries exceeded with url: /api/reports/overdue (Caused by NewConnectionError("HTTPConnection(host='127.0.0.1', port=18410): Failed to establish a new connection: [Errno 111] Connection refused"))</status>
</test>
<test id="s1-s2-t14" name="Lend An E-book" line="58">
<kw name="Skip" owner="BuiltIn">
<msg time="2027-01-02T18:27:47.618339" level="SKIP">e-books are not lent yet</msg>
<arg>e-books are not lent yet</arg>
<doc>Stops the current test or task and sets its status to SKIP.</doc>
<status status="SKIP" start="2027-01-02T18:27:47.618122" elapsed="0.000249">e-books are not lent yet</status>
</kw>
<tag>circulation</tag>
<status status="SKIP" start="2027-01-02T18:27:47.617935" elapsed="0.000501">e-books are not lent yet</status>
</test>
<status status="FAIL" start="2027-01-02T18:27:47.590069" elapsed="0.028522"/>
</suite>
<status status="FAIL" start="2027-01-02T18:27:47.484092" elapsed="0.134748"/>
</suite>
<statistics>
<total>
<stat pass="0" fail="24" skip="1">All Tests</stat>
</total>
<tag>
<stat pass="0" fail="11" skip="0">catalogue</stat>
<stat pass="0" fail="13" skip="1">circulation</stat>
</tag>
<suite>
<stat name="Library" id="s1" pass="0" fail="24" skip="1">Library</stat>
<stat name="Catalogue" id="s1-s1" pass="0" fail="11" skip="0">Library.Catalogue</stat>
<stat name="Circulation" id="s1-s2" pass="0" fail="13" skip="1">Library.Circulation</stat>
</suite>
</statistics>
<errors>
</errors>
</robot>
