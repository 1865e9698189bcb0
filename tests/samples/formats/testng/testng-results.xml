<?xml version="1.0" encoding="UTF-8"?>
<testng-results total="10" passed="3" failed="3" skipped="4">
  <reporter-output>
    <line>
      <![CDATA[POST /api/loans -> 201 {"id": 1, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-22", "renewals": 0, "state": "open"}]]>
    </line>
    <line>
      <![CDATA[GET /api/fines/quote?days=4 -> 200 {"cents": 100}]]>
    </line>
    <line>
      <![CDATA[GET /api/fines/quote?days=60 -> 200 {"cents": 1500}]]>
    </line>
    <line>
      <![CDATA[POST /api/reminders -> 202 {"id": 1}]]>
    </line>
    <line>
      <![CDATA[GET /api/reminders/1 -> 200 {"state": "queued"}]]>
    </line>
    <line>
      <![CDATA[POST /api/reminders -> 202 {"id": 2}]]>
    </line>
    <line>
      <![CDATA[GET /api/reminders/2 -> 200 {"state": "sent"}]]>
    </line>
    <line>
      <![CDATA[GET /api/books/9780000000011 -> 200 {"isbn": "9780000000011", "title": "Emma", "author": "Austen", "copies": 50}]]>
    </line>
    <line>
      <![CDATA[POST /api/loans/1/renew -> 500 {"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/testng/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/testng/library/api.py\", line 109, in renew\n    if loan[\"renewal_count\"] >= 2:\n       ~~~~^^^^^^^^^^^^^^^^^\nKeyError: 'renewal_count'\n"}]]>
    </line>
    <line>
      <![CDATA[POST /api/members -> 409 {"error": "Conflict", "detail": "UNIQUE constraint failed: members.card"}]]>
    </line>
  </reporter-output>
  <suite started-at="2027-01-02T18:27:11Z" name="Library" finished-at="2027-01-02T18:27:11Z" duration-ms="321">
    <groups>
      <group name="smoke">
        <method signature="LendingTest.lendsABook()[pri:0, instance:org.example.library.LendingTest@6f1fba17]" name="lendsABook" class="org.example.library.LendingTest"/>
      </group> <!-- smoke -->
    </groups>
    <test started-at="2027-01-02T18:27:11Z" name="Lending" finished-at="2027-01-02T18:27:11Z" duration-ms="269">
      <class name="org.example.library.LendingTest">
        <test-method signature="lendsABook()[pri:0, instance:org.example.library.LendingTest@6f1fba17]" started-at="2027-01-02T18:27:11Z" name="lendsABook" description="Lends a book that is on the shelf" finished-at="2027-01-02T18:27:11Z" duration-ms="211" status="PASS">
          <reporter-output>
            <line>
              <![CDATA[POST /api/loans -> 201 {"id": 1, "isbn": "9780000000011", "card": "C-1001", "due": "2026-12-22", "renewals": 0, "state": "open"}]]>
            </line>
          </reporter-output>
        </test-method> <!-- lendsABook -->
        <test-method signature="lendsAnEbook()[pri:0, instance:org.example.library.LendingTest@6f1fba17]" started-at="2027-01-02T18:27:11Z" name="lendsAnEbook" finished-at="2027-01-02T18:27:11Z" duration-ms="0" status="SKIP">
          <exception class="org.testng.SkipException">
            <message>
              <![CDATA[e-books are not lent yet]]>
            </message>
            <full-stacktrace>
              <![CDATA[org.testng.SkipException: e-books are not lent yet
	at org.example.library.LendingTest.lendsAnEbook(LendingTest.java:66)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.testng.internal.MethodInvocationHelper.invokeMethod(MethodInvocationHelper.java:100)
	at org.testng.internal.Invoker.invokeMethod(Invoker.java:646)
	at org.testng.internal.Invoker.invokeTestMethod(Invoker.java:811)
	at org.testng.internal.Invoker.invokeTestMethods(Invoker.java:1129)
	at org.testng.internal.TestMethodWorker.invokeTestMethods(TestMethodWorker.java:129)
	at org.testng.internal.TestMethodWorker.run(TestMethodWorker.java:112)
	at org.testng.TestRunner.privateRun(TestRunner.java:746)
	at org.testng.TestRunner.run(TestRunner.java:600)
	at org.testng.SuiteRunner.runTest(SuiteRunner.java:366)
	at org.testng.SuiteRunner.runSequentially(SuiteRunner.java:361)
	at org.testng.SuiteRunner.privateRun(SuiteRunner.java:319)
	at org.testng.SuiteRunner.run(SuiteRunner.java:268)
	at org.testng.SuiteRunnerWorker.runSuite(SuiteRunnerWorker.java:52)
	at org.testng.SuiteRunnerWorker.run(SuiteRunnerWorker.java:86)
	at org.testng.TestNG.runSuitesSequentially(TestNG.java:1264)
	at org.testng.TestNG.runSuitesLocally(TestNG.java:1189)
	at org.testng.TestNG.runSuites(TestNG.java:1104)
	at org.testng.TestNG.run(TestNG.java:1076)
	at org.testng.TestNG.privateMain(TestNG.java:1405)
	at org.testng.TestNG.main(TestNG.java:1374)
]]>
            </full-stacktrace>
          </exception> <!-- org.testng.SkipException -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- lendsAnEbook -->
        <test-method signature="quotesAFine(int, int)[pri:0, instance:org.example.library.LendingTest@6f1fba17]" started-at="2027-01-02T18:27:11Z" name="quotesAFine" data-provider="fines" finished-at="2027-01-02T18:27:11Z" duration-ms="6" status="PASS">
          <params>
            <param index="0">
              <value>
                <![CDATA[4]]>
              </value>
            </param>
            <param index="1">
              <value>
                <![CDATA[100]]>
              </value>
            </param>
          </params>
          <reporter-output>
            <line>
              <![CDATA[GET /api/fines/quote?days=4 -> 200 {"cents": 100}]]>
            </line>
          </reporter-output>
        </test-method> <!-- quotesAFine -->
        <test-method signature="quotesAFine(int, int)[pri:0, instance:org.example.library.LendingTest@6f1fba17]" started-at="2027-01-02T18:27:11Z" name="quotesAFine" data-provider="fines" finished-at="2027-01-02T18:27:11Z" duration-ms="5" status="FAIL">
          <params>
            <param index="0">
              <value>
                <![CDATA[60]]>
              </value>
            </param>
            <param index="1">
              <value>
                <![CDATA[1000]]>
              </value>
            </param>
          </params>
          <exception class="java.lang.AssertionError">
            <message>
              <![CDATA[expected [{"cents": 1000}] but found [{"cents": 1500}]]]>
            </message>
            <full-stacktrace>
              <![CDATA[java.lang.AssertionError: expected [{"cents": 1000}] but found [{"cents": 1500}]
	at org.testng.Assert.fail(Assert.java:94)
	at org.testng.Assert.failNotEquals(Assert.java:513)
	at org.testng.Assert.assertEqualsImpl(Assert.java:135)
	at org.testng.Assert.assertEquals(Assert.java:116)
	at org.testng.Assert.assertEquals(Assert.java:190)
	at org.testng.Assert.assertEquals(Assert.java:200)
	at org.example.library.LendingTest.quotesAFine(LendingTest.java:55)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.testng.internal.MethodInvocationHelper.invokeMethod(MethodInvocationHelper.java:100)
	at org.testng.internal.Invoker.invokeMethod(Invoker.java:646)
	at org.testng.internal.Invoker.invokeTestMethod(Invoker.java:811)
	at org.testng.internal.Invoker.invokeTestMethods(Invoker.java:1129)
	at org.testng.internal.TestMethodWorker.invokeTestMethods(TestMethodWorker.java:129)
	at org.testng.internal.TestMethodWorker.run(TestMethodWorker.java:112)
	at org.testng.TestRunner.privateRun(TestRunner.java:746)
	at org.testng.TestRunner.run(TestRunner.java:600)
	at org.testng.SuiteRunner.runTest(SuiteRunner.java:366)
	at org.testng.SuiteRunner.runSequentially(SuiteRunner.java:361)
	at org.testng.SuiteRunner.privateRun(SuiteRunner.java:319)
	at org.testng.SuiteRunner.run(SuiteRunner.java:268)
	at org.testng.SuiteRunnerWorker.runSuite(SuiteRunnerWorker.java:52)
	at org.testng.SuiteRunnerWorker.run(SuiteRunnerWorker.java:86)
	at org.testng.TestNG.runSuitesSequentially(TestNG.java:1264)
	at org.testng.TestNG.runSuitesLocally(TestNG.java:1189)
	at org.testng.TestNG.runSuites(TestNG.java:1104)
	at org.testng.TestNG.run(TestNG.java:1076)
	at org.testng.TestNG.privateMain(TestNG.java:1405)
	at org.testng.TestNG.main(TestNG.java:1374)
]]>
            </full-stacktrace>
          </exception> <!-- java.lang.AssertionError -->
          <reporter-output>
            <line>
              <![CDATA[GET /api/fines/quote?days=60 -> 200 {"cents": 1500}]]>
            </line>
          </reporter-output>
        </test-method> <!-- quotesAFine -->
        <test-method signature="sendsAReminder()[pri:0, instance:org.example.library.LendingTest@6f1fba17]" started-at="2027-01-02T18:27:11Z" name="sendsAReminder" finished-at="2027-01-02T18:27:11Z" duration-ms="17" status="SKIP">
          <exception class="java.lang.AssertionError">
            <message>
              <![CDATA[expected [{"state": "sent"}] but found [{"state": "queued"}]]]>
            </message>
            <full-stacktrace>
              <![CDATA[java.lang.AssertionError: expected [{"state": "sent"}] but found [{"state": "queued"}]
	at org.testng.Assert.fail(Assert.java:94)
	at org.testng.Assert.failNotEquals(Assert.java:513)
	at org.testng.Assert.assertEqualsImpl(Assert.java:135)
	at org.testng.Assert.assertEquals(Assert.java:116)
	at org.testng.Assert.assertEquals(Assert.java:190)
	at org.testng.Assert.assertEquals(Assert.java:200)
	at org.example.library.LendingTest.sendsAReminder(LendingTest.java:61)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.testng.internal.MethodInvocationHelper.invokeMethod(MethodInvocationHelper.java:100)
	at org.testng.internal.Invoker.invokeMethod(Invoker.java:646)
	at org.testng.internal.Invoker.invokeTestMethod(Invoker.java:811)
	at org.testng.internal.Invoker.invokeTestMethods(Invoker.java:1129)
	at org.testng.internal.TestMethodWorker.invokeTestMethods(TestMethodWorker.java:129)
	at org.testng.internal.TestMethodWorker.run(TestMethodWorker.java:112)
	at org.testng.TestRunner.privateRun(TestRunner.java:746)
	at org.testng.TestRunner.run(TestRunner.java:600)
	at org.testng.SuiteRunner.runTest(SuiteRunner.java:366)
	at org.testng.SuiteRunner.runSequentially(SuiteRunner.java:361)
	at org.testng.SuiteRunner.privateRun(SuiteRunner.java:319)
	at org.testng.SuiteRunner.run(SuiteRunner.java:268)
	at org.testng.SuiteRunnerWorker.runSuite(SuiteRunnerWorker.java:52)
	at org.testng.SuiteRunnerWorker.run(SuiteRunnerWorker.java:86)
	at org.testng.TestNG.runSuitesSequentially(TestNG.java:1264)
	at org.testng.TestNG.runSuitesLocally(TestNG.java:1189)
	at org.testng.TestNG.runSuites(TestNG.java:1104)
	at org.testng.TestNG.run(TestNG.java:1076)
	at org.testng.TestNG.privateMain(TestNG.java:1405)
	at org.testng.TestNG.main(TestNG.java:1374)
]]>
            </full-stacktrace>
          </exception> <!-- java.lang.AssertionError -->
          <reporter-output>
            <line>
              <![CDATA[POST /api/reminders -> 202 {"id": 1}]]>
            </line>
            <line>
              <![CDATA[GET /api/reminders/1 -> 200 {"state": "queued"}]]>
            </line>
          </reporter-output>
        </test-method> <!-- sendsAReminder -->
        <test-method signature="sendsAReminder()[pri:0, instance:org.example.library.LendingTest@6f1fba17]" started-at="2027-01-02T18:27:11Z" name="sendsAReminder" finished-at="2027-01-02T18:27:11Z" duration-ms="12" status="PASS">
          <reporter-output>
            <line>
              <![CDATA[POST /api/reminders -> 202 {"id": 2}]]>
            </line>
            <line>
              <![CDATA[GET /api/reminders/2 -> 200 {"state": "sent"}]]>
            </line>
          </reporter-output>
        </test-method> <!-- sendsAReminder -->
        <test-method signature="bookHasAnEtag()[pri:0, instance:org.example.library.LendingTest@6f1fba17]" started-at="2027-01-02T18:27:11Z" name="bookHasAnEtag" finished-at="2027-01-02T18:27:11Z" duration-ms="3" status="FAIL">
          <exception class="java.lang.NullPointerException">
            <message>
              <![CDATA[Cannot invoke "String.length()" because "<local1>" is null]]>
            </message>
            <full-stacktrace>
              <![CDATA[java.lang.NullPointerException: Cannot invoke "String.length()" because "<local1>" is null
	at org.example.library.LendingTest.bookHasAnEtag(LendingTest.java:45)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.testng.internal.MethodInvocationHelper.invokeMethod(MethodInvocationHelper.java:100)
	at org.testng.internal.Invoker.invokeMethod(Invoker.java:646)
	at org.testng.internal.Invoker.invokeTestMethod(Invoker.java:811)
	at org.testng.internal.Invoker.invokeTestMethods(Invoker.java:1129)
	at org.testng.internal.TestMethodWorker.invokeTestMethods(TestMethodWorker.java:129)
	at org.testng.internal.TestMethodWorker.run(TestMethodWorker.java:112)
	at org.testng.TestRunner.privateRun(TestRunner.java:746)
	at org.testng.TestRunner.run(TestRunner.java:600)
	at org.testng.SuiteRunner.runTest(SuiteRunner.java:366)
	at org.testng.SuiteRunner.runSequentially(SuiteRunner.java:361)
	at org.testng.SuiteRunner.privateRun(SuiteRunner.java:319)
	at org.testng.SuiteRunner.run(SuiteRunner.java:268)
	at org.testng.SuiteRunnerWorker.runSuite(SuiteRunnerWorker.java:52)
	at org.testng.SuiteRunnerWorker.run(SuiteRunnerWorker.java:86)
	at org.testng.TestNG.runSuitesSequentially(TestNG.java:1264)
	at org.testng.TestNG.runSuitesLocally(TestNG.java:1189)
	at org.testng.TestNG.runSuites(TestNG.java:1104)
	at org.testng.TestNG.run(TestNG.java:1076)
	at org.testng.TestNG.privateMain(TestNG.java:1405)
	at org.testng.TestNG.main(TestNG.java:1374)
]]>
            </full-stacktrace>
          </exception> <!-- java.lang.NullPointerException -->
          <reporter-output>
            <line>
              <![CDATA[GET /api/books/9780000000011 -> 200 {"isbn": "9780000000011", "title": "Emma", "author": "Austen", "copies": 50}]]>
            </line>
          </reporter-output>
        </test-method> <!-- bookHasAnEtag -->
        <test-method signature="renewsALoan()[pri:0, instance:org.example.library.LendingTest@6f1fba17]" started-at="2027-01-02T18:27:11Z" name="renewsALoan" finished-at="2027-01-02T18:27:11Z" depends-on-methods="org.example.library.LendingTest.lendsABook" duration-ms="5" status="FAIL">
          <exception class="java.lang.AssertionError">
            <message>
              <![CDATA[status expected [200] but found [500]]]>
            </message>
            <full-stacktrace>
              <![CDATA[java.lang.AssertionError: status expected [200] but found [500]
	at org.testng.Assert.fail(Assert.java:94)
	at org.testng.Assert.failNotEquals(Assert.java:513)
	at org.testng.Assert.assertEqualsImpl(Assert.java:135)
	at org.testng.Assert.assertEquals(Assert.java:116)
	at org.testng.Assert.assertEquals(Assert.java:389)
	at org.example.library.LendingTest.renewsALoan(LendingTest.java:34)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.testng.internal.MethodInvocationHelper.invokeMethod(MethodInvocationHelper.java:100)
	at org.testng.internal.Invoker.invokeMethod(Invoker.java:646)
	at org.testng.internal.Invoker.invokeTestMethod(Invoker.java:811)
	at org.testng.internal.Invoker.invokeTestMethods(Invoker.java:1129)
	at org.testng.internal.TestMethodWorker.invokeTestMethods(TestMethodWorker.java:129)
	at org.testng.internal.TestMethodWorker.run(TestMethodWorker.java:112)
	at org.testng.TestRunner.privateRun(TestRunner.java:746)
	at org.testng.TestRunner.run(TestRunner.java:600)
	at org.testng.SuiteRunner.runTest(SuiteRunner.java:366)
	at org.testng.SuiteRunner.runSequentially(SuiteRunner.java:361)
	at org.testng.SuiteRunner.privateRun(SuiteRunner.java:319)
	at org.testng.SuiteRunner.run(SuiteRunner.java:268)
	at org.testng.SuiteRunnerWorker.runSuite(SuiteRunnerWorker.java:52)
	at org.testng.SuiteRunnerWorker.run(SuiteRunnerWorker.java:86)
	at org.testng.TestNG.runSuitesSequentially(TestNG.java:1264)
	at org.testng.TestNG.runSuitesLocally(TestNG.java:1189)
	at org.testng.TestNG.runSuites(TestNG.java:1104)
	at org.testng.TestNG.run(TestNG.java:1076)
	at org.testng.TestNG.privateMain(TestNG.java:1405)
	at org.testng.TestNG.main(TestNG.java:1374)
]]>
            </full-stacktrace>
          </exception> <!-- java.lang.AssertionError -->
          <reporter-output>
            <line>
              <![CDATA[POST /api/loans/1/renew -> 500 {"error": "Internal Server Error", "trace": "Traceback (most recent call last):\n  File \"/srv/ci/library/testng/library/__main__.py\", line 49, in dispatch\n    return handler(data, *match.groups())\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/srv/ci/library/testng/library/api.py\", line 109, in renew\n    if loan[\"renewal_count\"] >= 2:\n       ~~~~^^^^^^^^^^^^^^^^^\nKeyError: 'renewal_count'\n"}]]>
            </line>
          </reporter-output>
        </test-method> <!-- renewsALoan -->
        <test-method signature="renewsTwice()[pri:0, instance:org.example.library.LendingTest@6f1fba17]" started-at="2027-01-02T18:27:11Z" name="renewsTwice" finished-at="2027-01-02T18:27:11Z" depends-on-methods="org.example.library.LendingTest.renewsALoan" duration-ms="0" status="SKIP">
          <exception class="java.lang.Throwable">
            <message>
              <![CDATA[Method LendingTest.renewsTwice()[pri:0, instance:org.example.library.LendingTest@6f1fba17] depends on not successfully finished methods]]>
            </message>
            <full-stacktrace>
              <![CDATA[java.lang.Throwable: Method LendingTest.renewsTwice()[pri:0, instance:org.example.library.LendingTest@6f1fba17] depends on not successfully finished methods
	at org.testng.internal.Invoker.invokeTestMethods(Invoker.java:1028)
	at org.testng.internal.TestMethodWorker.invokeTestMethods(TestMethodWorker.java:129)
	at org.testng.internal.TestMethodWorker.run(TestMethodWorker.java:112)
	at org.testng.TestRunner.privateRun(TestRunner.java:746)
	at org.testng.TestRunner.run(TestRunner.java:600)
	at org.testng.SuiteRunner.runTest(SuiteRunner.java:366)
	at org.testng.SuiteRunner.runSequentially(SuiteRunner.java:361)
	at org.testng.SuiteRunner.privateRun(SuiteRunner.java:319)
	at org.testng.SuiteRunner.run(SuiteRunner.java:268)
	at org.testng.SuiteRunnerWorker.runSuite(SuiteRunnerWorker.java:52)
	at org.testng.SuiteRunnerWorker.run(SuiteRunnerWorker.java:86)
	at org.testng.TestNG.runSuitesSequentially(TestNG.java:1264)
	at org.testng.TestNG.runSuitesLocally(TestNG.java:1189)
	at org.testng.TestNG.runSuites(TestNG.java:1104)
	at org.testng.TestNG.run(TestNG.java:1076)
	at org.testng.TestNG.privateMain(TestNG.java:1405)
	at org.testng.TestNG.main(TestNG.java:1374)
]]>
            </full-stacktrace>
          </exception> <!-- java.lang.Throwable -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- renewsTwice -->
      </class> <!-- org.example.library.LendingTest -->
    </test> <!-- Lending -->
    <test started-at="2027-01-02T18:27:11Z" name="Members" finished-at="2027-01-02T18:27:11Z" duration-ms="7">
      <class name="org.example.library.MemberTest">
        <test-method is-config="true" signature="enrol()[pri:0, instance:org.example.library.MemberTest@6321e813]" started-at="2027-01-02T18:27:11Z" name="enrol" finished-at="2027-01-02T18:27:11Z" duration-ms="0" status="FAIL">
          <exception class="java.lang.AssertionError">
            <message>
              <![CDATA[{"error": "Conflict", "detail": "UNIQUE constraint failed: members.card"} expected [201] but found [409]]]>
            </message>
            <full-stacktrace>
              <![CDATA[java.lang.AssertionError: {"error": "Conflict", "detail": "UNIQUE constraint failed: members.card"} expected [201] but found [409]
	at org.testng.Assert.fail(Assert.java:94)
	at org.testng.Assert.failNotEquals(Assert.java:513)
	at org.testng.Assert.assertEqualsImpl(Assert.java:135)
	at org.testng.Assert.assertEquals(Assert.java:116)
	at org.testng.Assert.assertEquals(Assert.java:389)
	at org.example.library.MemberTest.enrol(MemberTest.java:12)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.testng.internal.MethodInvocationHelper.invokeMethod(MethodInvocationHelper.java:100)
	at org.testng.internal.Invoker.invokeConfigurationMethod(Invoker.java:515)
	at org.testng.internal.Invoker.invokeConfigurations(Invoker.java:216)
	at org.testng.internal.Invoker.invokeConfigurations(Invoker.java:143)
	at org.testng.internal.TestMethodWorker.invokeBeforeClassMethods(TestMethodWorker.java:169)
	at org.testng.internal.TestMethodWorker.run(TestMethodWorker.java:108)
	at org.testng.TestRunner.privateRun(TestRunner.java:746)
	at org.testng.TestRunner.run(TestRunner.java:600)
	at org.testng.SuiteRunner.runTest(SuiteRunner.java:366)
	at org.testng.SuiteRunner.runSequentially(SuiteRunner.java:361)
	at org.testng.SuiteRunner.privateRun(SuiteRunner.java:319)
	at org.testng.SuiteRunner.run(SuiteRunner.java:268)
	at org.testng.SuiteRunnerWorker.runSuite(SuiteRunnerWorker.java:52)
	at org.testng.SuiteRunnerWorker.run(SuiteRunnerWorker.java:86)
	at org.testng.TestNG.runSuitesSequentially(TestNG.java:1264)
	at org.testng.TestNG.runSuitesLocally(TestNG.java:1189)
	at org.testng.TestNG.runSuites(TestNG.java:1104)
	at org.testng.TestNG.run(TestNG.java:1076)
	at org.testng.TestNG.privateMain(TestNG.java:1405)
	at org.testng.TestNG.main(TestNG.java:1374)
]]>
            </full-stacktrace>
          </exception> <!-- java.lang.AssertionError -->
          <reporter-output>
            <line>
              <![CDATA[POST /api/members -> 409 {"error": "Conflict", "detail": "UNIQUE constraint failed: members.card"}]]>
            </line>
          </reporter-output>
        </test-method> <!-- enrol -->
        <test-method signature="showsTheMember()[pri:0, instance:org.example.library.MemberTest@6321e813]" started-at="2027-01-02T18:27:11Z" name="showsTheMember" finished-at="2027-01-02T18:27:11Z" duration-ms="0" status="SKIP">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- showsTheMember -->
      </class> <!-- org.example.library.MemberTest -->
    </test> <!-- Members -->
  </suite> <!-- Library -->
</testng-results>
