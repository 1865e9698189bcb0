<?xml version="1.0" encoding="UTF-8"?>
<robot generator="Robot 7.5.1 (Python 3.11.7 on linux)" generated="2027-01-02T18:27:44.258142" rpa="false" schemaversion="5">
<suite id="s1" name="Library">
<suite id="s1-s1" name="Catalogue" source="/srv/ci/library/library-robot/catalogue.robot">
<kw name="Connect" owner="library" type="SETUP">
<kw name="Create Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.336176" level="INFO">Creating Session using : alias=library, url=http://127.0.0.1:18410, headers={},                     cookies={}, auth=None, timeout=None, proxies=None, verify=False,                     debug=0 </msg>
<arg>library</arg>
<arg>%{BASE_URL}</arg>
<arg>max_retries=0</arg>
<doc>Create Session: create a HTTP session to a server</doc>
<status status="PASS" start="2027-01-02T18:27:44.335895" elapsed="0.000404"/>
</kw>
<status status="PASS" start="2027-01-02T18:27:44.335464" elapsed="0.000902"/>
</kw>
<test id="s1-s1-t1" name="Search By Author" line="7">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.339854" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books?q=Austen 
 path_url=/api/books?q=Austen 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.339932" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books?q=Austen 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '260', 'Connection': 'close'} 
 body={"items": [{"isbn": "9780000000011", "title": "Emma", "author": "Austen", "copies": 50}, {"isbn": "9780000000035", "title": "Mansfield Park", "author": "Austen", "copies": 2}, {"isbn": "9780000000028", "title": "Persuasion", "author": "Austen", "copies": 50}]} 
 </msg>
<msg time="2027-01-02T18:27:44.340015" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.337149" elapsed="0.002882"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.340090" elapsed="0.000044"/>
</return>
<msg time="2027-01-02T18:27:44.340309" level="INFO">${found} = {'items': [{'isbn': '9780000000011', 'title': 'Emma', 'author': 'Austen', 'copies': 50}, {'isbn': '9780000000035', 'title': 'Mansfield Park', 'author': 'Austen', 'copies': 2}, {'isbn': '9780000000028'...</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${text}</arg>
<status status="PASS" start="2027-01-02T18:27:44.336897" elapsed="0.003426"/>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<msg time="2027-01-02T18:27:44.340757" level="INFO">Length is 3.</msg>
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="PASS" start="2027-01-02T18:27:44.340405" elapsed="0.000382"/>
</kw>
<arg>Austen</arg>
<arg>3</arg>
<status status="PASS" start="2027-01-02T18:27:44.336709" elapsed="0.004115"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:44.336423" elapsed="0.004469"/>
</test>
<test id="s1-s1-t2" name="Search By Title" line="10">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.344514" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books?q=Dracula 
 path_url=/api/books?q=Dracula 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.344601" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books?q=Dracula 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '91', 'Connection': 'close'} 
 body={"items": [{"isbn": "9780000000066", "title": "Dracula", "author": "Stoker", "copies": 0}]} 
 </msg>
<msg time="2027-01-02T18:27:44.344703" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.343014" elapsed="0.001705"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.344764" elapsed="0.000031"/>
</return>
<msg time="2027-01-02T18:27:44.344941" level="INFO">${found} = {'items': [{'isbn': '9780000000066', 'title': 'Dracula', 'author': 'Stoker', 'copies': 0}]}</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${text}</arg>
<status status="PASS" start="2027-01-02T18:27:44.342805" elapsed="0.002149"/>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<msg time="2027-01-02T18:27:44.345257" level="INFO">Length is 1.</msg>
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="PASS" start="2027-01-02T18:27:44.345020" elapsed="0.000261"/>
</kw>
<arg>Dracula</arg>
<arg>1</arg>
<status status="PASS" start="2027-01-02T18:27:44.342598" elapsed="0.002713"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:44.341031" elapsed="0.004338"/>
</test>
<test id="s1-s1-t3" name="Search With An Apostrophe" line="13">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.347331" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books?q=Gulliver's 
 path_url=/api/books?q=Gulliver's 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.347366" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books?q=Gulliver's 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '101', 'Connection': 'close'} 
 body={"items": [{"isbn": "9780000000042", "title": "Gulliver's Travels", "author": "Swift", "copies": 3}]} 
 </msg>
<msg time="2027-01-02T18:27:44.347421" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.346080" elapsed="0.001352"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.347465" elapsed="0.000026"/>
</return>
<msg time="2027-01-02T18:27:44.347624" level="INFO">${found} = {'items': [{'isbn': '9780000000042', 'title': "Gulliver's Travels", 'author': 'Swift', 'copies': 3}]}</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${text}</arg>
<status status="PASS" start="2027-01-02T18:27:44.345864" elapsed="0.001771"/>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<msg time="2027-01-02T18:27:44.347905" level="INFO">Length is 1.</msg>
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="PASS" start="2027-01-02T18:27:44.347694" elapsed="0.000234"/>
</kw>
<arg>Gulliver's</arg>
<arg>1</arg>
<status status="PASS" start="2027-01-02T18:27:44.345698" elapsed="0.002258"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:44.345487" elapsed="0.002523"/>
</test>
<test id="s1-s1-t4" name="Book Shows Its Copies" line="16">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.349887" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000011 
 path_url=/api/books/9780000000011 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.349922" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000011 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '76', 'Connection': 'close'} 
 body={"isbn": "9780000000011", "title": "Emma", "author": "Austen", "copies": 50} 
 </msg>
<msg time="2027-01-02T18:27:44.350069" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.348490" elapsed="0.001593"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.350118" elapsed="0.000027"/>
</return>
<msg time="2027-01-02T18:27:44.350289" level="INFO">${book} = {'isbn': '9780000000011', 'title': 'Emma', 'author': 'Austen', 'copies': 50}</msg>
<var>${book}</var>
<arg>/api/books/${EMMA}</arg>
<status status="PASS" start="2027-01-02T18:27:44.348320" elapsed="0.001981"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${book}[copies]</arg>
<arg>${50}</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:44.350393" elapsed="0.000213"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:44.348118" elapsed="0.002548"/>
</test>
<test id="s1-s1-t5" name="Unknown Book Is Not Found" line="20">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.352250" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000097 
 path_url=/api/books/9780000000097 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.352298" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000097 
 status=404, reason=Not Found 
 headers={'Content-Type': 'application/json', 'Content-Length': '64', 'Connection': 'close'} 
 body={"error": "Not Found", "detail": "book 9780000000097 not found"} 
 </msg>
<arg>library</arg>
<arg>/api/books/9780000000097</arg>
<arg>expected_status=404</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.350926" elapsed="0.001422"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:44.350764" elapsed="0.001667"/>
</test>
<test id="s1-s1-t6" name="Registry Names The Publisher" line="23">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.355533" level="INFO">GET Request : url=http://127.0.0.1:18410/api/isbn/9780000000011 
 path_url=/api/isbn/9780000000011 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.355566" level="INFO">GET Response : url=http://127.0.0.1:18410/api/isbn/9780000000011 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '55', 'Connection': 'close'} 
 body={"isbn": "9780000000011", "publisher": "Harbour Press"} 
 </msg>
<msg time="2027-01-02T18:27:44.355628" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.352932" elapsed="0.002709"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.355674" elapsed="0.000028"/>
</return>
<msg time="2027-01-02T18:27:44.355833" level="INFO">${record} = {'isbn': '9780000000011', 'publisher': 'Harbour Press'}</msg>
<var>${record}</var>
<arg>/api/isbn/${EMMA}</arg>
<status status="PASS" start="2027-01-02T18:27:44.352761" elapsed="0.003084"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${record}[publisher]</arg>
<arg>Harbour Press</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:44.355928" elapsed="0.000200"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:44.352540" elapsed="0.003642"/>
</test>
<test id="s1-s1-t7" name="Registry Echoes The Number" line="27">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.358139" level="INFO">GET Request : url=http://127.0.0.1:18410/api/isbn/9780000000066 
 path_url=/api/isbn/9780000000066 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.358172" level="INFO">GET Response : url=http://127.0.0.1:18410/api/isbn/9780000000066 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '55', 'Connection': 'close'} 
 body={"isbn": "9780000000066", "publisher": "Harbour Press"} 
 </msg>
<msg time="2027-01-02T18:27:44.358223" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.356606" elapsed="0.001629"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.358265" elapsed="0.000020"/>
</return>
<msg time="2027-01-02T18:27:44.358392" level="INFO">${record} = {'isbn': '9780000000066', 'publisher': 'Harbour Press'}</msg>
<var>${record}</var>
<arg>/api/isbn/${DRACULA}</arg>
<status status="PASS" start="2027-01-02T18:27:44.356454" elapsed="0.001950"/>
</kw>
<kw name="Dictionary Should Contain Item" owner="Collections">
<arg>${record}</arg>
<arg>isbn</arg>
<arg>${DRACULA}</arg>
<doc>Fails is item `key` does not exist and have value `value`.</doc>
<status status="PASS" start="2027-01-02T18:27:44.358463" elapsed="0.000105"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:44.356278" elapsed="0.002339"/>
</test>
<test id="s1-s1-t8" name="Acquire A Book" line="31">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.360406" level="INFO">POST Request : url=http://127.0.0.1:18410/api/books 
 path_url=/api/books 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '68', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot"}' 
 </msg>
<msg time="2027-01-02T18:27:44.360439" level="INFO">POST Response : url=http://127.0.0.1:18410/api/books 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '81', 'Connection': 'close'} 
 body={"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot", "copies": 1} 
 </msg>
<msg time="2027-01-02T18:27:44.360493" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.359062" elapsed="0.001443"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.360535" elapsed="0.000017"/>
</return>
<arg>/api/books</arg>
<arg>201</arg>
<arg>isbn=${NEW}</arg>
<arg>title=Middlemarch</arg>
<arg>author=Eliot</arg>
<status status="PASS" start="2027-01-02T18:27:44.358876" elapsed="0.001765"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:44.358710" elapsed="0.001983"/>
</test>
<test id="s1-s1-t9" name="Acquired Book Is Listed" line="34">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.362067" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000080 
 path_url=/api/books/9780000000080 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.362136" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000080 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '81', 'Connection': 'close'} 
 body={"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot", "copies": 1} 
 </msg>
<msg time="2027-01-02T18:27:44.362189" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.361097" elapsed="0.001104"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.362233" elapsed="0.000021"/>
</return>
<msg time="2027-01-02T18:27:44.362364" level="INFO">${book} = {'isbn': '9780000000080', 'title': 'Middlemarch', 'author': 'Eliot', 'copies': 1}</msg>
<var>${book}</var>
<arg>/api/books/${NEW}</arg>
<status status="PASS" start="2027-01-02T18:27:44.360947" elapsed="0.001429"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${book}[title]</arg>
<arg>Middlemarch</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:44.362453" elapsed="0.000181"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:44.360781" elapsed="0.001903"/>
</test>
<test id="s1-s1-t10" name="Withdraw The Acquired Book" line="38">
<kw name="DELETE On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.363920" level="INFO">DELETE Request : url=http://127.0.0.1:18410/api/books/9780000000080 
 path_url=/api/books/9780000000080 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '0'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.363951" level="INFO">DELETE Response : url=http://127.0.0.1:18410/api/books/9780000000080 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '81', 'Connection': 'close'} 
 body={"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot", "copies": 1} 
 </msg>
<arg>library</arg>
<arg>/api/books/${NEW}</arg>
<doc>Sends a DELETE request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.363041" elapsed="0.000943"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:44.362763" elapsed="0.001277"/>
</test>
<test id="s1-s1-t11" name="Upload A Cover" line="41">
<kw name="PUT On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.365415" level="INFO">PUT Request : url=http://127.0.0.1:18410/api/books/9780000000011/cover 
 path_url=/api/books/9780000000011/cover 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '21', 'Content-Type': 'application/json'} 
 body=b'{"image": "iVBORw0K"}' 
 </msg>
<msg time="2027-01-02T18:27:44.365444" level="INFO">PUT Response : url=http://127.0.0.1:18410/api/books/9780000000011/cover 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '12', 'Connection': 'close'} 
 body={"bytes": 8} 
 </msg>
<arg>library</arg>
<arg>/api/books/${EMMA}/cover</arg>
<arg>json=${{{'image': 'iVBORw0K'}}}</arg>
<doc>Sends a PUT request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.364256" elapsed="0.001220"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:44.364118" elapsed="0.001415"/>
</test>
<status status="PASS" start="2027-01-02T18:27:44.274690" elapsed="0.091080"/>
</suite>
<suite id="s1-s2" name="Circulation" source="/srv/ci/library/library-robot/circulation.robot">
<kw name="Connect" owner="library" type="SETUP">
<kw name="Create Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.367378" level="INFO">Creating Session using : alias=library, url=http://127.0.0.1:18410, headers={},                     cookies={}, auth=None, timeout=None, proxies=None, verify=False,                     debug=0 </msg>
<arg>library</arg>
<arg>%{BASE_URL}</arg>
<arg>max_retries=0</arg>
<doc>Create Session: create a HTTP session to a server</doc>
<status status="PASS" start="2027-01-02T18:27:44.367249" elapsed="0.000206"/>
</kw>
<status status="PASS" start="2027-01-02T18:27:44.367148" elapsed="0.000337"/>
</kw>
<test id="s1-s2-t1" name="Borrow A Book" line="7">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.369165" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:44.369194" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 1, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-24", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:44.369252" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.367981" elapsed="0.001283"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.369294" elapsed="0.000019"/>
</return>
<msg time="2027-01-02T18:27:44.369457" level="INFO">${loan} = {'id': 1, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-24', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:44.367810" elapsed="0.001660"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:44.369493" elapsed="0.000013"/>
</return>
<msg time="2027-01-02T18:27:44.369552" level="INFO">${loan} = {'id': 1, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-24', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:44.367681" elapsed="0.001881"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${loan}[state]</arg>
<arg>open</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:44.369633" elapsed="0.000166"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:44.367516" elapsed="0.002331"/>
</test>
<test id="s1-s2-t2" name="Empty Shelf Refuses A Loan" line="11">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.371337" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000066", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:44.371366" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=409, reason=Conflict 
 headers={'Content-Type': 'application/json', 'Content-Length': '58', 'Connection': 'close'} 
 body={"error": "Conflict", "detail": "no copy is on the shelf"} 
 </msg>
<msg time="2027-01-02T18:27:44.371421" level="INFO">${response} = &lt;Response [409]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.370289" elapsed="0.001145"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.371487" elapsed="0.000017"/>
</return>
<arg>/api/loans</arg>
<arg>409</arg>
<arg>isbn=${DRACULA}</arg>
<arg>card=C-1001</arg>
<status status="PASS" start="2027-01-02T18:27:44.370116" elapsed="0.001477"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:44.369928" elapsed="0.001713"/>
</test>
<test id="s1-s2-t3" name="Renew Once" line="14">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.373068" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:44.373097" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 2, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-24", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:44.373146" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.372168" elapsed="0.000990"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.373186" elapsed="0.000016"/>
</return>
<msg time="2027-01-02T18:27:44.373299" level="INFO">${loan} = {'id': 2, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-24', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:44.372000" elapsed="0.001310"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:44.373332" elapsed="0.000012"/>
</return>
<msg time="2027-01-02T18:27:44.373389" level="INFO">${loan} = {'id': 2, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-24', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:44.371872" elapsed="0.001527"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.376508" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/2/renew 
 path_url=/api/loans/2/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:44.376542" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/2/renew 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '425', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 109, in renew\n    if loan[\"renewal_count\"] &gt;= 2:\n       ~~~~^^^^^^^^^^^^^^^^^\nKeyError: 'renewal_count'\n"} 
 </msg>
<msg time="2027-01-02T18:27:44.376627" level="FAIL">Url: http://127.0.0.1:18410/api/loans/2/renew Expected status: 500 != 200</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:44.373627" elapsed="0.003612">Url: http://127.0.0.1:18410/api/loans/2/renew Expected status: 500 != 200</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:44.377285" elapsed="0.000012"/>
</return>
<var>${loan}</var>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<status status="FAIL" start="2027-01-02T18:27:44.373469" elapsed="0.003896">Url: http://127.0.0.1:18410/api/loans/2/renew Expected status: 500 != 200</status>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<arg>${loan}[renewals]</arg>
<arg>1</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:44.377443" elapsed="0.000010"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:44.371717" elapsed="0.005819">Url: http://127.0.0.1:18410/api/loans/2/renew Expected status: 500 != 200</status>
</test>
<test id="s1-s2-t4" name="Third Renewal Is Refused" line="19">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.379264" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:44.379295" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 3, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-24", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:44.379348" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.378194" elapsed="0.001166"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.379415" elapsed="0.000019"/>
</return>
<msg time="2027-01-02T18:27:44.379553" level="INFO">${loan} = {'id': 3, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-24', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:44.377959" elapsed="0.001605"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:44.379587" elapsed="0.000012"/>
</return>
<msg time="2027-01-02T18:27:44.379646" level="INFO">${loan} = {'id': 3, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-24', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:44.377813" elapsed="0.001844"/>
</kw>
<kw name="Repeat Keyword" owner="BuiltIn">
<msg time="2027-01-02T18:27:44.380153" level="INFO">Repeating keyword, round 1/2.</msg>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.381540" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/3/renew 
 path_url=/api/loans/3/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:44.381571" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/3/renew 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '425', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 109, in renew\n    if loan[\"renewal_count\"] &gt;= 2:\n       ~~~~^^^^^^^^^^^^^^^^^\nKeyError: 'renewal_count'\n"} 
 </msg>
<msg time="2027-01-02T18:27:44.381672" level="FAIL">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:44.380403" elapsed="0.001529">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:44.381969" elapsed="0.000010"/>
</return>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<status status="FAIL" start="2027-01-02T18:27:44.380239" elapsed="0.001790">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</status>
</kw>
<arg>2</arg>
<arg>Send</arg>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<doc>Executes the specified keyword multiple times.</doc>
<status status="FAIL" start="2027-01-02T18:27:44.379731" elapsed="0.002370">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</status>
</kw>
<kw name="Send" owner="library">
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>409</arg>
<status status="NOT RUN" start="2027-01-02T18:27:44.382184" elapsed="0.000010"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:44.377633" elapsed="0.004629">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</status>
</test>
<test id="s1-s2-t5" name="Return A Book" line="24">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.383761" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:44.383791" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 4, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-24", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:44.383841" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.382814" elapsed="0.001039"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.383882" elapsed="0.000016"/>
</return>
<msg time="2027-01-02T18:27:44.384003" level="INFO">${loan} = {'id': 4, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-24', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:44.382643" elapsed="0.001372"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:44.384038" elapsed="0.000011"/>
</return>
<msg time="2027-01-02T18:27:44.384094" level="INFO">${loan} = {'id': 4, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-24', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:44.382514" elapsed="0.001590"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.385524" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/4/return 
 path_url=/api/loans/4/return 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:44.385555" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/4/return 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '492', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 118, in take_back\n    if loan.get(\"status\").startswith(\"returned\"):\n       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\nAttributeError: 'NoneType' object has no attribute 'startswith'\n"} 
 </msg>
<msg time="2027-01-02T18:27:44.385612" level="FAIL">Url: http://127.0.0.1:18410/api/loans/4/return Expected status: 500 != 200</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:44.384333" elapsed="0.001492">Url: http://127.0.0.1:18410/api/loans/4/return Expected status: 500 != 200</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:44.385860" elapsed="0.000010"/>
</return>
<arg>/api/loans/${loan}[id]/return</arg>
<arg>200</arg>
<status status="FAIL" start="2027-01-02T18:27:44.384172" elapsed="0.001744">Url: http://127.0.0.1:18410/api/loans/4/return Expected status: 500 != 200</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:44.382356" elapsed="0.003628">Url: http://127.0.0.1:18410/api/loans/4/return Expected status: 500 != 200</status>
</test>
<test id="s1-s2-t6" name="Second Return Is Refused" line="28">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.387677" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:44.387707" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 5, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-24", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:44.387762" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.386613" elapsed="0.001161"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.387802" elapsed="0.000016"/>
</return>
<msg time="2027-01-02T18:27:44.387921" level="INFO">${loan} = {'id': 5, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-24', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:44.386437" elapsed="0.001496"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:44.387982" elapsed="0.000014"/>
</return>
<msg time="2027-01-02T18:27:44.388044" level="INFO">${loan} = {'id': 5, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-24', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:44.386293" elapsed="0.001762"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.389448" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/5/return 
 path_url=/api/loans/5/return 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:44.389494" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/5/return 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '492', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 118, in take_back\n    if loan.get(\"status\").startswith(\"returned\"):\n       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\nAttributeError: 'NoneType' object has no attribute 'startswith'\n"} 
 </msg>
<msg time="2027-01-02T18:27:44.389568" level="FAIL">Url: http://127.0.0.1:18410/api/loans/5/return Expected status: 500 != 200</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:44.388285" elapsed="0.001503">Url: http://127.0.0.1:18410/api/loans/5/return Expected status: 500 != 200</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:44.389833" elapsed="0.000012"/>
</return>
<arg>/api/loans/${loan}[id]/return</arg>
<arg>200</arg>
<status status="FAIL" start="2027-01-02T18:27:44.388125" elapsed="0.001772">Url: http://127.0.0.1:18410/api/loans/5/return Expected status: 500 != 200</status>
</kw>
<kw name="Send" owner="library">
<arg>/api/loans/${loan}[id]/return</arg>
<arg>409</arg>
<status status="NOT RUN" start="2027-01-02T18:27:44.389994" elapsed="0.000012"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:44.386117" elapsed="0.003995">Url: http://127.0.0.1:18410/api/loans/5/return Expected status: 500 != 200</status>
</test>
<test id="s1-s2-t7" name="New Member Can Borrow" line="33">
<kw name="Send" owner="library" type="SETUP">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.391638" level="INFO">POST Request : url=http://127.0.0.1:18410/api/members 
 path_url=/api/members 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '46', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-2001", "email": "new@example.org"}' 
 </msg>
<msg time="2027-01-02T18:27:44.391668" level="INFO">POST Response : url=http://127.0.0.1:18410/api/members 
 status=409, reason=Conflict 
 headers={'Content-Type': 'application/json', 'Content-Length': '73', 'Connection': 'close'} 
 body={"error": "Conflict", "detail": "UNIQUE constraint failed: members.card"} 
 </msg>
<msg time="2027-01-02T18:27:44.391720" level="FAIL">Url: http://127.0.0.1:18410/api/members Expected status: 409 != 201</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:44.390560" elapsed="0.001360">Url: http://127.0.0.1:18410/api/members Expected status: 409 != 201</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:44.391958" elapsed="0.000012"/>
</return>
<arg>/api/members</arg>
<arg>201</arg>
<arg>card=C-2001</arg>
<arg>email=new@example.org</arg>
<status status="FAIL" start="2027-01-02T18:27:44.390383" elapsed="0.001630">Url: http://127.0.0.1:18410/api/members Expected status: 409 != 201</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:44.390212" elapsed="0.001871">Setup failed:
Url: http://127.0.0.1:18410/api/members Expected status: 409 != 201</status>
</test>
<test id="s1-s2-t8" name="Fine For A Week" line="37">
<kw name="Fine Should Be" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.393539" level="INFO">GET Request : url=http://127.0.0.1:18410/api/fines/quote?days=7 
 path_url=/api/fines/quote?days=7 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.393569" level="INFO">GET Response : url=http://127.0.0.1:18410/api/fines/quote?days=7 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '14', 'Connection': 'close'} 
 body={"cents": 175} 
 </msg>
<msg time="2027-01-02T18:27:44.393618" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.392647" elapsed="0.000983"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.393657" elapsed="0.000020"/>
</return>
<msg time="2027-01-02T18:27:44.393784" level="INFO">${quote} = {'cents': 175}</msg>
<var>${quote}</var>
<arg>/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<status status="PASS" start="2027-01-02T18:27:44.392483" elapsed="0.001312"/>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<msg time="2027-01-02T18:27:44.394029" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<arg>${quote}[cents]</arg>
<arg>${expected}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="PASS" start="2027-01-02T18:27:44.393858" elapsed="0.000251"/>
</kw>
<arg>7</arg>
<arg>175</arg>
<status status="PASS" start="2027-01-02T18:27:44.392339" elapsed="0.001797"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:44.392177" elapsed="0.002005"/>
</test>
<test id="s1-s2-t9" name="Fine For Two Months" line="40">
<kw name="Fine Should Be" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.395876" level="INFO">GET Request : url=http://127.0.0.1:18410/api/fines/quote?days=60 
 path_url=/api/fines/quote?days=60 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.395911" level="INFO">GET Response : url=http://127.0.0.1:18410/api/fines/quote?days=60 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '15', 'Connection': 'close'} 
 body={"cents": 1000} 
 </msg>
<msg time="2027-01-02T18:27:44.395969" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.394939" elapsed="0.001043"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.396010" elapsed="0.000018"/>
</return>
<msg time="2027-01-02T18:27:44.396161" level="INFO">${quote} = {'cents': 1000}</msg>
<var>${quote}</var>
<arg>/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<status status="PASS" start="2027-01-02T18:27:44.394782" elapsed="0.001391"/>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<msg time="2027-01-02T18:27:44.396392" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<arg>${quote}[cents]</arg>
<arg>${expected}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="PASS" start="2027-01-02T18:27:44.396237" elapsed="0.000186"/>
</kw>
<arg>60</arg>
<arg>1000</arg>
<status status="PASS" start="2027-01-02T18:27:44.394433" elapsed="0.002016"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:44.394274" elapsed="0.002220"/>
</test>
<test id="s1-s2-t10" name="Pay A Small Fine" line="43">
<kw name="Pay" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.398705" level="INFO">POST Request : url=http://127.0.0.1:18410/api/payments 
 path_url=/api/payments 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '31', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001", "cents": 25}' 
 </msg>
<msg time="2027-01-02T18:27:44.398738" level="INFO">POST Response : url=http://127.0.0.1:18410/api/payments 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '33', 'Connection': 'close'} 
 body={"cents": 25, "state": "settled"} 
 </msg>
<msg time="2027-01-02T18:27:44.398791" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.397058" elapsed="0.001745"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.398831" elapsed="0.000018"/>
</return>
<msg time="2027-01-02T18:27:44.398964" level="INFO">${payment} = {'cents': 25, 'state': 'settled'}</msg>
<var>${payment}</var>
<arg>/api/payments</arg>
<arg>201</arg>
<arg>card=C-1001</arg>
<arg>cents=${cents}</arg>
<status status="PASS" start="2027-01-02T18:27:44.396859" elapsed="0.002117"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${payment}[state]</arg>
<arg>settled</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:44.399058" elapsed="0.000171"/>
</kw>
<arg>${25}</arg>
<status status="PASS" start="2027-01-02T18:27:44.396721" elapsed="0.002535"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:44.396572" elapsed="0.002729"/>
</test>
<test id="s1-s2-t11" name="Pay The Largest Fine" line="46">
<kw name="Pay" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.401379" level="INFO">POST Request : url=http://127.0.0.1:18410/api/payments 
 path_url=/api/payments 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '33', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001", "cents": 1000}' 
 </msg>
<msg time="2027-01-02T18:27:44.401412" level="INFO">POST Response : url=http://127.0.0.1:18410/api/payments 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '35', 'Connection': 'close'} 
 body={"cents": 1000, "state": "settled"} 
 </msg>
<msg time="2027-01-02T18:27:44.401465" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.399870" elapsed="0.001607"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.401505" elapsed="0.000020"/>
</return>
<msg time="2027-01-02T18:27:44.401632" level="INFO">${payment} = {'cents': 1000, 'state': 'settled'}</msg>
<var>${payment}</var>
<arg>/api/payments</arg>
<arg>201</arg>
<arg>card=C-1001</arg>
<arg>cents=${cents}</arg>
<status status="PASS" start="2027-01-02T18:27:44.399709" elapsed="0.001934"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${payment}[state]</arg>
<arg>settled</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:44.401731" elapsed="0.000168"/>
</kw>
<arg>${1000}</arg>
<status status="PASS" start="2027-01-02T18:27:44.399571" elapsed="0.002355"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:44.399383" elapsed="0.002587"/>
</test>
<test id="s1-s2-t12" name="Reminder Is Sent" line="49">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.403558" level="INFO">POST Request : url=http://127.0.0.1:18410/api/reminders 
 path_url=/api/reminders 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '18', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:44.403592" level="INFO">POST Response : url=http://127.0.0.1:18410/api/reminders 
 status=202, reason=Accepted 
 headers={'Content-Type': 'application/json', 'Content-Length': '9', 'Connection': 'close'} 
 body={"id": 1} 
 </msg>
<msg time="2027-01-02T18:27:44.403651" level="INFO">${response} = &lt;Response [202]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.402416" elapsed="0.001246"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.403691" elapsed="0.000017"/>
</return>
<msg time="2027-01-02T18:27:44.403809" level="INFO">${queued} = {'id': 1}</msg>
<var>${queued}</var>
<arg>/api/reminders</arg>
<arg>202</arg>
<arg>card=C-1001</arg>
<status status="PASS" start="2027-01-02T18:27:44.402261" elapsed="0.001559"/>
</kw>
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.405077" level="INFO">GET Request : url=http://127.0.0.1:18410/api/reminders/1 
 path_url=/api/reminders/1 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.405107" level="INFO">GET Response : url=http://127.0.0.1:18410/api/reminders/1 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '17', 'Connection': 'close'} 
 body={"state": "sent"} 
 </msg>
<msg time="2027-01-02T18:27:44.405154" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.404051" elapsed="0.001114"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.405191" elapsed="0.000016"/>
</return>
<msg time="2027-01-02T18:27:44.405302" level="INFO">${reminder} = {'state': 'sent'}</msg>
<var>${reminder}</var>
<arg>/api/reminders/${queued}[id]</arg>
<status status="PASS" start="2027-01-02T18:27:44.403897" elapsed="0.001416"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${reminder}[state]</arg>
<arg>sent</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:44.405386" elapsed="0.000158"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:44.402091" elapsed="0.003502"/>
</test>
<test id="s1-s2-t13" name="Overdue Report Loads" line="54">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:46.417072" level="FAIL">ReadTimeout: HTTPConnectionPool(host='127.0.0.1', port=18410): Read timed out. (read timeout=2.0)</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:44.405999" elapsed="2.013265">ReadTimeout: HTTPConnectionPool(host='127.0.0.1', port=18410): Read timed out. (read timeout=2.0)</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:46.419367" elapsed="0.000055"/>
</return>
<var>${report}</var>
<arg>/api/reports/overdue</arg>
<arg>timeout=2</arg>
<status status="FAIL" start="2027-01-02T18:27:44.405859" elapsed="2.013660">ReadTimeout: HTTPConnectionPool(host='127.0.0.1', port=18410): Read timed out. (read timeout=2.0)</status>
</kw>
<kw name="Should Be Empty" owner="BuiltIn">
<arg>${report}[rows]</arg>
<doc>Verifies that the given item is empty.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:46.419673" elapsed="0.000016"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:44.405700" elapsed="2.014133">ReadTimeout: HTTPConnectionPool(host='127.0.0.1', port=18410): Read timed out. (read timeout=2.0)</status>
</test>
<test id="s1-s2-t14" name="Lend An E-book" line="58">
<kw name="Skip" owner="BuiltIn">
<msg time="2027-01-02T18:27:46.420522" level="SKIP">e-books are not lent yet</msg>
<arg>e-books are not lent yet</arg>
<doc>Stops the current test or task and sets its status to SKIP.</doc>
<status status="SKIP" start="2027-01-02T18:27:46.420213" elapsed="0.000352">e-books are not lent yet</status>
</kw>
<tag>circulation</tag>
<status status="SKIP" start="2027-01-02T18:27:46.419997" elapsed="0.000637">e-books are not lent yet</status>
</test>
<status status="FAIL" start="2027-01-02T18:27:44.365980" elapsed="2.054827"/>
</suite>
<status status="FAIL" start="2027-01-02T18:27:44.258741" elapsed="2.162342"/>
</suite>
<statistics>
<total>
<stat pass="18" fail="6" skip="1">All Tests</stat>
</total>
<tag>
<stat pass="11" fail="0" skip="0">catalogue</stat>
<stat pass="7" fail="6" skip="1">circulation</stat>
</tag>
<suite>
<stat name="Library" id="s1" pass="18" fail="6" skip="1">Library</stat>
<stat name="Catalogue" id="s1-s1" pass="11" fail="0" skip="0">Library.Catalogue</stat>
<stat name="Circulation" id="s1-s2" pass="7" fail="6" skip="1">Library.Circulation</stat>
</suite>
</statistics>
<errors>
</errors>
</robot>
