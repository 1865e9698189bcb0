<ns2:test-suite xmlns:ns2="urn:model.allure.qatools.yandex.ru" start="1796115600000" stop="1796115601000">
  <name>org.example.LoanTest</name>
  <test-cases>
    <test-case start="1796115600000" stop="1796115600012" status="passed">
      <name>lends</name>
      <labels><label name="feature" value="Lending"/></labels>
    </test-case>
    <test-case start="1796115600100" stop="1796115600400" status="broken">
      <name>renews</name>
      <failure><message>IllegalStateException: no due date</message><stack-trace>at org.example.Loans.renew(Loans.java:40)</stack-trace></failure>
      <steps><step start="1796115600100" stop="1796115600300" status="broken"><name>renew</name><title>Renew the loan</title></step></steps>
      <parameters><parameter name="days" value="14" kind="argument"/></parameters>
    </test-case>
  </test-cases>
</ns2:test-suite>
