<?xml version="1.0" encoding="utf-8"?>
<assemblies timestamp="12/01/2026 09:00:05">
  <assembly name="Library.Tests.dll" test-framework="xUnit.net 2.9.2" run-date="2026-12-01" run-time="09:00:00" total="3">
    <errors>
      <error type="test-class-cleanup" name="Library.Tests.LoanTests">
        <failure exception-type="System.IO.IOException"><message><![CDATA[System.IO.IOException : The database is locked.]]></message></failure>
      </error>
    </errors>
    <collection name="Test collection for Library.Tests.LoanTests">
      <test name="Library.Tests.LoanTests.Lends" type="Library.Tests.LoanTests" method="Lends" time="0.0120" result="Pass">
        <traits><trait name="Category" value="smoke" /><trait name="Issue" value="https://example.org/issues/7" /></traits>
      </test>
      <test name="Library.Tests.LoanTests.Fine(days: 60)" type="Library.Tests.LoanTests" method="Fine" time="0.0031" result="Fail">
        <output><![CDATA[quoting 60 days]]></output>
        <failure exception-type="Xunit.Sdk.EqualException">
          <message><![CDATA[Assert.Equal() Failure: Values differ
Expected: 1000
Actual:   1500]]></message>
          <stack-trace><![CDATA[   at Library.Tests.LoanTests.Fine(Int32 days) in /ci/LoanTests.cs:line 30]]></stack-trace>
        </failure>
      </test>
      <test name="Lends an e-book" type="Library.Tests.LoanTests" method="LendsAnEbook" time="0" result="Skip">
        <reason><![CDATA[e-books are not lent yet]]></reason>
      </test>
    </collection>
  </assembly>
</assemblies>
