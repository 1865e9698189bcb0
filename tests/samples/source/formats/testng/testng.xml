<suite name="Library">
  <test name="Lending"><classes><class name="org.example.library.LendingTest"/></classes></test>
  <test name="Members"><classes><class name="org.example.library.MemberTest"/></classes></test>
</suite>
