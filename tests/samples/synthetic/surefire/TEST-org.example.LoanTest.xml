<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="org.example.LoanTest" time="1,204.5" tests="6" errors="1" skipped="0" failures="1">
  <properties>
    <property name="git.branch" value="main"/>
    <property name="db.password" value="not-for-the-database"/>
  </properties>
  <testcase name="lends" classname="org.example.LoanTest" time="1,200.25"/>
  <testcase name="sendsAReminder" classname="org.example.LoanTest" time="0.02">
    <flakyFailure message="expected: &lt;sent&gt; but was: &lt;queued&gt;" type="org.opentest4j.AssertionFailedError">
      <stackTrace>org.opentest4j.AssertionFailedError: expected: &lt;sent&gt; but was: &lt;queued&gt;
	at org.example.LoanTest.sendsAReminder(LoanTest.java:44)</stackTrace>
      <system-out>reminder 1 is queued</system-out>
    </flakyFailure>
    <flakyError message="Read timed out" type="java.net.SocketTimeoutException"/>
  </testcase>
  <testcase name="renews" classname="org.example.LoanTest" time="0.3">
    <error message="no due date" type="java.lang.IllegalStateException">java.lang.IllegalStateException: no due date
	at org.example.Loans.renew(Loans.java:40)</error>
    <rerunError message="no due date" type="java.lang.IllegalStateException"/>
  </testcase>
  <testcase name="" classname="org.example.LoanTest" time="0.01">
    <error message="port 5432 is in use" type="java.net.BindException"/>
  </testcase>
</testsuite>
