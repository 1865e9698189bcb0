<?xml version="1.0" encoding="UTF-8"?>
<robot generator="Robot 7.5.1 (Python 3.11.7 on linux)" generated="2027-01-02T18:27:47.098997" rpa="false" schemaversion="5">
<suite id="s1" name="Library">
<suite id="s1-s1" name="Catalogue" source="/srv/ci/library/library-robot/catalogue.robot">
<kw name="Connect" owner="library" type="SETUP">
<kw name="Create Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.178798" level="INFO">Creating Session using : alias=library, url=http://127.0.0.1:18410, headers={},                     cookies={}, auth=None, timeout=None, proxies=None, verify=False,                     debug=0 </msg>
<arg>library</arg>
<arg>%{BASE_URL}</arg>
<arg>max_retries=0</arg>
<doc>Create Session: create a HTTP session to a server</doc>
<status status="PASS" start="2027-01-02T18:27:47.178526" elapsed="0.000389"/>
</kw>
<status status="PASS" start="2027-01-02T18:27:47.178100" elapsed="0.000881"/>
</kw>
<test id="s1-s1-t1" name="Search By Author" line="7">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<msg time="2027-01-02T18:27:47.179817" level="FAIL">Variable '${query}' not found.</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${query}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.179544" elapsed="0.000301">Variable '${query}' not found.</status>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.179933" elapsed="0.000014"/>
</kw>
<arg>Austen</arg>
<arg>3</arg>
<status status="FAIL" start="2027-01-02T18:27:47.179320" elapsed="0.000700">Variable '${query}' not found.</status>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:47.179035" elapsed="0.001071">Variable '${query}' not found.</status>
</test>
<test id="s1-s1-t2" name="Search By Title" line="10">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<msg time="2027-01-02T18:27:47.180789" level="FAIL">Variable '${query}' not found.</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${query}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.180589" elapsed="0.000219">Variable '${query}' not found.</status>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.180884" elapsed="0.000015"/>
</kw>
<arg>Dracula</arg>
<arg>1</arg>
<status status="FAIL" start="2027-01-02T18:27:47.180416" elapsed="0.000538">Variable '${query}' not found.</status>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:47.180227" elapsed="0.000796">Variable '${query}' not found.</status>
</test>
<test id="s1-s1-t3" name="Search With An Apostrophe" line="13">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<msg time="2027-01-02T18:27:47.181618" level="FAIL">Variable '${query}' not found.</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${query}</arg>
<status status="FAIL" start="2027-01-02T18:27:47.181440" elapsed="0.000196">Variable '${query}' not found.</status>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:47.181696" elapsed="0.000009"/>
</kw>
<arg>Gulliver's</arg>
<arg>1</arg>
<status status="FAIL" start="2027-01-02T18:27:47.181285" elapsed="0.000466">Variable '${query}' not found.</status>
</kw>
<tag>catalogue</tag>
<status status="FAIL" start="2027-01-02T18:27:47.181116" elapsed="0.000696">Variable '${query}' not found.</status>
</test>
<test id="s1-s1-t4" name="Book Shows Its Copies" line="16">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.186603" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000011 
 path_url=/api/books/9780000000011 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.186671" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000011 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '76', 'Connection': 'close'} 
 body={"isbn": "9780000000011", "title": "Emma", "author": "Austen", "copies": 50} 
 </msg>
<msg time="2027-01-02T18:27:47.186749" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.183518" elapsed="0.003244"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.186803" elapsed="0.000034"/>
</return>
<msg time="2027-01-02T18:27:47.186993" level="INFO">${book} = {'isbn': '9780000000011', 'title': 'Emma', 'author': 'Austen', 'copies': 50}</msg>
<var>${book}</var>
<arg>/api/books/${EMMA}</arg>
<status status="PASS" start="2027-01-02T18:27:47.183301" elapsed="0.003712"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${book}[copies]</arg>
<arg>${50}</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:47.187106" elapsed="0.000259"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:47.181897" elapsed="0.005527"/>
</test>
<test id="s1-s1-t5" name="Unknown Book Is Not Found" line="20">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.189471" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000097 
 path_url=/api/books/9780000000097 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.189575" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000097 
 status=404, reason=Not Found 
 headers={'Content-Type': 'application/json', 'Content-Length': '64', 'Connection': 'close'} 
 body={"error": "Not Found", "detail": "book 9780000000097 not found"} 
 </msg>
<arg>library</arg>
<arg>/api/books/9780000000097</arg>
<arg>expected_status=404</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.187699" elapsed="0.001973"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:47.187530" elapsed="0.002313"/>
</test>
<test id="s1-s1-t6" name="Registry Names The Publisher" line="23">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.193974" level="INFO">GET Request : url=http://127.0.0.1:18410/api/isbn/9780000000011 
 path_url=/api/isbn/9780000000011 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.194012" level="INFO">GET Response : url=http://127.0.0.1:18410/api/isbn/9780000000011 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '55', 'Connection': 'close'} 
 body={"isbn": "9780000000011", "publisher": "Harbour Press"} 
 </msg>
<msg time="2027-01-02T18:27:47.194121" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.190675" elapsed="0.003460"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.194174" elapsed="0.000035"/>
</return>
<msg time="2027-01-02T18:27:47.194381" level="INFO">${record} = {'isbn': '9780000000011', 'publisher': 'Harbour Press'}</msg>
<var>${record}</var>
<arg>/api/isbn/${EMMA}</arg>
<status status="PASS" start="2027-01-02T18:27:47.190410" elapsed="0.003983"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${record}[publisher]</arg>
<arg>Harbour Press</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:47.194531" elapsed="0.000345"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:47.190014" elapsed="0.004921"/>
</test>
<test id="s1-s1-t7" name="Registry Echoes The Number" line="27">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.197442" level="INFO">GET Request : url=http://127.0.0.1:18410/api/isbn/9780000000066 
 path_url=/api/isbn/9780000000066 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.197479" level="INFO">GET Response : url=http://127.0.0.1:18410/api/isbn/9780000000066 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '55', 'Connection': 'close'} 
 body={"isbn": "9780000000066", "publisher": "Harbour Press"} 
 </msg>
<msg time="2027-01-02T18:27:47.197539" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.195392" elapsed="0.002160"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.197584" elapsed="0.000024"/>
</return>
<msg time="2027-01-02T18:27:47.197731" level="INFO">${record} = {'isbn': '9780000000066', 'publisher': 'Harbour Press'}</msg>
<var>${record}</var>
<arg>/api/isbn/${DRACULA}</arg>
<status status="PASS" start="2027-01-02T18:27:47.195225" elapsed="0.002517"/>
</kw>
<kw name="Dictionary Should Contain Item" owner="Collections">
<arg>${record}</arg>
<arg>isbn</arg>
<arg>${DRACULA}</arg>
<doc>Fails is item `key` does not exist and have value `value`.</doc>
<status status="PASS" start="2027-01-02T18:27:47.197803" elapsed="0.000127"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:47.195029" elapsed="0.002953"/>
</test>
<test id="s1-s1-t8" name="Acquire A Book" line="31">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.199842" level="INFO">POST Request : url=http://127.0.0.1:18410/api/books 
 path_url=/api/books 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '68', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot"}' 
 </msg>
<msg time="2027-01-02T18:27:47.199875" level="INFO">POST Response : url=http://127.0.0.1:18410/api/books 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '81', 'Connection': 'close'} 
 body={"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot", "copies": 1} 
 </msg>
<msg time="2027-01-02T18:27:47.199929" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.198545" elapsed="0.001396"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.199971" elapsed="0.000019"/>
</return>
<arg>/api/books</arg>
<arg>201</arg>
<arg>isbn=${NEW}</arg>
<arg>title=Middlemarch</arg>
<arg>author=Eliot</arg>
<status status="PASS" start="2027-01-02T18:27:47.198306" elapsed="0.001782"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:47.198119" elapsed="0.002023"/>
</test>
<test id="s1-s1-t9" name="Acquired Book Is Listed" line="34">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.201590" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000080 
 path_url=/api/books/9780000000080 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.201621" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000080 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '81', 'Connection': 'close'} 
 body={"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot", "copies": 1} 
 </msg>
<msg time="2027-01-02T18:27:47.201674" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.200554" elapsed="0.001132"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.201713" elapsed="0.000018"/>
</return>
<msg time="2027-01-02T18:27:47.201839" level="INFO">${book} = {'isbn': '9780000000080', 'title': 'Middlemarch', 'author': 'Eliot', 'copies': 1}</msg>
<var>${book}</var>
<arg>/api/books/${NEW}</arg>
<status status="PASS" start="2027-01-02T18:27:47.200400" elapsed="0.001451"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${book}[title]</arg>
<arg>Middlemarch</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:47.201926" elapsed="0.000240"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:47.200230" elapsed="0.001987"/>
</test>
<test id="s1-s1-t10" name="Withdraw The Acquired Book" line="38">
<kw name="DELETE On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.203450" level="INFO">DELETE Request : url=http://127.0.0.1:18410/api/books/9780000000080 
 path_url=/api/books/9780000000080 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '0'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.203481" level="INFO">DELETE Response : url=http://127.0.0.1:18410/api/books/9780000000080 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '81', 'Connection': 'close'} 
 body={"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot", "copies": 1} 
 </msg>
<arg>library</arg>
<arg>/api/books/${NEW}</arg>
<doc>Sends a DELETE request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.202445" elapsed="0.001064"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:47.202301" elapsed="0.001267"/>
</test>
<test id="s1-s1-t11" name="Upload A Cover" line="41">
<kw name="PUT On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.205185" level="INFO">PUT Request : url=http://127.0.0.1:18410/api/books/9780000000011/cover 
 path_url=/api/books/9780000000011/cover 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '21', 'Content-Type': 'application/json'} 
 body=b'{"image": "iVBORw0K"}' 
 </msg>
<msg time="2027-01-02T18:27:47.205218" level="INFO">PUT Response : url=http://127.0.0.1:18410/api/books/9780000000011/cover 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '12', 'Connection': 'close'} 
 body={"bytes": 8} 
 </msg>
<arg>library</arg>
<arg>/api/books/${EMMA}/cover</arg>
<arg>json=${{{'image': 'iVBORw0K'}}}</arg>
<doc>Sends a PUT request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.203804" elapsed="0.001451"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:47.203651" elapsed="0.001664"/>
</test>
<status status="FAIL" start="2027-01-02T18:27:47.116526" elapsed="0.089032"/>
</suite>
<suite id="s1-s2" name="Circulation" source="/srv/ci/library/library-robot/circulation.robot">
<kw name="Connect" owner="library" type="SETUP">
<kw name="Create Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.207388" level="INFO">Creating Session using : alias=library, url=http://127.0.0.1:18410, headers={},                     cookies={}, auth=None, timeout=None, proxies=None, verify=False,                     debug=0 </msg>
<arg>library</arg>
<arg>%{BASE_URL}</arg>
<arg>max_retries=0</arg>
<doc>Create Session: create a HTTP session to a server</doc>
<status status="PASS" start="2027-01-02T18:27:47.207256" elapsed="0.000211"/>
</kw>
<status status="PASS" start="2027-01-02T18:27:47.207150" elapsed="0.000348"/>
</kw>
<test id="s1-s2-t1" name="Borrow A Book" line="7">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.209307" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:47.209337" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 1, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-26", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.209420" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.207995" elapsed="0.001437"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.209464" elapsed="0.000022"/>
</return>
<msg time="2027-01-02T18:27:47.209601" level="INFO">${loan} = {'id': 1, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-26', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:47.207824" elapsed="0.001789"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:47.209637" elapsed="0.000012"/>
</return>
<msg time="2027-01-02T18:27:47.209694" level="INFO">${loan} = {'id': 1, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-26', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:47.207694" elapsed="0.002011"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${loan}[state]</arg>
<arg>open</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:47.209777" elapsed="0.000177"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.207530" elapsed="0.002474"/>
</test>
<test id="s1-s2-t2" name="Empty Shelf Refuses A Loan" line="11">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.211803" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000066", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:47.211885" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=409, reason=Conflict 
 headers={'Content-Type': 'application/json', 'Content-Length': '58', 'Connection': 'close'} 
 body={"error": "Conflict", "detail": "no copy is on the shelf"} 
 </msg>
<msg time="2027-01-02T18:27:47.212011" level="INFO">${response} = &lt;Response [409]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.210460" elapsed="0.001566"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.212104" elapsed="0.000046"/>
</return>
<arg>/api/loans</arg>
<arg>409</arg>
<arg>isbn=${DRACULA}</arg>
<arg>card=C-1001</arg>
<status status="PASS" start="2027-01-02T18:27:47.210286" elapsed="0.002033"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.210126" elapsed="0.002276"/>
</test>
<test id="s1-s2-t3" name="Renew Once" line="14">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.215254" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:47.215301" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 2, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-26", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.215384" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.213260" elapsed="0.002137"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.215443" elapsed="0.000034"/>
</return>
<msg time="2027-01-02T18:27:47.215621" level="INFO">${loan} = {'id': 2, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-26', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:47.213037" elapsed="0.002596"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:47.215659" elapsed="0.000013"/>
</return>
<msg time="2027-01-02T18:27:47.215720" level="INFO">${loan} = {'id': 2, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-26', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:47.212844" elapsed="0.002886"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.217433" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/2/renew 
 path_url=/api/loans/2/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:47.217472" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/2/renew 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 2, "isbn": "9780000000011", "card": "C-1001", "due": "2027-01-09", "renewals": 1, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.217534" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.216052" elapsed="0.001494"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.217582" elapsed="0.000022"/>
</return>
<msg time="2027-01-02T18:27:47.217764" level="INFO">${loan} = {'id': 2, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2027-01-09', 'renewals': 1, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<status status="PASS" start="2027-01-02T18:27:47.215841" elapsed="0.001936"/>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<msg time="2027-01-02T18:27:47.218140" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<arg>${loan}[renewals]</arg>
<arg>1</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="PASS" start="2027-01-02T18:27:47.217862" elapsed="0.000318"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.212532" elapsed="0.005716"/>
</test>
<test id="s1-s2-t4" name="Third Renewal Is Refused" line="19">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.220040" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:47.220073" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 3, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-26", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.220128" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.218897" elapsed="0.001243"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.220172" elapsed="0.000020"/>
</return>
<msg time="2027-01-02T18:27:47.220298" level="INFO">${loan} = {'id': 3, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-26', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:47.218714" elapsed="0.001595"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:47.220336" elapsed="0.000012"/>
</return>
<msg time="2027-01-02T18:27:47.220393" level="INFO">${loan} = {'id': 3, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-26', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:47.218572" elapsed="0.001831"/>
</kw>
<kw name="Repeat Keyword" owner="BuiltIn">
<msg time="2027-01-02T18:27:47.220789" level="INFO">Repeating keyword, round 1/2.</msg>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.222351" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/3/renew 
 path_url=/api/loans/3/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:47.222411" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/3/renew 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 3, "isbn": "9780000000011", "card": "C-1001", "due": "2027-01-09", "renewals": 1, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.222508" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.221053" elapsed="0.001470"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.222581" elapsed="0.000038"/>
</return>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<status status="PASS" start="2027-01-02T18:27:47.220875" elapsed="0.001880"/>
</kw>
<msg time="2027-01-02T18:27:47.222781" level="INFO">Repeating keyword, round 2/2.</msg>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.224899" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/3/renew 
 path_url=/api/loans/3/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:47.224931" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/3/renew 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 3, "isbn": "9780000000011", "card": "C-1001", "due": "2027-01-23", "renewals": 2, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.224990" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.223147" elapsed="0.001855"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.225032" elapsed="0.000018"/>
</return>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<status status="PASS" start="2027-01-02T18:27:47.222915" elapsed="0.002229"/>
</kw>
<arg>2</arg>
<arg>Send</arg>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<doc>Executes the specified keyword multiple times.</doc>
<status status="PASS" start="2027-01-02T18:27:47.220480" elapsed="0.004688"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.226513" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/3/renew 
 path_url=/api/loans/3/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:47.226545" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/3/renew 
 status=409, reason=Conflict 
 headers={'Content-Type': 'application/json', 'Content-Length': '62', 'Connection': 'close'} 
 body={"error": "Conflict", "detail": "a loan can be renewed twice"} 
 </msg>
<msg time="2027-01-02T18:27:47.226595" level="INFO">${response} = &lt;Response [409]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.225420" elapsed="0.001187"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.226636" elapsed="0.000016"/>
</return>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>409</arg>
<status status="PASS" start="2027-01-02T18:27:47.225249" elapsed="0.001487"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.218360" elapsed="0.008436"/>
</test>
<test id="s1-s2-t5" name="Return A Book" line="24">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.228435" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:47.228498" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 4, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-26", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.228549" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.227414" elapsed="0.001147"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.228590" elapsed="0.000017"/>
</return>
<msg time="2027-01-02T18:27:47.228707" level="INFO">${loan} = {'id': 4, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-26', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:47.227240" elapsed="0.001479"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:47.228742" elapsed="0.000012"/>
</return>
<msg time="2027-01-02T18:27:47.228800" level="INFO">${loan} = {'id': 4, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-26', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:47.227103" elapsed="0.001707"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.232207" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/4/return 
 path_url=/api/loans/4/return 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:47.232238" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/4/return 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '492', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 118, in take_back\n    if loan.get(\"status\").startswith(\"returned\"):\n       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\nAttributeError: 'NoneType' object has no attribute 'startswith'\n"} 
 </msg>
<msg time="2027-01-02T18:27:47.232314" level="FAIL">Url: http://127.0.0.1:18410/api/loans/4/return Expected status: 500 != 200</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.229039" elapsed="0.003931">Url: http://127.0.0.1:18410/api/loans/4/return Expected status: 500 != 200</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.233011" elapsed="0.000010"/>
</return>
<arg>/api/loans/${loan}[id]/return</arg>
<arg>200</arg>
<status status="FAIL" start="2027-01-02T18:27:47.228878" elapsed="0.004204">Url: http://127.0.0.1:18410/api/loans/4/return Expected status: 500 != 200</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.226912" elapsed="0.006254">Url: http://127.0.0.1:18410/api/loans/4/return Expected status: 500 != 200</status>
</test>
<test id="s1-s2-t6" name="Second Return Is Refused" line="28">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.235258" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:47.235289" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 5, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-26", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.235349" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.233760" elapsed="0.001601"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.235390" elapsed="0.000017"/>
</return>
<msg time="2027-01-02T18:27:47.235517" level="INFO">${loan} = {'id': 5, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-26', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:47.233583" elapsed="0.001946"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:47.235551" elapsed="0.000012"/>
</return>
<msg time="2027-01-02T18:27:47.235609" level="INFO">${loan} = {'id': 5, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-26', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:47.233446" elapsed="0.002173"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.237035" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/5/return 
 path_url=/api/loans/5/return 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:47.237065" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/5/return 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '492', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 118, in take_back\n    if loan.get(\"status\").startswith(\"returned\"):\n       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\nAttributeError: 'NoneType' object has no attribute 'startswith'\n"} 
 </msg>
<msg time="2027-01-02T18:27:47.237123" level="FAIL">Url: http://127.0.0.1:18410/api/loans/5/return Expected status: 500 != 200</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.235855" elapsed="0.001543">Url: http://127.0.0.1:18410/api/loans/5/return Expected status: 500 != 200</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:47.237435" elapsed="0.000010"/>
</return>
<arg>/api/loans/${loan}[id]/return</arg>
<arg>200</arg>
<status status="FAIL" start="2027-01-02T18:27:47.235691" elapsed="0.001802">Url: http://127.0.0.1:18410/api/loans/5/return Expected status: 500 != 200</status>
</kw>
<kw name="Send" owner="library">
<arg>/api/loans/${loan}[id]/return</arg>
<arg>409</arg>
<status status="NOT RUN" start="2027-01-02T18:27:47.237600" elapsed="0.000011"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.233265" elapsed="0.004413">Url: http://127.0.0.1:18410/api/loans/5/return Expected status: 500 != 200</status>
</test>
<test id="s1-s2-t7" name="New Member Can Borrow" line="33">
<kw name="Send" owner="library" type="SETUP">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.239152" level="INFO">POST Request : url=http://127.0.0.1:18410/api/members 
 path_url=/api/members 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '46', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-2001", "email": "new@example.org"}' 
 </msg>
<msg time="2027-01-02T18:27:47.239181" level="INFO">POST Response : url=http://127.0.0.1:18410/api/members 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '46', 'Connection': 'close'} 
 body={"card": "C-2001", "email": "new@example.org"} 
 </msg>
<msg time="2027-01-02T18:27:47.239230" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.238133" elapsed="0.001109"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.239272" elapsed="0.000017"/>
</return>
<arg>/api/members</arg>
<arg>201</arg>
<arg>card=C-2001</arg>
<arg>email=new@example.org</arg>
<status status="PASS" start="2027-01-02T18:27:47.237923" elapsed="0.001453"/>
</kw>
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.240823" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-2001"}' 
 </msg>
<msg time="2027-01-02T18:27:47.240852" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 6, "isbn": "9780000000011", "card": "C-2001", "due": "2026-12-26", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:47.240904" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.239816" elapsed="0.001100"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.240944" elapsed="0.000017"/>
</return>
<msg time="2027-01-02T18:27:47.241059" level="INFO">${loan} = {'id': 6, 'isbn': '9780000000011', 'card': 'C-2001', 'due': '2026-12-26', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:47.239646" elapsed="0.001424"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:47.241091" elapsed="0.000012"/>
</return>
<arg>C-2001</arg>
<status status="PASS" start="2027-01-02T18:27:47.239488" elapsed="0.001647"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.237765" elapsed="0.003413"/>
</test>
<test id="s1-s2-t8" name="Fine For A Week" line="37">
<kw name="Fine Should Be" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.243192" level="INFO">GET Request : url=http://127.0.0.1:18410/api/fines/quote?days=7 
 path_url=/api/fines/quote?days=7 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.243280" level="INFO">GET Response : url=http://127.0.0.1:18410/api/fines/quote?days=7 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '14', 'Connection': 'close'} 
 body={"cents": 175} 
 </msg>
<msg time="2027-01-02T18:27:47.243414" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.241718" elapsed="0.001712"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.243503" elapsed="0.000047"/>
</return>
<msg time="2027-01-02T18:27:47.243745" level="INFO">${quote} = {'cents': 175}</msg>
<var>${quote}</var>
<arg>/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<status status="PASS" start="2027-01-02T18:27:47.241562" elapsed="0.002197"/>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<msg time="2027-01-02T18:27:47.244178" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<arg>${quote}[cents]</arg>
<arg>${expected}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="PASS" start="2027-01-02T18:27:47.243895" elapsed="0.000323"/>
</kw>
<arg>7</arg>
<arg>175</arg>
<status status="PASS" start="2027-01-02T18:27:47.241425" elapsed="0.002829"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.241266" elapsed="0.003061"/>
</test>
<test id="s1-s2-t9" name="Fine For Two Months" line="40">
<kw name="Fine Should Be" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.246759" level="INFO">GET Request : url=http://127.0.0.1:18410/api/fines/quote?days=60 
 path_url=/api/fines/quote?days=60 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.246813" level="INFO">GET Response : url=http://127.0.0.1:18410/api/fines/quote?days=60 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '15', 'Connection': 'close'} 
 body={"cents": 1000} 
 </msg>
<msg time="2027-01-02T18:27:47.246895" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.245221" elapsed="0.001687"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.246951" elapsed="0.000029"/>
</return>
<msg time="2027-01-02T18:27:47.247107" level="INFO">${quote} = {'cents': 1000}</msg>
<var>${quote}</var>
<arg>/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<status status="PASS" start="2027-01-02T18:27:47.245032" elapsed="0.002087"/>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<msg time="2027-01-02T18:27:47.247434" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<arg>${quote}[cents]</arg>
<arg>${expected}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="PASS" start="2027-01-02T18:27:47.247205" elapsed="0.000264"/>
</kw>
<arg>60</arg>
<arg>1000</arg>
<status status="PASS" start="2027-01-02T18:27:47.244845" elapsed="0.002653"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.244471" elapsed="0.003119"/>
</test>
<test id="s1-s2-t10" name="Pay A Small Fine" line="43">
<kw name="Pay" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.250308" level="INFO">POST Request : url=http://127.0.0.1:18410/api/payments 
 path_url=/api/payments 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '31', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001", "cents": 25}' 
 </msg>
<msg time="2027-01-02T18:27:47.250342" level="INFO">POST Response : url=http://127.0.0.1:18410/api/payments 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '33', 'Connection': 'close'} 
 body={"cents": 25, "state": "settled"} 
 </msg>
<msg time="2027-01-02T18:27:47.250395" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.248236" elapsed="0.002171"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.250438" elapsed="0.000021"/>
</return>
<msg time="2027-01-02T18:27:47.250568" level="INFO">${payment} = {'cents': 25, 'state': 'settled'}</msg>
<var>${payment}</var>
<arg>/api/payments</arg>
<arg>201</arg>
<arg>card=C-1001</arg>
<arg>cents=${cents}</arg>
<status status="PASS" start="2027-01-02T18:27:47.248024" elapsed="0.002556"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${payment}[state]</arg>
<arg>settled</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:47.250670" elapsed="0.000197"/>
</kw>
<arg>${25}</arg>
<status status="PASS" start="2027-01-02T18:27:47.247874" elapsed="0.003023"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.247690" elapsed="0.003260"/>
</test>
<test id="s1-s2-t11" name="Pay The Largest Fine" line="46">
<kw name="Pay" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.253332" level="INFO">POST Request : url=http://127.0.0.1:18410/api/payments 
 path_url=/api/payments 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '33', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001", "cents": 1000}' 
 </msg>
<msg time="2027-01-02T18:27:47.253365" level="INFO">POST Response : url=http://127.0.0.1:18410/api/payments 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '35', 'Connection': 'close'} 
 body={"cents": 1000, "state": "settled"} 
 </msg>
<msg time="2027-01-02T18:27:47.253423" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.251534" elapsed="0.001901"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.253464" elapsed="0.000019"/>
</return>
<msg time="2027-01-02T18:27:47.253589" level="INFO">${payment} = {'cents': 1000, 'state': 'settled'}</msg>
<var>${payment}</var>
<arg>/api/payments</arg>
<arg>201</arg>
<arg>card=C-1001</arg>
<arg>cents=${cents}</arg>
<status status="PASS" start="2027-01-02T18:27:47.251368" elapsed="0.002232"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${payment}[state]</arg>
<arg>settled</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:47.253677" elapsed="0.000167"/>
</kw>
<arg>${1000}</arg>
<status status="PASS" start="2027-01-02T18:27:47.251219" elapsed="0.002652"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.251045" elapsed="0.002871"/>
</test>
<test id="s1-s2-t12" name="Reminder Is Sent" line="49">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.255767" level="INFO">POST Request : url=http://127.0.0.1:18410/api/reminders 
 path_url=/api/reminders 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '18', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:47.255842" level="INFO">POST Response : url=http://127.0.0.1:18410/api/reminders 
 status=202, reason=Accepted 
 headers={'Content-Type': 'application/json', 'Content-Length': '9', 'Connection': 'close'} 
 body={"id": 1} 
 </msg>
<msg time="2027-01-02T18:27:47.255955" level="INFO">${response} = &lt;Response [202]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.254376" elapsed="0.001593"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.256033" elapsed="0.000043"/>
</return>
<msg time="2027-01-02T18:27:47.256247" level="INFO">${queued} = {'id': 1}</msg>
<var>${queued}</var>
<arg>/api/reminders</arg>
<arg>202</arg>
<arg>card=C-1001</arg>
<status status="PASS" start="2027-01-02T18:27:47.254224" elapsed="0.002037"/>
</kw>
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.258262" level="INFO">GET Request : url=http://127.0.0.1:18410/api/reminders/1 
 path_url=/api/reminders/1 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.258313" level="INFO">GET Response : url=http://127.0.0.1:18410/api/reminders/1 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '19', 'Connection': 'close'} 
 body={"state": "queued"} 
 </msg>
<msg time="2027-01-02T18:27:47.258389" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.256676" elapsed="0.001726"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.258446" elapsed="0.000029"/>
</return>
<msg time="2027-01-02T18:27:47.258602" level="INFO">${reminder} = {'state': 'queued'}</msg>
<var>${reminder}</var>
<arg>/api/reminders/${queued}[id]</arg>
<status status="PASS" start="2027-01-02T18:27:47.256430" elapsed="0.002184"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<msg time="2027-01-02T18:27:47.258957" level="FAIL">queued != sent</msg>
<arg>${reminder}[state]</arg>
<arg>sent</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="FAIL" start="2027-01-02T18:27:47.258715" elapsed="0.000300">queued != sent</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:47.253995" elapsed="0.005108">queued != sent</status>
</test>
<test id="s1-s2-t13" name="Overdue Report Loads" line="54">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:47.261087" level="INFO">GET Request : url=http://127.0.0.1:18410/api/reports/overdue 
 path_url=/api/reports/overdue 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:47.261120" level="INFO">GET Response : url=http://127.0.0.1:18410/api/reports/overdue 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '31', 'Connection': 'close'} 
 body={"name": "overdue", "rows": []} 
 </msg>
<msg time="2027-01-02T18:27:47.261204" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:47.259608" elapsed="0.001609"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:47.261249" elapsed="0.000020"/>
</return>
<msg time="2027-01-02T18:27:47.261375" level="INFO">${report} = {'name': 'overdue', 'rows': []}</msg>
<var>${report}</var>
<arg>/api/reports/overdue</arg>
<arg>timeout=2</arg>
<status status="PASS" start="2027-01-02T18:27:47.259430" elapsed="0.001956"/>
</kw>
<kw name="Should Be Empty" owner="BuiltIn">
<msg time="2027-01-02T18:27:47.261765" level="INFO">Length is 0.</msg>
<arg>${report}[rows]</arg>
<doc>Verifies that the given item is empty.</doc>
<status status="PASS" start="2027-01-02T18:27:47.261445" elapsed="0.000343"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:47.259203" elapsed="0.002639"/>
</test>
<test id="s1-s2-t14" name="Lend An E-book" line="58">
<kw name="Skip" owner="BuiltIn">
<msg time="2027-01-02T18:27:47.262266" level="SKIP">e-books are not lent yet</msg>
<arg>e-books are not lent yet</arg>
<doc>Stops the current test or task and sets its status to SKIP.</doc>
<status status="SKIP" start="2027-01-02T18:27:47.262109" elapsed="0.000205">e-books are not lent yet</status>
</kw>
<tag>circulation</tag>
<status status="SKIP" start="2027-01-02T18:27:47.261922" elapsed="0.000638">e-books are not lent yet</status>
</test>
<status status="FAIL" start="2027-01-02T18:27:47.205771" elapsed="0.056965"/>
</suite>
<status status="FAIL" start="2027-01-02T18:27:47.099677" elapsed="0.163321"/>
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
