<?xml version="1.0" encoding="UTF-8"?>
<robot generator="Robot 7.5.1 (Python 3.11.7 on linux)" generated="2027-01-02T18:27:43.902120" rpa="false" schemaversion="5">
<suite id="s1" name="Library">
<suite id="s1-s1" name="Catalogue" source="/srv/ci/library/library-robot/catalogue.robot">
<kw name="Connect" owner="library" type="SETUP">
<kw name="Create Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:43.979106" level="INFO">Creating Session using : alias=library, url=http://127.0.0.1:18410, headers={},                     cookies={}, auth=None, timeout=None, proxies=None, verify=False,                     debug=0 </msg>
<arg>library</arg>
<arg>%{BASE_URL}</arg>
<arg>max_retries=0</arg>
<doc>Create Session: create a HTTP session to a server</doc>
<status status="PASS" start="2027-01-02T18:27:43.978846" elapsed="0.000371"/>
</kw>
<status status="PASS" start="2027-01-02T18:27:43.978443" elapsed="0.000840"/>
</kw>
<test id="s1-s1-t1" name="Search By Author" line="7">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:43.982575" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books?q=Austen 
 path_url=/api/books?q=Austen 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:43.982638" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books?q=Austen 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '260', 'Connection': 'close'} 
 body={"items": [{"isbn": "9780000000011", "title": "Emma", "author": "Austen", "copies": 50}, {"isbn": "9780000000035", "title": "Mansfield Park", "author": "Austen", "copies": 2}, {"isbn": "9780000000028", "title": "Persuasion", "author": "Austen", "copies": 50}]} 
 </msg>
<msg time="2027-01-02T18:27:43.982712" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:43.980075" elapsed="0.002653"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:43.982776" elapsed="0.000038"/>
</return>
<msg time="2027-01-02T18:27:43.982965" level="INFO">${found} = {'items': [{'isbn': '9780000000011', 'title': 'Emma', 'author': 'Austen', 'copies': 50}, {'isbn': '9780000000035', 'title': 'Mansfield Park', 'author': 'Austen', 'copies': 2}, {'isbn': '9780000000028'...</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${text}</arg>
<status status="PASS" start="2027-01-02T18:27:43.979830" elapsed="0.003149"/>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<msg time="2027-01-02T18:27:43.983369" level="INFO">Length is 3.</msg>
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="PASS" start="2027-01-02T18:27:43.983051" elapsed="0.000344"/>
</kw>
<arg>Austen</arg>
<arg>3</arg>
<status status="PASS" start="2027-01-02T18:27:43.979639" elapsed="0.003791"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:43.979335" elapsed="0.004159"/>
</test>
<test id="s1-s1-t2" name="Search By Title" line="10">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:43.986420" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books?q=Dracula 
 path_url=/api/books?q=Dracula 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:43.986455" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books?q=Dracula 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '91', 'Connection': 'close'} 
 body={"items": [{"isbn": "9780000000066", "title": "Dracula", "author": "Stoker", "copies": 0}]} 
 </msg>
<msg time="2027-01-02T18:27:43.986520" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:43.985166" elapsed="0.001369"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:43.986572" elapsed="0.000027"/>
</return>
<msg time="2027-01-02T18:27:43.986725" level="INFO">${found} = {'items': [{'isbn': '9780000000066', 'title': 'Dracula', 'author': 'Stoker', 'copies': 0}]}</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${text}</arg>
<status status="PASS" start="2027-01-02T18:27:43.984967" elapsed="0.001771"/>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<msg time="2027-01-02T18:27:43.987000" level="INFO">Length is 1.</msg>
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="PASS" start="2027-01-02T18:27:43.986800" elapsed="0.000223"/>
</kw>
<arg>Dracula</arg>
<arg>1</arg>
<status status="PASS" start="2027-01-02T18:27:43.984776" elapsed="0.002275"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:43.983622" elapsed="0.003483"/>
</test>
<test id="s1-s1-t3" name="Search With An Apostrophe" line="13">
<kw name="Search Should Find" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:43.988744" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books?q=Gulliver's 
 path_url=/api/books?q=Gulliver's 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:43.988776" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books?q=Gulliver's 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '101', 'Connection': 'close'} 
 body={"items": [{"isbn": "9780000000042", "title": "Gulliver's Travels", "author": "Swift", "copies": 3}]} 
 </msg>
<msg time="2027-01-02T18:27:43.988827" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:43.987729" elapsed="0.001109"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:43.988869" elapsed="0.000022"/>
</return>
<msg time="2027-01-02T18:27:43.989006" level="INFO">${found} = {'items': [{'isbn': '9780000000042', 'title': "Gulliver's Travels", 'author': 'Swift', 'copies': 3}]}</msg>
<var>${found}</var>
<arg>/api/books</arg>
<arg>params=q=${text}</arg>
<status status="PASS" start="2027-01-02T18:27:43.987558" elapsed="0.001460"/>
</kw>
<kw name="Length Should Be" owner="BuiltIn">
<msg time="2027-01-02T18:27:43.989266" level="INFO">Length is 1.</msg>
<arg>${found}[items]</arg>
<arg>${count}</arg>
<doc>Verifies that the length of the given item is correct.</doc>
<status status="PASS" start="2027-01-02T18:27:43.989078" elapsed="0.000210"/>
</kw>
<arg>Gulliver's</arg>
<arg>1</arg>
<status status="PASS" start="2027-01-02T18:27:43.987392" elapsed="0.001924"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:43.987207" elapsed="0.002159"/>
</test>
<test id="s1-s1-t4" name="Book Shows Its Copies" line="16">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:43.991038" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000011 
 path_url=/api/books/9780000000011 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:43.991071" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000011 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '76', 'Connection': 'close'} 
 body={"isbn": "9780000000011", "title": "Emma", "author": "Austen", "copies": 50} 
 </msg>
<msg time="2027-01-02T18:27:43.991167" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:43.989853" elapsed="0.001327"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:43.991212" elapsed="0.000022"/>
</return>
<msg time="2027-01-02T18:27:43.991357" level="INFO">${book} = {'isbn': '9780000000011', 'title': 'Emma', 'author': 'Austen', 'copies': 50}</msg>
<var>${book}</var>
<arg>/api/books/${EMMA}</arg>
<status status="PASS" start="2027-01-02T18:27:43.989685" elapsed="0.001684"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${book}[copies]</arg>
<arg>${50}</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:43.991454" elapsed="0.000194"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:43.989497" elapsed="0.002206"/>
</test>
<test id="s1-s1-t5" name="Unknown Book Is Not Found" line="20">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:43.993130" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000097 
 path_url=/api/books/9780000000097 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:43.993173" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000097 
 status=404, reason=Not Found 
 headers={'Content-Type': 'application/json', 'Content-Length': '64', 'Connection': 'close'} 
 body={"error": "Not Found", "detail": "book 9780000000097 not found"} 
 </msg>
<arg>library</arg>
<arg>/api/books/9780000000097</arg>
<arg>expected_status=404</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:43.991945" elapsed="0.001273"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:43.991793" elapsed="0.001503"/>
</test>
<test id="s1-s1-t6" name="Registry Names The Publisher" line="23">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:43.996206" level="INFO">GET Request : url=http://127.0.0.1:18410/api/isbn/9780000000011 
 path_url=/api/isbn/9780000000011 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:43.996240" level="INFO">GET Response : url=http://127.0.0.1:18410/api/isbn/9780000000011 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '55', 'Connection': 'close'} 
 body={"isbn": "9780000000011", "publisher": "Harbour Press"} 
 </msg>
<msg time="2027-01-02T18:27:43.996299" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:43.993756" elapsed="0.002556"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:43.996345" elapsed="0.000022"/>
</return>
<msg time="2027-01-02T18:27:43.996483" level="INFO">${record} = {'isbn': '9780000000011', 'publisher': 'Harbour Press'}</msg>
<var>${record}</var>
<arg>/api/isbn/${EMMA}</arg>
<status status="PASS" start="2027-01-02T18:27:43.993589" elapsed="0.002906"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${record}[publisher]</arg>
<arg>Harbour Press</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:43.996578" elapsed="0.000193"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:43.993389" elapsed="0.003436"/>
</test>
<test id="s1-s1-t7" name="Registry Echoes The Number" line="27">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:43.998778" level="INFO">GET Request : url=http://127.0.0.1:18410/api/isbn/9780000000066 
 path_url=/api/isbn/9780000000066 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:43.998810" level="INFO">GET Response : url=http://127.0.0.1:18410/api/isbn/9780000000066 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '55', 'Connection': 'close'} 
 body={"isbn": "9780000000066", "publisher": "Harbour Press"} 
 </msg>
<msg time="2027-01-02T18:27:43.998860" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:43.997235" elapsed="0.001637"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:43.998901" elapsed="0.000020"/>
</return>
<msg time="2027-01-02T18:27:43.999026" level="INFO">${record} = {'isbn': '9780000000066', 'publisher': 'Harbour Press'}</msg>
<var>${record}</var>
<arg>/api/isbn/${DRACULA}</arg>
<status status="PASS" start="2027-01-02T18:27:43.997084" elapsed="0.001954"/>
</kw>
<kw name="Dictionary Should Contain Item" owner="Collections">
<arg>${record}</arg>
<arg>isbn</arg>
<arg>${DRACULA}</arg>
<doc>Fails is item `key` does not exist and have value `value`.</doc>
<status status="PASS" start="2027-01-02T18:27:43.999095" elapsed="0.000101"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:43.996916" elapsed="0.002328"/>
</test>
<test id="s1-s1-t8" name="Acquire A Book" line="31">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.000907" level="INFO">POST Request : url=http://127.0.0.1:18410/api/books 
 path_url=/api/books 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '68', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot"}' 
 </msg>
<msg time="2027-01-02T18:27:44.000940" level="INFO">POST Response : url=http://127.0.0.1:18410/api/books 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '81', 'Connection': 'close'} 
 body={"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot", "copies": 1} 
 </msg>
<msg time="2027-01-02T18:27:44.000993" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:43.999729" elapsed="0.001276"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.001036" elapsed="0.000019"/>
</return>
<arg>/api/books</arg>
<arg>201</arg>
<arg>isbn=${NEW}</arg>
<arg>title=Middlemarch</arg>
<arg>author=Eliot</arg>
<status status="PASS" start="2027-01-02T18:27:43.999542" elapsed="0.001601"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:43.999336" elapsed="0.001860"/>
</test>
<test id="s1-s1-t9" name="Acquired Book Is Listed" line="34">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.002544" level="INFO">GET Request : url=http://127.0.0.1:18410/api/books/9780000000080 
 path_url=/api/books/9780000000080 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.002606" level="INFO">GET Response : url=http://127.0.0.1:18410/api/books/9780000000080 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '81', 'Connection': 'close'} 
 body={"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot", "copies": 1} 
 </msg>
<msg time="2027-01-02T18:27:44.002658" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.001608" elapsed="0.001061"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.002700" elapsed="0.000022"/>
</return>
<msg time="2027-01-02T18:27:44.002833" level="INFO">${book} = {'isbn': '9780000000080', 'title': 'Middlemarch', 'author': 'Eliot', 'copies': 1}</msg>
<var>${book}</var>
<arg>/api/books/${NEW}</arg>
<status status="PASS" start="2027-01-02T18:27:44.001452" elapsed="0.001393"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${book}[title]</arg>
<arg>Middlemarch</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:44.002922" elapsed="0.000175"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:44.001283" elapsed="0.001864"/>
</test>
<test id="s1-s1-t10" name="Withdraw The Acquired Book" line="38">
<kw name="DELETE On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.004373" level="INFO">DELETE Request : url=http://127.0.0.1:18410/api/books/9780000000080 
 path_url=/api/books/9780000000080 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '0'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.004403" level="INFO">DELETE Response : url=http://127.0.0.1:18410/api/books/9780000000080 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '81', 'Connection': 'close'} 
 body={"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot", "copies": 1} 
 </msg>
<arg>library</arg>
<arg>/api/books/${NEW}</arg>
<doc>Sends a DELETE request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.003504" elapsed="0.000932"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:44.003225" elapsed="0.001266"/>
</test>
<test id="s1-s1-t11" name="Upload A Cover" line="41">
<kw name="PUT On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.005857" level="INFO">PUT Request : url=http://127.0.0.1:18410/api/books/9780000000011/cover 
 path_url=/api/books/9780000000011/cover 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '21', 'Content-Type': 'application/json'} 
 body=b'{"image": "iVBORw0K"}' 
 </msg>
<msg time="2027-01-02T18:27:44.005887" level="INFO">PUT Response : url=http://127.0.0.1:18410/api/books/9780000000011/cover 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '12', 'Connection': 'close'} 
 body={"bytes": 8} 
 </msg>
<arg>library</arg>
<arg>/api/books/${EMMA}/cover</arg>
<arg>json=${{{'image': 'iVBORw0K'}}}</arg>
<doc>Sends a PUT request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.004784" elapsed="0.001134"/>
</kw>
<tag>catalogue</tag>
<status status="PASS" start="2027-01-02T18:27:44.004625" elapsed="0.001350"/>
</test>
<status status="PASS" start="2027-01-02T18:27:43.918609" elapsed="0.087629"/>
</suite>
<suite id="s1-s2" name="Circulation" source="/srv/ci/library/library-robot/circulation.robot">
<kw name="Connect" owner="library" type="SETUP">
<kw name="Create Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.007722" level="INFO">Creating Session using : alias=library, url=http://127.0.0.1:18410, headers={},                     cookies={}, auth=None, timeout=None, proxies=None, verify=False,                     debug=0 </msg>
<arg>library</arg>
<arg>%{BASE_URL}</arg>
<arg>max_retries=0</arg>
<doc>Create Session: create a HTTP session to a server</doc>
<status status="PASS" start="2027-01-02T18:27:44.007602" elapsed="0.000188"/>
</kw>
<status status="PASS" start="2027-01-02T18:27:44.007503" elapsed="0.000317"/>
</kw>
<test id="s1-s2-t1" name="Borrow A Book" line="7">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.009536" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:44.009567" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 1, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-23", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:44.009623" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.008322" elapsed="0.001313"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.009666" elapsed="0.000019"/>
</return>
<msg time="2027-01-02T18:27:44.009795" level="INFO">${loan} = {'id': 1, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-23', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:44.008148" elapsed="0.001660"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:44.009830" elapsed="0.000013"/>
</return>
<msg time="2027-01-02T18:27:44.009890" level="INFO">${loan} = {'id': 1, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-23', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:44.008018" elapsed="0.001882"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${loan}[state]</arg>
<arg>open</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:44.009970" elapsed="0.000206"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:44.007850" elapsed="0.002376"/>
</test>
<test id="s1-s2-t2" name="Empty Shelf Refuses A Loan" line="11">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.011687" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000066", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:44.011717" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=409, reason=Conflict 
 headers={'Content-Type': 'application/json', 'Content-Length': '58', 'Connection': 'close'} 
 body={"error": "Conflict", "detail": "no copy is on the shelf"} 
 </msg>
<msg time="2027-01-02T18:27:44.011772" level="INFO">${response} = &lt;Response [409]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.010637" elapsed="0.001147"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.011837" elapsed="0.000018"/>
</return>
<arg>/api/loans</arg>
<arg>409</arg>
<arg>isbn=${DRACULA}</arg>
<arg>card=C-1001</arg>
<status status="PASS" start="2027-01-02T18:27:44.010463" elapsed="0.001479"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:44.010309" elapsed="0.001681"/>
</test>
<test id="s1-s2-t3" name="Renew Once" line="14">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.013430" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:44.013460" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 2, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-23", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:44.013509" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.012517" elapsed="0.001004"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.013549" elapsed="0.000017"/>
</return>
<msg time="2027-01-02T18:27:44.013666" level="INFO">${loan} = {'id': 2, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-23', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:44.012346" elapsed="0.001331"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:44.013699" elapsed="0.000013"/>
</return>
<msg time="2027-01-02T18:27:44.013758" level="INFO">${loan} = {'id': 2, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-23', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:44.012216" elapsed="0.001553"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.016964" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/2/renew 
 path_url=/api/loans/2/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:44.016997" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/2/renew 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '425', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 109, in renew\n    if loan[\"renewal_count\"] &gt;= 2:\n       ~~~~^^^^^^^^^^^^^^^^^\nKeyError: 'renewal_count'\n"} 
 </msg>
<msg time="2027-01-02T18:27:44.017078" level="FAIL">Url: http://127.0.0.1:18410/api/loans/2/renew Expected status: 500 != 200</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:44.013998" elapsed="0.003680">Url: http://127.0.0.1:18410/api/loans/2/renew Expected status: 500 != 200</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:44.017724" elapsed="0.000011"/>
</return>
<var>${loan}</var>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<status status="FAIL" start="2027-01-02T18:27:44.013838" elapsed="0.003962">Url: http://127.0.0.1:18410/api/loans/2/renew Expected status: 500 != 200</status>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<arg>${loan}[renewals]</arg>
<arg>1</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="NOT RUN" start="2027-01-02T18:27:44.017872" elapsed="0.000011"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:44.012064" elapsed="0.005896">Url: http://127.0.0.1:18410/api/loans/2/renew Expected status: 500 != 200</status>
</test>
<test id="s1-s2-t4" name="Third Renewal Is Refused" line="19">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.019685" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:44.019717" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 3, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-23", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:44.019770" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.018597" elapsed="0.001185"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.019811" elapsed="0.000019"/>
</return>
<msg time="2027-01-02T18:27:44.019947" level="INFO">${loan} = {'id': 3, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-23', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:44.018411" elapsed="0.001548"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:44.019980" elapsed="0.000013"/>
</return>
<msg time="2027-01-02T18:27:44.020041" level="INFO">${loan} = {'id': 3, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-23', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:44.018275" elapsed="0.001777"/>
</kw>
<kw name="Repeat Keyword" owner="BuiltIn">
<msg time="2027-01-02T18:27:44.020535" level="INFO">Repeating keyword, round 1/2.</msg>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.021923" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/3/renew 
 path_url=/api/loans/3/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:44.021954" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/3/renew 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '425', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/library-robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/library-robot/library/api.py\", line 109, in renew\n    if loan[\"renewal_count\"] &gt;= 2:\n       ~~~~^^^^^^^^^^^^^^^^^\nKeyError: 'renewal_count'\n"} 
 </msg>
<msg time="2027-01-02T18:27:44.022096" level="FAIL">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:44.020785" elapsed="0.001586">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:44.022410" elapsed="0.000009"/>
</return>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<status status="FAIL" start="2027-01-02T18:27:44.020617" elapsed="0.001853">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</status>
</kw>
<arg>2</arg>
<arg>Send</arg>
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>200</arg>
<doc>Executes the specified keyword multiple times.</doc>
<status status="FAIL" start="2027-01-02T18:27:44.020125" elapsed="0.002378">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</status>
</kw>
<kw name="Send" owner="library">
<arg>/api/loans/${loan}[id]/renew</arg>
<arg>409</arg>
<status status="NOT RUN" start="2027-01-02T18:27:44.022584" elapsed="0.000011"/>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:44.018096" elapsed="0.004567">Url: http://127.0.0.1:18410/api/loans/3/renew Expected status: 500 != 200</status>
</test>
<test id="s1-s2-t5" name="Return A Book" line="24">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.024151" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:44.024182" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 4, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-23", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:44.024230" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.023205" elapsed="0.001037"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.024270" elapsed="0.000017"/>
</return>
<msg time="2027-01-02T18:27:44.024391" level="INFO">${loan} = {'id': 4, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-23', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:44.023035" elapsed="0.001368"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:44.024426" elapsed="0.000012"/>
</return>
<msg time="2027-01-02T18:27:44.024484" level="INFO">${loan} = {'id': 4, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-23', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:44.022906" elapsed="0.001588"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.025869" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/4/return 
 path_url=/api/loans/4/return 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:44.025898" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/4/return 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '109', 'Connection': 'close'} 
 body={"id": 4, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-23", "renewals": 0, "state": "returned"} 
 </msg>
<msg time="2027-01-02T18:27:44.025945" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.024816" elapsed="0.001145"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.025989" elapsed="0.000015"/>
</return>
<arg>/api/loans/${loan}[id]/return</arg>
<arg>200</arg>
<status status="PASS" start="2027-01-02T18:27:44.024617" elapsed="0.001527"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:44.022753" elapsed="0.003441"/>
</test>
<test id="s1-s2-t6" name="Second Return Is Refused" line="28">
<kw name="Borrow" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.027882" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:44.027924" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 5, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-23", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:44.027997" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.026767" elapsed="0.001241"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.028044" elapsed="0.000021"/>
</return>
<msg time="2027-01-02T18:27:44.028184" level="INFO">${loan} = {'id': 5, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-23', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<arg>/api/loans</arg>
<arg>201</arg>
<arg>isbn=${EMMA}</arg>
<arg>card=${card}</arg>
<status status="PASS" start="2027-01-02T18:27:44.026590" elapsed="0.001605"/>
</kw>
<return>
<value>${loan}</value>
<status status="PASS" start="2027-01-02T18:27:44.028218" elapsed="0.000011"/>
</return>
<msg time="2027-01-02T18:27:44.028275" level="INFO">${loan} = {'id': 5, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-23', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:44.026448" elapsed="0.001837"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.029553" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/5/return 
 path_url=/api/loans/5/return 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:44.029618" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/5/return 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '109', 'Connection': 'close'} 
 body={"id": 5, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-23", "renewals": 0, "state": "returned"} 
 </msg>
<msg time="2027-01-02T18:27:44.029670" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.028537" elapsed="0.001144"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.029711" elapsed="0.000052"/>
</return>
<arg>/api/loans/${loan}[id]/return</arg>
<arg>200</arg>
<status status="PASS" start="2027-01-02T18:27:44.028367" elapsed="0.001491"/>
</kw>
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.031035" level="INFO">POST Request : url=http://127.0.0.1:18410/api/loans/5/return 
 path_url=/api/loans/5/return 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '2', 'Content-Type': 'application/json'} 
 body=b'{}' 
 </msg>
<msg time="2027-01-02T18:27:44.031067" level="INFO">POST Response : url=http://127.0.0.1:18410/api/loans/5/return 
 status=409, reason=Conflict 
 headers={'Content-Type': 'application/json', 'Content-Length': '59', 'Connection': 'close'} 
 body={"error": "Conflict", "detail": "the book is already back"} 
 </msg>
<msg time="2027-01-02T18:27:44.031117" level="INFO">${response} = &lt;Response [409]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.030132" elapsed="0.000997"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.031158" elapsed="0.000016"/>
</return>
<arg>/api/loans/${loan}[id]/return</arg>
<arg>409</arg>
<status status="PASS" start="2027-01-02T18:27:44.029935" elapsed="0.001326"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:44.026279" elapsed="0.005035"/>
</test>
<test id="s1-s2-t7" name="New Member Can Borrow" line="33">
<kw name="Send" owner="library" type="SETUP">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.032695" level="INFO">POST Request : url=http://127.0.0.1:18410/api/members 
 path_url=/api/members 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '46', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-2001", "email": "new@example.org"}' 
 </msg>
<msg time="2027-01-02T18:27:44.032727" level="INFO">POST Response : url=http://127.0.0.1:18410/api/members 
 status=409, reason=Conflict 
 headers={'Content-Type': 'application/json', 'Content-Length': '73', 'Connection': 'close'} 
 body={"error": "Conflict", "detail": "UNIQUE constraint failed: members.card"} 
 </msg>
<msg time="2027-01-02T18:27:44.032805" level="FAIL">Url: http://127.0.0.1:18410/api/members Expected status: 409 != 201</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="FAIL" start="2027-01-02T18:27:44.031759" elapsed="0.001340">Url: http://127.0.0.1:18410/api/members Expected status: 409 != 201</status>
</kw>
<return>
<value>${response.json()}</value>
<status status="NOT RUN" start="2027-01-02T18:27:44.033138" elapsed="0.000009"/>
</return>
<arg>/api/members</arg>
<arg>201</arg>
<arg>card=C-2001</arg>
<arg>email=new@example.org</arg>
<status status="FAIL" start="2027-01-02T18:27:44.031595" elapsed="0.001612">Url: http://127.0.0.1:18410/api/members Expected status: 409 != 201</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:44.031410" elapsed="0.001877">Setup failed:
Url: http://127.0.0.1:18410/api/members Expected status: 409 != 201</status>
</test>
<test id="s1-s2-t8" name="Fine For A Week" line="37">
<kw name="Fine Should Be" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.035081" level="INFO">GET Request : url=http://127.0.0.1:18410/api/fines/quote?days=7 
 path_url=/api/fines/quote?days=7 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.035120" level="INFO">GET Response : url=http://127.0.0.1:18410/api/fines/quote?days=7 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '14', 'Connection': 'close'} 
 body={"cents": 175} 
 </msg>
<msg time="2027-01-02T18:27:44.035178" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.033852" elapsed="0.001339"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.035223" elapsed="0.000020"/>
</return>
<msg time="2027-01-02T18:27:44.035359" level="INFO">${quote} = {'cents': 175}</msg>
<var>${quote}</var>
<arg>/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<status status="PASS" start="2027-01-02T18:27:44.033694" elapsed="0.001677"/>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<msg time="2027-01-02T18:27:44.035817" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<arg>${quote}[cents]</arg>
<arg>${expected}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="PASS" start="2027-01-02T18:27:44.035440" elapsed="0.000414"/>
</kw>
<arg>7</arg>
<arg>175</arg>
<status status="PASS" start="2027-01-02T18:27:44.033548" elapsed="0.002334"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:44.033384" elapsed="0.002547"/>
</test>
<test id="s1-s2-t9" name="Fine For Two Months" line="40">
<kw name="Fine Should Be" owner="library">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.037423" level="INFO">GET Request : url=http://127.0.0.1:18410/api/fines/quote?days=60 
 path_url=/api/fines/quote?days=60 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.037457" level="INFO">GET Response : url=http://127.0.0.1:18410/api/fines/quote?days=60 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '15', 'Connection': 'close'} 
 body={"cents": 1000} 
 </msg>
<msg time="2027-01-02T18:27:44.037514" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.036488" elapsed="0.001038"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.037555" elapsed="0.000019"/>
</return>
<msg time="2027-01-02T18:27:44.037679" level="INFO">${quote} = {'cents': 1000}</msg>
<var>${quote}</var>
<arg>/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<status status="PASS" start="2027-01-02T18:27:44.036330" elapsed="0.001360"/>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<msg time="2027-01-02T18:27:44.037976" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<arg>${quote}[cents]</arg>
<arg>${expected}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="PASS" start="2027-01-02T18:27:44.037791" elapsed="0.000217"/>
</kw>
<arg>60</arg>
<arg>1000</arg>
<status status="PASS" start="2027-01-02T18:27:44.036186" elapsed="0.001892"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:44.036021" elapsed="0.002111"/>
</test>
<test id="s1-s2-t10" name="Pay A Small Fine" line="43">
<kw name="Pay" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.040470" level="INFO">POST Request : url=http://127.0.0.1:18410/api/payments 
 path_url=/api/payments 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '31', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001", "cents": 25}' 
 </msg>
<msg time="2027-01-02T18:27:44.040506" level="INFO">POST Response : url=http://127.0.0.1:18410/api/payments 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '33', 'Connection': 'close'} 
 body={"cents": 25, "state": "settled"} 
 </msg>
<msg time="2027-01-02T18:27:44.040564" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.038737" elapsed="0.001839"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.040608" elapsed="0.000020"/>
</return>
<msg time="2027-01-02T18:27:44.040736" level="INFO">${payment} = {'cents': 25, 'state': 'settled'}</msg>
<var>${payment}</var>
<arg>/api/payments</arg>
<arg>201</arg>
<arg>card=C-1001</arg>
<arg>cents=${cents}</arg>
<status status="PASS" start="2027-01-02T18:27:44.038528" elapsed="0.002220"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${payment}[state]</arg>
<arg>settled</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:44.040829" elapsed="0.000206"/>
</kw>
<arg>${25}</arg>
<status status="PASS" start="2027-01-02T18:27:44.038387" elapsed="0.002674"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:44.038224" elapsed="0.002883"/>
</test>
<test id="s1-s2-t11" name="Pay The Largest Fine" line="46">
<kw name="Pay" owner="library">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.043220" level="INFO">POST Request : url=http://127.0.0.1:18410/api/payments 
 path_url=/api/payments 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '33', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001", "cents": 1000}' 
 </msg>
<msg time="2027-01-02T18:27:44.043253" level="INFO">POST Response : url=http://127.0.0.1:18410/api/payments 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '35', 'Connection': 'close'} 
 body={"cents": 1000, "state": "settled"} 
 </msg>
<msg time="2027-01-02T18:27:44.043310" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.041657" elapsed="0.001664"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.043351" elapsed="0.000018"/>
</return>
<msg time="2027-01-02T18:27:44.043480" level="INFO">${payment} = {'cents': 1000, 'state': 'settled'}</msg>
<var>${payment}</var>
<arg>/api/payments</arg>
<arg>201</arg>
<arg>card=C-1001</arg>
<arg>cents=${cents}</arg>
<status status="PASS" start="2027-01-02T18:27:44.041492" elapsed="0.001999"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${payment}[state]</arg>
<arg>settled</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:44.043571" elapsed="0.000170"/>
</kw>
<arg>${1000}</arg>
<status status="PASS" start="2027-01-02T18:27:44.041350" elapsed="0.002418"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:44.041192" elapsed="0.002621"/>
</test>
<test id="s1-s2-t12" name="Reminder Is Sent" line="49">
<kw name="Send" owner="library">
<kw name="POST On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.045526" level="INFO">POST Request : url=http://127.0.0.1:18410/api/reminders 
 path_url=/api/reminders 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '18', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:44.045562" level="INFO">POST Response : url=http://127.0.0.1:18410/api/reminders 
 status=202, reason=Accepted 
 headers={'Content-Type': 'application/json', 'Content-Length': '9', 'Connection': 'close'} 
 body={"id": 1} 
 </msg>
<msg time="2027-01-02T18:27:44.045622" level="INFO">${response} = &lt;Response [202]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>${path}</arg>
<arg>json=${body}</arg>
<arg>expected_status=${status}</arg>
<doc>Sends a POST request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.044357" elapsed="0.001278"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.045684" elapsed="0.000020"/>
</return>
<msg time="2027-01-02T18:27:44.045811" level="INFO">${queued} = {'id': 1}</msg>
<var>${queued}</var>
<arg>/api/reminders</arg>
<arg>202</arg>
<arg>card=C-1001</arg>
<status status="PASS" start="2027-01-02T18:27:44.044196" elapsed="0.001628"/>
</kw>
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.047051" level="INFO">GET Request : url=http://127.0.0.1:18410/api/reminders/1 
 path_url=/api/reminders/1 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.047080" level="INFO">GET Response : url=http://127.0.0.1:18410/api/reminders/1 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '19', 'Connection': 'close'} 
 body={"state": "queued"} 
 </msg>
<msg time="2027-01-02T18:27:44.047125" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.046099" elapsed="0.001038"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.047164" elapsed="0.000016"/>
</return>
<msg time="2027-01-02T18:27:44.047275" level="INFO">${reminder} = {'state': 'queued'}</msg>
<var>${reminder}</var>
<arg>/api/reminders/${queued}[id]</arg>
<status status="PASS" start="2027-01-02T18:27:44.045905" elapsed="0.001381"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<msg time="2027-01-02T18:27:44.047555" level="FAIL">queued != sent</msg>
<arg>${reminder}[state]</arg>
<arg>sent</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="FAIL" start="2027-01-02T18:27:44.047358" elapsed="0.000252">queued != sent</status>
</kw>
<tag>circulation</tag>
<status status="FAIL" start="2027-01-02T18:27:44.043898" elapsed="0.003793">queued != sent</status>
</test>
<test id="s1-s2-t13" name="Overdue Report Loads" line="54">
<kw name="Fetch" owner="library">
<kw name="GET On Session" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:44.049218" level="INFO">GET Request : url=http://127.0.0.1:18410/api/reports/overdue 
 path_url=/api/reports/overdue 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:44.049248" level="INFO">GET Response : url=http://127.0.0.1:18410/api/reports/overdue 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '31', 'Connection': 'close'} 
 body={"name": "overdue", "rows": []} 
 </msg>
<msg time="2027-01-02T18:27:44.049294" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>library</arg>
<arg>url=${path}</arg>
<arg>&amp;{options}</arg>
<doc>Sends a GET request on a previously created HTTP Session.</doc>
<status status="PASS" start="2027-01-02T18:27:44.048111" elapsed="0.001195"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:44.049333" elapsed="0.000017"/>
</return>
<msg time="2027-01-02T18:27:44.049474" level="INFO">${report} = {'name': 'overdue', 'rows': []}</msg>
<var>${report}</var>
<arg>/api/reports/overdue</arg>
<arg>timeout=2</arg>
<status status="PASS" start="2027-01-02T18:27:44.047961" elapsed="0.001525"/>
</kw>
<kw name="Should Be Empty" owner="BuiltIn">
<msg time="2027-01-02T18:27:44.049708" level="INFO">Length is 0.</msg>
<arg>${report}[rows]</arg>
<doc>Verifies that the given item is empty.</doc>
<status status="PASS" start="2027-01-02T18:27:44.049541" elapsed="0.000188"/>
</kw>
<tag>circulation</tag>
<status status="PASS" start="2027-01-02T18:27:44.047780" elapsed="0.001996"/>
</test>
<test id="s1-s2-t14" name="Lend An E-book" line="58">
<kw name="Skip" owner="BuiltIn">
<msg time="2027-01-02T18:27:44.050166" level="SKIP">e-books are not lent yet</msg>
<arg>e-books are not lent yet</arg>
<doc>Stops the current test or task and sets its status to SKIP.</doc>
<status status="SKIP" start="2027-01-02T18:27:44.049984" elapsed="0.000228">e-books are not lent yet</status>
</kw>
<tag>circulation</tag>
<status status="SKIP" start="2027-01-02T18:27:44.049855" elapsed="0.000426">e-books are not lent yet</status>
</test>
<status status="FAIL" start="2027-01-02T18:27:44.006444" elapsed="0.043997"/>
</suite>
<status status="FAIL" start="2027-01-02T18:27:43.902711" elapsed="0.147988"/>
</suite>
<statistics>
<total>
<stat pass="20" fail="4" skip="1">All Tests</stat>
</total>
<tag>
<stat pass="11" fail="0" skip="0">catalogue</stat>
<stat pass="9" fail="4" skip="1">circulation</stat>
</tag>
<suite>
<stat name="Library" id="s1" pass="20" fail="4" skip="1">Library</stat>
<stat name="Catalogue" id="s1-s1" pass="11" fail="0" skip="0">Library.Catalogue</stat>
<stat name="Circulation" id="s1-s2" pass="9" fail="4" skip="1">Library.Circulation</stat>
</suite>
</statistics>
<errors>
</errors>
</robot>
