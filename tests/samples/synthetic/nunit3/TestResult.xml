<?xml version="1.0" encoding="utf-8"?>
<test-run id="0" result="Failed" total="4" start-time="2026-12-01 09:00:00Z">
  <test-suite type="Assembly" name="Library.Tests.dll" result="Failed" site="Child">
    <properties><property name="_PID" value="4100" /></properties>
    <failure><message><![CDATA[One or more child tests had errors]]></message></failure>
    <test-suite type="TestFixture" name="SearchTests(&quot;firefox&quot;)" fullname="Library.Tests.SearchTests(&quot;firefox&quot;)" result="Failed" site="TearDown">
      <properties><property name="Author" value="catalogue" /></properties>
      <failure><message><![CDATA[TearDown : System.IO.IOException : The profile is in use.]]></message></failure>
      <test-case name="FindsABook" classname="Library.Tests.SearchTests" result="Passed" start-time="2026-12-01 09:00:01Z" duration="0.412">
        <properties><property name="Category" value="smoke" /></properties>
        <output><![CDATA[searching for Emma]]></output>
      </test-case>
      <test-case name="Suggests" classname="Library.Tests.SearchTests" result="Inconclusive" duration="0.001">
        <reason><message><![CDATA[no suggestions are configured]]></message></reason>
      </test-case>
    </test-suite>
    <test-suite type="TestFixture" name="MemberTests" fullname="Library.Tests.MemberTests" result="Failed" site="SetUp">
      <failure><message><![CDATA[System.InvalidOperationException : Card C-1001 is taken.]]></message></failure>
      <test-case name="IsListed" classname="Library.Tests.MemberTests" result="Failed" label="Error" site="Parent" duration="0.000">
        <failure><message><![CDATA[OneTimeSetUp: System.InvalidOperationException : Card C-1001 is taken.]]></message></failure>
        <attachments><attachment><filePath>C:\ci\shots\members.png</filePath><description>page</description></attachment></attachments>
      </test-case>
    </test-suite>
  </test-suite>
</test-run>
