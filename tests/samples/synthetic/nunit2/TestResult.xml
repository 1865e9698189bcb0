<?xml version="1.0" encoding="utf-8" standalone="no"?>
<test-results name="Library.Tests.dll" total="3" failures="1" not-run="1" date="2026-12-01" time="09:00:00">
  <test-suite type="Assembly" name="Library.Tests.dll" executed="True" result="Failure" success="False">
    <results>
      <test-suite type="TestFixture" name="LoanTests" executed="True" result="Failure" success="False">
        <categories><category name="loans" /></categories>
        <results>
          <test-case name="Library.Tests.LoanTests.Lends" description="Lends a book" executed="True" success="True" time="0,012" />
          <test-case name="Library.Tests.LoanTests.Fine(60,10.0)" executed="True" result="Failure" success="False" time="0,003">
            <failure>
              <message><![CDATA[  Expected: 10.0
  But was:  15.0]]></message>
              <stack-trace><![CDATA[at Library.Tests.LoanTests.Fine(Int32 days, Decimal fine) in c:\ci\LoanTests.cs:line 30]]></stack-trace>
            </failure>
          </test-case>
          <test-case name="Library.Tests.LoanTests.LendsAnEbook" executed="False">
            <reason><message><![CDATA[e-books are not lent yet]]></message></reason>
          </test-case>
        </results>
      </test-suite>
    </results>
  </test-suite>
</test-results>
