<?xml version="1.0" encoding="UTF-8"?>
<robot generator="Robot 7.5.1 (Python 3.11.7 on linux)" generated="2027-01-02T18:27:21.224113" rpa="false" schemaversion="5">
<suite id="s1" name="Library">
<suite id="s1-s1" name="Branches" source="/srv/ci/library/robot/branches.robot">
<kw name="GET" owner="RequestsLibrary" type="SETUP">
<msg time="2027-01-02T18:27:21.299100" level="INFO">GET Request : url=http://127.0.0.1:18400/api/branches 
 path_url=/api/branches 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:21.299241" level="INFO">GET Response : url=http://127.0.0.1:18400/api/branches 
 status=404, reason=Not Found 
 headers={'Content-Type': 'application/json', 'Content-Length': '66', 'Connection': 'close'} 
 body={"error": "Not Found", "detail": "no route for GET /api/branches"} 
 </msg>
<msg time="2027-01-02T18:27:21.299381" level="FAIL">HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18400/api/branches</msg>
<arg>%{BASE_URL}/api/branches</arg>
<doc>Sends a GET request.</doc>
<status status="FAIL" start="2027-01-02T18:27:21.294815" elapsed="0.005409">HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18400/api/branches</status>
</kw>
<test id="s1-s1-t1" name="Shows The Central Branch" line="6">
<status status="FAIL" start="2027-01-02T18:27:21.300381" elapsed="0.000344">Parent suite setup failed:
HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18400/api/branches</status>
</test>
<status status="FAIL" start="2027-01-02T18:27:21.245947" elapsed="0.055057">Suite setup failed:
HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18400/api/branches</status>
</suite>
<suite id="s1-s2" name="Catalogue" source="/srv/ci/library/robot/catalogue.robot">
<test id="s1-s2-t1" name="Finds Les Misérables" line="6">
<kw name="GET" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:21.305251" level="INFO">GET Request : url=http://127.0.0.1:18400/api/books/9780000000059 
 path_url=/api/books/9780000000059 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:21.305316" level="INFO">GET Response : url=http://127.0.0.1:18400/api/books/9780000000059 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '88', 'Connection': 'close'} 
 body={"isbn": "9780000000059", "title": "Les Mis\u00e9rables", "author": "Hugo", "copies": 1} 
 </msg>
<arg>%{BASE_URL}/api/books/9780000000059</arg>
<doc>Sends a GET request.</doc>
<status status="PASS" start="2027-01-02T18:27:21.302549" elapsed="0.002863"/>
</kw>
<status status="PASS" start="2027-01-02T18:27:21.302283" elapsed="0.003232"/>
</test>
<kw name="DELETE" owner="RequestsLibrary" type="TEARDOWN">
<msg time="2027-01-02T18:27:21.307346" level="INFO">DELETE Request : url=http://127.0.0.1:18400/api/books/9780000000073 
 path_url=/api/books/9780000000073 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '0'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:21.307386" level="INFO">DELETE Response : url=http://127.0.0.1:18400/api/books/9780000000073 
 status=404, reason=Not Found 
 headers={'Content-Type': 'application/json', 'Content-Length': '64', 'Connection': 'close'} 
 body={"error": "Not Found", "detail": "book 9780000000073 not found"} 
 </msg>
<msg time="2027-01-02T18:27:21.307505" level="FAIL">HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18400/api/books/9780000000073</msg>
<arg>%{BASE_URL}/api/books/9780000000073</arg>
<doc>Sends a DELETE request.</doc>
<status status="FAIL" start="2027-01-02T18:27:21.305773" elapsed="0.002074">HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18400/api/books/9780000000073</status>
</kw>
<status status="FAIL" start="2027-01-02T18:27:21.301217" elapsed="0.006688">Suite teardown failed:
HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:18400/api/books/9780000000073</status>
</suite>
<suite id="s1-s3" name="Lending" source="/srv/ci/library/robot/lending.robot">
<test id="s1-s3-t1" name="Lends A Book" line="6">
<kw name="Borrow Emma">
<kw name="POST" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:21.311825" level="INFO">POST Request : url=http://127.0.0.1:18400/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:21.311869" level="INFO">POST Response : url=http://127.0.0.1:18400/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 1, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-22", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:21.311956" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>%{BASE_URL}/api/loans</arg>
<arg>json=${{{'isbn': '9780000000011', 'card': 'C-1001'}}}</arg>
<doc>Sends a POST request.</doc>
<status status="PASS" start="2027-01-02T18:27:21.309552" elapsed="0.002418"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:21.312017" elapsed="0.000043"/>
</return>
<status status="PASS" start="2027-01-02T18:27:21.309373" elapsed="0.002829"/>
</kw>
<doc>A book on the shelf can be borrowed.</doc>
<tag>smoke</tag>
<status status="PASS" start="2027-01-02T18:27:21.309054" elapsed="0.003208"/>
</test>
<test id="s1-s3-t2" name="Renews A Loan" line="11">
<kw name="Borrow Emma">
<kw name="POST" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:21.314422" level="INFO">POST Request : url=http://127.0.0.1:18400/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:21.314457" level="INFO">POST Response : url=http://127.0.0.1:18400/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 2, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-22", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:21.314525" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>%{BASE_URL}/api/loans</arg>
<arg>json=${{{'isbn': '9780000000011', 'card': 'C-1001'}}}</arg>
<doc>Sends a POST request.</doc>
<status status="PASS" start="2027-01-02T18:27:21.312746" elapsed="0.001836"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:21.314658" elapsed="0.000052"/>
</return>
<msg time="2027-01-02T18:27:21.314850" level="INFO">${loan} = {'id': 2, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-22', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:21.312592" elapsed="0.002273"/>
</kw>
<kw name="POST" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:21.319780" level="INFO">POST Request : url=http://127.0.0.1:18400/api/loans/2/renew 
 path_url=/api/loans/2/renew 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '0'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:21.319843" level="INFO">POST Response : url=http://127.0.0.1:18400/api/loans/2/renew 
 status=500, reason=Internal Server Error 
 headers={'Content-Type': 'application/json', 'Content-Length': '409', 'Connection': 'close'} 
 body={"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/robot/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/robot/library/api.py\", line 109, in renew\n    if loan[\"renewal_count\"] &gt;= 2:\n       ~~~~^^^^^^^^^^^^^^^^^\nKeyError: 'renewal_count'\n"} 
 </msg>
<msg time="2027-01-02T18:27:21.320058" level="FAIL">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18400/api/loans/2/renew</msg>
<arg>%{BASE_URL}/api/loans/${loan}[id]/renew</arg>
<doc>Sends a POST request.</doc>
<status status="FAIL" start="2027-01-02T18:27:21.314946" elapsed="0.005398">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18400/api/loans/2/renew</status>
</kw>
<status status="FAIL" start="2027-01-02T18:27:21.312373" elapsed="0.008125">HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:18400/api/loans/2/renew</status>
</test>
<test id="s1-s3-t3" name="Names The Branch" line="15">
<kw name="Borrow Emma">
<kw name="POST" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:21.323041" level="INFO">POST Request : url=http://127.0.0.1:18400/api/loans 
 path_url=/api/loans 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '43', 'Content-Type': 'application/json'} 
 body=b'{"isbn": "9780000000011", "card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:21.323080" level="INFO">POST Response : url=http://127.0.0.1:18400/api/loans 
 status=201, reason=Created 
 headers={'Content-Type': 'application/json', 'Content-Length': '105', 'Connection': 'close'} 
 body={"id": 3, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-22", "renewals": 0, "state": "open"} 
 </msg>
<msg time="2027-01-02T18:27:21.323160" level="INFO">${response} = &lt;Response [201]&gt;</msg>
<var>${response}</var>
<arg>%{BASE_URL}/api/loans</arg>
<arg>json=${{{'isbn': '9780000000011', 'card': 'C-1001'}}}</arg>
<doc>Sends a POST request.</doc>
<status status="PASS" start="2027-01-02T18:27:21.321117" elapsed="0.002055"/>
</kw>
<return>
<value>${response.json()}</value>
<status status="PASS" start="2027-01-02T18:27:21.323217" elapsed="0.000038"/>
</return>
<msg time="2027-01-02T18:27:21.323405" level="INFO">${loan} = {'id': 3, 'isbn': '9780000000011', 'card': 'C-1001', 'due': '2026-12-22', 'renewals': 0, 'state': 'open'}</msg>
<var>${loan}</var>
<status status="PASS" start="2027-01-02T18:27:21.320939" elapsed="0.002478"/>
</kw>
<if>
<branch type="IF" condition="$loan['state'] == 'open'">
<kw name="Should Be Equal" owner="BuiltIn">
<msg time="2027-01-02T18:27:21.326744" level="FAIL">Dictionary '${loan}' has no key 'branch'.</msg>
<arg>${loan}[branch]</arg>
<arg>central</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="FAIL" start="2027-01-02T18:27:21.326492" elapsed="0.000279">Dictionary '${loan}' has no key 'branch'.</status>
</kw>
<status status="FAIL" start="2027-01-02T18:27:21.323488" elapsed="0.003340">Dictionary '${loan}' has no key 'branch'.</status>
</branch>
<status status="FAIL" start="2027-01-02T18:27:21.323468" elapsed="0.003382">Dictionary '${loan}' has no key 'branch'.</status>
</if>
<status status="FAIL" start="2027-01-02T18:27:21.320630" elapsed="0.006336">Dictionary '${loan}' has no key 'branch'.</status>
</test>
<test id="s1-s3-t4" name="Quotes Fines" line="21">
<kw name="Fine Should Be">
<kw name="GET" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:21.329682" level="INFO">GET Request : url=http://127.0.0.1:18400/api/fines/quote?days=4 
 path_url=/api/fines/quote?days=4 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:21.329743" level="INFO">GET Response : url=http://127.0.0.1:18400/api/fines/quote?days=4 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '14', 'Connection': 'close'} 
 body={"cents": 100} 
 </msg>
<msg time="2027-01-02T18:27:21.329870" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>%{BASE_URL}/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<doc>Sends a GET request.</doc>
<status status="PASS" start="2027-01-02T18:27:21.327541" elapsed="0.002344"/>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<msg time="2027-01-02T18:27:21.330536" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<arg>${response.json()}[cents]</arg>
<arg>${cents}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="PASS" start="2027-01-02T18:27:21.329997" elapsed="0.000616"/>
</kw>
<arg>4</arg>
<arg>100</arg>
<status status="PASS" start="2027-01-02T18:27:21.327351" elapsed="0.003315"/>
</kw>
<kw name="Fine Should Be">
<kw name="GET" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:21.332387" level="INFO">GET Request : url=http://127.0.0.1:18400/api/fines/quote?days=60 
 path_url=/api/fines/quote?days=60 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:21.332425" level="INFO">GET Response : url=http://127.0.0.1:18400/api/fines/quote?days=60 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '15', 'Connection': 'close'} 
 body={"cents": 1500} 
 </msg>
<msg time="2027-01-02T18:27:21.332495" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>%{BASE_URL}/api/fines/quote</arg>
<arg>params=days=${days}</arg>
<doc>Sends a GET request.</doc>
<status status="PASS" start="2027-01-02T18:27:21.330995" elapsed="0.001513"/>
</kw>
<kw name="Should Be Equal As Integers" owner="BuiltIn">
<msg time="2027-01-02T18:27:21.332862" level="INFO">Argument types are:
&lt;class 'int'&gt;
&lt;class 'str'&gt;</msg>
<msg time="2027-01-02T18:27:21.332953" level="FAIL">1500 != 1000</msg>
<arg>${response.json()}[cents]</arg>
<arg>${cents}</arg>
<doc>Fails if objects are unequal after converting them to integers.</doc>
<status status="FAIL" start="2027-01-02T18:27:21.332581" elapsed="0.000432">1500 != 1000</status>
</kw>
<arg>60</arg>
<arg>1000</arg>
<status status="FAIL" start="2027-01-02T18:27:21.330786" elapsed="0.002307">1500 != 1000</status>
</kw>
<status status="FAIL" start="2027-01-02T18:27:21.327115" elapsed="0.006086">1500 != 1000</status>
</test>
<test id="s1-s3-t5" name="Sends A Reminder" line="26">
<kw name="Wait Until Keyword Succeeds" owner="BuiltIn">
<kw name="Reminder Should Be Sent">
<kw name="POST" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:21.336040" level="INFO">POST Request : url=http://127.0.0.1:18400/api/reminders 
 path_url=/api/reminders 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '18', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:21.336081" level="INFO">POST Response : url=http://127.0.0.1:18400/api/reminders 
 status=202, reason=Accepted 
 headers={'Content-Type': 'application/json', 'Content-Length': '9', 'Connection': 'close'} 
 body={"id": 1} 
 </msg>
<msg time="2027-01-02T18:27:21.336171" level="INFO">${queued} = &lt;Response [202]&gt;</msg>
<var>${queued}</var>
<arg>%{BASE_URL}/api/reminders</arg>
<arg>json=${{{'card': 'C-1001'}}}</arg>
<doc>Sends a POST request.</doc>
<status status="PASS" start="2027-01-02T18:27:21.334151" elapsed="0.002034"/>
</kw>
<kw name="GET" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:21.337616" level="INFO">GET Request : url=http://127.0.0.1:18400/api/reminders/1 
 path_url=/api/reminders/1 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:21.337705" level="INFO">GET Response : url=http://127.0.0.1:18400/api/reminders/1 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '19', 'Connection': 'close'} 
 body={"state": "queued"} 
 </msg>
<msg time="2027-01-02T18:27:21.337766" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>%{BASE_URL}/api/reminders/${queued.json()}[id]</arg>
<doc>Sends a GET request.</doc>
<status status="PASS" start="2027-01-02T18:27:21.336274" elapsed="0.001505"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<msg time="2027-01-02T18:27:21.338305" level="FAIL">queued != sent</msg>
<arg>${response.json()}[state]</arg>
<arg>sent</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="FAIL" start="2027-01-02T18:27:21.337873" elapsed="0.000501">queued != sent</status>
</kw>
<status status="FAIL" start="2027-01-02T18:27:21.333965" elapsed="0.004514">queued != sent</status>
</kw>
<kw name="Reminder Should Be Sent">
<kw name="POST" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:21.340085" level="INFO">POST Request : url=http://127.0.0.1:18400/api/reminders 
 path_url=/api/reminders 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '18', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001"}' 
 </msg>
<msg time="2027-01-02T18:27:21.340117" level="INFO">POST Response : url=http://127.0.0.1:18400/api/reminders 
 status=202, reason=Accepted 
 headers={'Content-Type': 'application/json', 'Content-Length': '9', 'Connection': 'close'} 
 body={"id": 2} 
 </msg>
<msg time="2027-01-02T18:27:21.340172" level="INFO">${queued} = &lt;Response [202]&gt;</msg>
<var>${queued}</var>
<arg>%{BASE_URL}/api/reminders</arg>
<arg>json=${{{'card': 'C-1001'}}}</arg>
<doc>Sends a POST request.</doc>
<status status="PASS" start="2027-01-02T18:27:21.338786" elapsed="0.001398"/>
</kw>
<kw name="GET" owner="RequestsLibrary">
<msg time="2027-01-02T18:27:21.341454" level="INFO">GET Request : url=http://127.0.0.1:18400/api/reminders/2 
 path_url=/api/reminders/2 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive'} 
 body=None 
 </msg>
<msg time="2027-01-02T18:27:21.341513" level="INFO">GET Response : url=http://127.0.0.1:18400/api/reminders/2 
 status=200, reason=OK 
 headers={'Content-Type': 'application/json', 'Content-Length': '17', 'Connection': 'close'} 
 body={"state": "sent"} 
 </msg>
<msg time="2027-01-02T18:27:21.341602" level="INFO">${response} = &lt;Response [200]&gt;</msg>
<var>${response}</var>
<arg>%{BASE_URL}/api/reminders/${queued.json()}[id]</arg>
<doc>Sends a GET request.</doc>
<status status="PASS" start="2027-01-02T18:27:21.340267" elapsed="0.001351"/>
</kw>
<kw name="Should Be Equal" owner="BuiltIn">
<arg>${response.json()}[state]</arg>
<arg>sent</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T18:27:21.341759" elapsed="0.000475"/>
</kw>
<status status="PASS" start="2027-01-02T18:27:21.338624" elapsed="0.003675"/>
</kw>
<arg>2x</arg>
<arg>0s</arg>
<arg>Reminder Should Be Sent</arg>
<doc>Runs the specified keyword and retries if it fails.</doc>
<status status="PASS" start="2027-01-02T18:27:21.333564" elapsed="0.008773"/>
</kw>
<status status="PASS" start="2027-01-02T18:27:21.333351" elapsed="0.009096"/>
</test>
<test id="s1-s3-t6" name="New Member Is Listed" line="29">
<kw name="POST" owner="RequestsLibrary" type="SETUP">
<msg time="2027-01-02T18:27:21.344448" level="INFO">POST Request : url=http://127.0.0.1:18400/api/members 
 path_url=/api/members 
 headers={'User-Agent': 'python-requests/2.34.2', 'Accept-Encoding': 'gzip, deflate', 'Accept': '*/*', 'Connection': 'keep-alive', 'Content-Length': '46', 'Content-Type': 'application/json'} 
 body=b'{"card": "C-1001", "email": "new@example.org"}' 
 </msg>
<msg time="2027-01-02T18:27:21.344482" level="INFO">POST Response : url=http://127.0.0.1:18400/api/members 
 status=409, reason=Conflict 
 headers={'Content-Type': 'application/json', 'Content-Length': '73', 'Connection': 'close'} 
 body={"error": "Conflict", "detail": "UNIQUE constraint failed: members.card"} 
 </msg>
<msg time="2027-01-02T18:27:21.344625" level="FAIL">HTTPError: 409 Client Error: Conflict for url: http://127.0.0.1:18400/api/members</msg>
<arg>%{BASE_URL}/api/members</arg>
<arg>json=${{{'card': 'C-1001', 'email': 'new@example.org'}}}</arg>
<doc>Sends a POST request.</doc>
<status status="FAIL" start="2027-01-02T18:27:21.342842" elapsed="0.002120">HTTPError: 409 Client Error: Conflict for url: http://127.0.0.1:18400/api/members</status>
</kw>
<status status="FAIL" start="2027-01-02T18:27:21.342633" elapsed="0.002431">Setup failed:
HTTPError: 409 Client Error: Conflict for url: http://127.0.0.1:18400/api/members</status>
</test>
<test id="s1-s3-t7" name="Lends An E-book" line="33">
<kw name="Skip" owner="BuiltIn">
<msg time="2027-01-02T18:27:21.345811" level="SKIP">e-books are not lent yet</msg>
<arg>e-books are not lent yet</arg>
<doc>Stops the current test or task and sets its status to SKIP.</doc>
<status status="SKIP" start="2027-01-02T18:27:21.345504" elapsed="0.000380">e-books are not lent yet</status>
</kw>
<status status="SKIP" start="2027-01-02T18:27:21.345241" elapsed="0.000760">e-books are not lent yet</status>
</test>
<meta name="Environment">staging</meta>
<status status="FAIL" start="2027-01-02T18:27:21.308182" elapsed="0.038043"/>
</suite>
<status status="FAIL" start="2027-01-02T18:27:21.225237" elapsed="0.121228"/>
</suite>
<statistics>
<total>
<stat pass="2" fail="6" skip="1">All Tests</stat>
</total>
<tag>
<stat pass="1" fail="0" skip="0">smoke</stat>
</tag>
<suite>
<stat name="Library" id="s1" pass="2" fail="6" skip="1">Library</stat>
<stat name="Branches" id="s1-s1" pass="0" fail="1" skip="0">Library.Branches</stat>
<stat name="Catalogue" id="s1-s2" pass="0" fail="1" skip="0">Library.Catalogue</stat>
<stat name="Lending" id="s1-s3" pass="2" fail="4" skip="1">Library.Lending</stat>
</suite>
</statistics>
<errors>
</errors>
</robot>
