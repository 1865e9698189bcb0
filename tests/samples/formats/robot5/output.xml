<?xml version="1.0" encoding="UTF-8"?>
<robot generator="Robot 5.0.1 (Python 3.11.7 on linux)" generated="20270102 18:27:21.555" rpa="false" schemaversion="3">
<suite id="s1" name="Library">
<suite id="s1-s1" name="Branches" source="/srv/ci/library/robot/branches.robot">
<kw name="GET" library="RequestsLibrary" type="SETUP">
<arg>%{BASE_URL}/api/branches</arg>
<doc>Sends a GET request.</doc>
<msg timestamp="20270102 18:27:21.604" level="INFO">GET Request : url=http://127.0.0.1:18400/api/branches 
 path_url=/api/branches 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg timestamp="20270102 18:27:21.604" level="INFO">GET Response : url=http://127.0.0.1:18400/api/branches 
 status=404, reason=Not Found 
 headers={'Content-Type': 'application/json', 'Content-Length': '66', 'Connection': 'close'} 
 body={"error": "Not Found", "detail": "no route for GET /api/branches"} 
 </msg>
<msg timestamp="20270102 18:27:21.604" level="FAIL">HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18400/api/branches</msg>
<status status="FAIL" starttime="20270102 18:27:21.601" endtime="20270102 18:27:21.606"/>
</kw>
<test id="s1-s1-t1" name="Shows The Central Branch" line="6">
<status status="FAIL" starttime="20270102 18:27:21.606" endtime="20270102 18:27:21.606">Parent suite setup failed:
HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18400/api/branches</status>
</test>
<status status="FAIL" starttime="20270102 18:27:21.564" endtime="20270102 18:27:21.606">Suite setup failed:
HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18400/api/branches</status>
</suite>
<suite id="s1-s2" name="Catalogue" source="/srv/ci/library/robot/catalogue.robot">
<test id="s1-s2-t1" name="Finds Les Misérables" line="6">
<kw name="GET" library="RequestsLibrary">
<arg>%{BASE_URL}/api/books/9780000000059</arg>
<doc>Sends a GET request.</doc>
<msg timestamp="20270102 18:27:21.609" level="INFO">GET Request : url=http://127.0.0.1:18400/api/books/9780000000059 
 path_url=/api/books/9780000000059 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg timestamp="20270102 18:27:21.609" level="INFO">GET Response : url=http://127.0.0.1:18400/api/books/9780000000059 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '88', 'Connection': 'close'} 
 body={"isbn": "9780000000059", "title": "Les Mis\u00e9rables", "author": "Hugo", "copies": 1} 
 </msg>
<status status="PASS" starttime="20270102 18:27:21.608" endtime="20270102 18:27:21.610"/>
</kw>
<status status="PASS" starttime="20270102 18:27:21.607" endtime="20270102 18:27:21.610"/>
</test>
<kw name="DELETE" library="RequestsLibrary" type="TEARDOWN">
<arg>%{BASE_URL}/api/books/9780000000073</arg>
<doc>Sends a DELETE request.</doc>
<msg timestamp="20270102 18:27:21.611" level="INFO">DELETE Request : url=http://127.0.0.1:18400/api/books/9780000000073 
 path_url=/api/books/9780000000073 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '0'} 
 body=None 
 </msg>
<msg timestamp="20270102 18:27:21.611" level="INFO">DELETE Response : url=http://127.0.0.1:18400/api/books/9780000000073 
 status=404, reason=Not Found 
 headers={'Content-Type': 'application/json', 'Content-Length': '64', 'Connection': 'close'} 
 body={"error": "Not Found", "detail": "book 9780000000073 not found"} 
 </msg>
<msg timestamp="20270102 18:27:21.611" level="FAIL">HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18400/api/books/9780000000073</msg>
<status status="FAIL" starttime="20270102 18:27:21.610" endtime="20270102 18:27:21.611">HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18400/api/books/9780000000073</status>
</kw>
<status status="FAIL" starttime="20270102 18:27:21.607" endtime="20270102 18:27:21.612">Suite teardown failed:
HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18400/api/books/9780000000073</status>
</suite>
<suite id="s1-s3" name="Lending" source="/srv/ci/library/robot/lending.robot">
<test id="s1-s3-t1" name="Lends A Book" line="6">
<kw name="Borrow Emma">
<kw name="POST" library="RequestsLibrary">
<var>${response}</var>
<arg>%{BASE_URL}/api/loans</arg>
<arg>json=${{{'isbn': '9780000000011', 'card': 'C-1001'}}}</arg>
<doc>Sends a POST request.</doc>
<msg timestamp="20270102 18:27:21.615" level="INFO">POST Request : url=http://127.0.0.1:18400/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg timestamp="20270102 18:27:21.615" level="INFO">POST Response : url=http://127.0.0.1:18400/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 1, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-22", "renewals": 0, "state": "open"} 
 </msg>
<msg timestamp="20270102 18:27:21.615" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<status status="PASS" starttime="20270102 18:27:21.613" endtime="20270102 18:27:21.615"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" starttime="20270102 18:27:21.615" endtime="20270102 18:27:21.615"/>
</return>
<status status="PASS" starttime="20270102 18:27:21.613" endtime="20270102 18:27:21.615"/>
</kw>
<doc>A book on the shelf can be borrowed.</doc>
<tag>smoke</tag>
<status status="PASS" starttime="20270102 18:27:21.613" endtime="20270102 18:27:21.615"/>
</test>
<test id="s1-s3-t2" name="Renews A Loan" line="11">
<kw name="Borrow Emma">
<var>${loan}</var>
<kw name="POST" library="RequestsLibrary">
<var>${response}</var>
<arg>%{BASE_URL}/api/loans</arg>
<arg>json=${{{'isbn': '9780000000011', 'card': 'C-1001'}}}</arg>
<doc>Sends a POST request.</doc>
<msg timestamp="20270102 18:27:21.617" level="INFO">POST Request : url=http://127.0.0.1:18400/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg timestamp="20270102 18:27:21.617" level="INFO">POST Response : url=http://127.0.0.1:18400/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 2, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-22", "renewals": 0, "state": "open"} 
 </msg>
<msg timestamp="20270102 18:27:21.617" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<status status="PASS" starttime="20270102 18:27:21.616" endtime="20270102 18:27:21.617"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" starttime="20270102 18:27:21.617" endtime="20270102 18:27:21.617"/>
</return>
<msg timestamp="20270102 18:27:21.617" level="INFO">${loan} = {'id': 2, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-22', 'renewals': 0, 'state': 'open'}</msg>
<status status="PASS" starttime="20270102 18:27:21.615" endtime="20270102 18:27:21.617"/>
</kw>
<kw name="POST" library="RequestsLibrary">
<arg>%{BASE_URL}/api/loans/${loan}[id]/renew</arg>
<doc>Sends a POST request.</doc>
<msg timestamp="20270102 18:27:21.621" level="INFO">POST Request : url=http://127.0.0.1:18400/api/loans/2/renew 
 path_url=/api/loans/2/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '0'} 
 body=None 
 </msg>
<msg timestamp="20270102 18:27:21.621" level="INFO">POST Response : url=http://127.0.0.1:18400/api/loans/2/renew 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '409', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/robot/library/api.py\", line 109, in renew\n    if loan[\"renewal_count\"] &gt;= 2:\n       ~~~~^^^^^^^^^^^^^^^^^\nKeyError: 'renewal_count'\n"} 
 </msg>
<msg timestamp="20270102 18:27:21.621" level="FAIL">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18400/api/loans/2/renew</msg>
<status status="FAIL" starttime="20270102 18:27:21.618" endtime="20270102 18:27:21.621"/>
</kw>
<status status="FAIL" starttime="20270102 18:27:21.615" endtime="20270102 18:27:21.621">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18400/api/loans/2/renew</status>
</test>
<test id="s1-s3-t3" name="Names The Branch" line="15">
<kw name="Borrow Emma">
<var>${loan}</var>
<kw name="POST" library="RequestsLibrary">
<var>${response}</var>
<arg>%{BASE_URL}/api/loans</arg>
<arg>json=${{{'isbn': '9780000000011', 'card': 'C-1001'}}}</arg>
<doc>Sends a POST request.</doc>
<msg timestamp="20270102 18:27:21.623" level="INFO">POST Request : url=http://127.0.0.1:18400/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg timestamp="20270102 18:27:21.623" level="INFO">POST Response : url=http://127.0.0.1:18400/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 3, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-22", "renewals": 0, "state": "open"} 
 </msg>
<msg timestamp="20270102 18:27:21.623" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<status status="PASS" starttime="20270102 18:27:21.622" endtime="20270102 18:27:21.623"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" starttime="20270102 18:27:21.623" endtime="20270102 18:27:21.623"/>
</return>
<msg timestamp="20270102 18:27:21.623" level="INFO">${loan} = {'id': 3, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-22', 'renewals': 0, 'state': 'open'}</msg>
<status status="PASS" starttime="20270102 18:27:21.622" endtime="20270102 18:27:21.623"/>
</kw>
<if>
<branch type="IF" condition="$loan['state'] == 'open'">
<kw name="Should Be Equal" library="BuiltIn">
<arg>${loan}[branch]</arg>
<arg>central</arg>
<doc>Fails if the given objects are unequal.</doc>
<msg timestamp="20270102 18:27:21.626" level="FAIL">Dictionary '${loan}' has no key 'branch'.</msg>
<status status="FAIL" starttime="20270102 18:27:21.626" endtime="20270102 18:27:21.626"/>
</kw>
<status status="FAIL" starttime="20270102 18:27:21.626" endtime="20270102 18:27:21.626"/>
</branch>
<status status="FAIL" starttime="20270102 18:27:21.624" endtime="20270102 18:27:21.626"/>
</if>
<status status="FAIL" starttime="20270102 18:27:21.621" endtime="20270102 18:27:21.627">Dictionary '${loan}' has no key 'branch'.</status>
</test>
<test id="s1-s3-t4" name="Quotes Fines" line="21">
<kw name="Fine Should Be">
<arg>4</arg>
<arg>100</arg>
<kw name="GET" library="RequestsLibrary">
<var>${response}</var>
<arg>%{BASE_URL}/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<doc>Sends a GET request.</doc>
<msg timestamp="20270102 18:27:21.628" level="INFO">GET Request : url=http://127.0.0.1:18400/api/fines/quote?days=4 
 path_url=/api/fines/quote?days=4 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg timestamp="20270102 18:27:21.628" level="INFO">GET Response : url=http://127.0.0.1:18400/api/fines/quote?days=4 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '14', 'Connection': 'close'} 
 body={"cents": 100} 
 </msg>
<msg timestamp="20270102 18:27:21.629" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<status status="PASS" starttime="20270102 18:27:21.627" endtime="20270102 18:27:21.629"/>
</kw>
<kw name="Should Be Equal As Integers" library="BuiltIn">
<arg>${response.json()}[cents]</arg>
<arg>${cents}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<msg timestamp="20270102 18:27:21.629" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<status status="PASS" starttime="20270102 18:27:21.629" endtime="20270102 18:27:21.629"/>
</kw>
<status status="PASS" starttime="20270102 18:27:21.627" endtime="20270102 18:27:21.629"/>
</kw>
<kw name="Fine Should Be">
<arg>60</arg>
<arg>1000</arg>
<kw name="GET" library="RequestsLibrary">
<var>${response}</var>
<arg>%{BASE_URL}/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<doc>Sends a GET request.</doc>
<msg timestamp="20270102 18:27:21.630" level="INFO">GET Request : url=http://127.0.0.1:18400/api/fines/quote?days=60 
 path_url=/api/fines/quote?days=60 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg timestamp="20270102 18:27:21.630" level="INFO">GET Response : url=http://127.0.0.1:18400/api/fines/quote?days=60 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '15', 'Connection': 'close'} 
 body={"cents": 1500} 
 </msg>
<msg timestamp="20270102 18:27:21.630" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<status status="PASS" starttime="20270102 18:27:21.629" endtime="20270102 18:27:21.630"/>
</kw>
<kw name="Should Be Equal As Integers" library="BuiltIn">
<arg>${response.json()}[cents]</arg>
<arg>${cents}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<msg timestamp="20270102 18:27:21.631" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<msg timestamp="20270102 18:27:21.631" level="FAIL">1500 != 1000</msg>
<status status="FAIL" starttime="20270102 18:27:21.630" endtime="20270102 18:27:21.631"/>
</kw>
<status status="FAIL" starttime="20270102 18:27:21.629" endtime="20270102 18:27:21.631"/>
</kw>
<status status="FAIL" starttime="20270102 18:27:21.627" endtime="20270102 18:27:21.631">1500 != 1000</status>
</test>
<test id="s1-s3-t5" name="Sends A Reminder" line="26">
<kw name="Wait Until Keyword Succeeds" library="BuiltIn">
<arg>2x</arg>
<arg>0s</arg>
<arg>Reminder Should Be Sent</arg>
<doc>Runs the specified keyword and retries if it fails.</doc>
<kw name="Reminder Should Be Sent">
<kw name="POST" library="RequestsLibrary">
<var>${queued}</var>
<arg>%{BASE_URL}/api/reminders</arg>
<arg>json=${{{'card': 'C-1001'}}}</arg>
<doc>Sends a POST request.</doc>
<msg timestamp="20270102 18:27:21.633" level="INFO">POST Request : url=http://127.0.0.1:18400/api/reminders 
 path_url=/api/reminders 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '18', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001"}' 
 </msg>
<msg timestamp="20270102 18:27:21.633" level="INFO">POST Response : url=http://127.0.0.1:18400/api/reminders 
 status=202, reason=Accepted 
 headers={'Content-Type': 'application/json', 'Content-Length': '9', 'Connection': 'close'} 
 body={"id": 1} 
 </msg>
<msg timestamp="20270102 18:27:21.633" level="INFO">${queued} = &lt;Response [202]&gt;</msg>
<status status="PASS" starttime="20270102 18:27:21.632" endtime="20270102 18:27:21.633"/>
</kw>
<kw name="GET" library="RequestsLibrary">
<var>${response}</var>
<arg>%{BASE_URL}/api/reminders/${queued.json()}[id]</arg>
<doc>Sends a GET request.</doc>
<msg timestamp="20270102 18:27:21.634" level="INFO">GET Request : url=http://127.0.0.1:18400/api/reminders/1 
 path_url=/api/reminders/1 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg timestamp="20270102 18:27:21.634" level="INFO">GET Response : url=http://127.0.0.1:18400/api/reminders/1 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '19', 'Connection': 'close'} 
 body={"state": "queued"} 
 </msg>
<msg timestamp="20270102 18:27:21.634" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<status status="PASS" starttime="20270102 18:27:21.633" endtime="20270102 18:27:21.634"/>
</kw>
<kw name="Should Be Equal" library="BuiltIn">
<arg>${response.json()}[state]</arg>
<arg>sent</arg>
<doc>Fails if the given objects are unequal.</doc>
<msg timestamp="20270102 18:27:21.635" level="FAIL">queued != sent</msg>
<status status="FAIL" starttime="20270102 18:27:21.634" endtime="20270102 18:27:21.635"/>
</kw>
<status status="FAIL" starttime="20270102 18:27:21.631" endtime="20270102 18:27:21.635"/>
</kw>
<kw name="Reminder Should Be Sent">
<kw name="POST" library="RequestsLibrary">
<var>${queued}</var>
<arg>%{BASE_URL}/api/reminders</arg>
<arg>json=${{{'card': 'C-1001'}}}</arg>
<doc>Sends a POST request.</doc>
<msg timestamp="20270102 18:27:21.636" level="INFO">POST Request : url=http://127.0.0.1:18400/api/reminders 
 path_url=/api/reminders 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '18', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001"}' 
 </msg>
<msg timestamp="20270102 18:27:21.636" level="INFO">POST Response : url=http://127.0.0.1:18400/api/reminders 
 status=202, reason=Accepted 
 headers={'Content-Type': 'application/json', 'Content-Length': '9', 'Connection': 'close'} 
 body={"id": 2} 
 </msg>
<msg timestamp="20270102 18:27:21.636" level="INFO">${queued} = &lt;Response [202]&gt;</msg>
<status status="PASS" starttime="20270102 18:27:21.635" endtime="20270102 18:27:21.636"/>
</kw>
<kw name="GET" library="RequestsLibrary">
<var>${response}</var>
<arg>%{BASE_URL}/api/reminders/${queued.json()}[id]</arg>
<doc>Sends a GET request.</doc>
<msg timestamp="20270102 18:27:21.638" level="INFO">GET Request : url=http://127.0.0.1:18400/api/reminders/2 
 path_url=/api/reminders/2 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg timestamp="20270102 18:27:21.638" level="INFO">GET Response : url=http://127.0.0.1:18400/api/reminders/2 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '17', 'Connection': 'close'} 
 body={"state": "sent"} 
 </msg>
<msg timestamp="20270102 18:27:21.638" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<status status="PASS" starttime="20270102 18:27:21.636" endtime="20270102 18:27:21.638"/>
</kw>
<kw name="Should Be Equal" library="BuiltIn">
<arg>${response.json()}[state]</arg>
<arg>sent</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" starttime="20270102 18:27:21.638" endtime="20270102 18:27:21.638"/>
</kw>
<status status="PASS" starttime="20270102 18:27:21.635" endtime="20270102 18:27:21.638"/>
</kw>
<status status="PASS" starttime="20270102 18:27:21.631" endtime="20270102 18:27:21.638"/>
</kw>
<status status="PASS" starttime="20270102 18:27:21.631" endtime="20270102 18:27:21.638"/>
</test>
<test id="s1-s3-t6" name="New Member Is Listed" line="29">
<kw name="POST" library="RequestsLibrary" type="SETUP">
<arg>%{BASE_URL}/api/members</arg>
<arg>json=${{{'card': 'C-1001', 'email': 'new@example.org'}}}</arg>
<doc>Sends a POST request.</doc>
<msg timestamp="20270102 18:27:21.639" level="INFO">POST Request : url=http://127.0.0.1:18400/api/members 
 path_url=/api/members 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '46', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001", "email": "new@example.org"}' 
 </msg>
<msg timestamp="20270102 18:27:21.640" level="INFO">POST Response : url=http://127.0.0.1:18400/api/members 
 status=409, reason=Conflict 
 headers={'Content-Type': 'application/json', 'Content-Length': '73', 'Connection': 'close'} 
 body={"error": "Conflict", "detail": "UNIQUE constraint failed: members.card"} 
 </msg>
<msg timestamp="20270102 18:27:21.640" level="FAIL">HTTPError: 409 Client Error: Conflict for url: http://127.0.0.1:18400/api/members</msg>
<status status="FAIL" starttime="20270102 18:27:21.638" endtime="20270102 18:27:21.640"/>
</kw>
<status status="FAIL" starttime="20270102 18:27:21.638" endtime="20270102 18:27:21.640">Setup failed:
HTTPError: 409 Client Error: Conflict for url: http://127.0.0.1:18400/api/members</status>
</test>
<test id="s1-s3-t7" name="Lends An E-book" line="33">
<kw name="Skip" library="BuiltIn">
<arg>e-books are not lent yet</arg>
<doc>Skips the rest of the current test.</doc>
<msg timestamp="20270102 18:27:21.640" level="SKIP">e-books are not lent yet</msg>
<status status="SKIP" starttime="20270102 18:27:21.640" endtime="20270102 18:27:21.640"/>
</kw>
<status status="SKIP" starttime="20270102 18:27:21.640" endtime="20270102 18:27:21.640">e-books are not lent yet</status>
</test>
<meta name="Environment">staging</meta>
<status status="FAIL" starttime="20270102 18:27:21.612" endtime="20270102 18:27:21.641"/>
</suite>
<status status="FAIL" starttime="20270102 18:27:21.556" endtime="20270102 18:27:21.641"/>
</suite>
<statistics>
<total>
<stat pass="2" fail="6" skip="1">All Tests</stat>
</total>
<tag>
<stat pass="1" fail="0" skip="0">smoke</stat>
</tag>
<suite>
<stat pass="2" fail="6" skip="1" id="s1" name="Library">Library</stat>
<stat pass="0" fail="1" skip="0" id="s1-s1" name="Branches">Library.Branches</stat>
<stat pass="0" fail="1" skip="0" id="s1-s2" name="Catalogue">Library.Catalogue</stat>
<stat pass="2" fail="4" skip="1" id="s1-s3" name="Lending">Library.Lending</stat>
</suite>
</statistics>
<errors>
</errors>
</robot>
