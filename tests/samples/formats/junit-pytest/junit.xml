<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="2" failures="3" skipped="2" tests="10" time="0.128" timestamp="2027-01-02T18:27:08.517706+00:00" hostname="ci-runner"><testcase classname="" name="test_branches" file="test_branches.py" time="0.000"><error message="collection failure">test_branches.py:3: in &lt;module&gt;
    BRANCHES = os.environ["BRANCH_LIST"].split(",")
               ^^^^^^^^^^^^^^^^^^^^^^^^^
&lt;frozen os&gt;:679: in __getitem__
    ???
E   KeyError: 'BRANCH_LIST'</error></testcase><testcase classname="test_lending" name="test_finds_les_misérables" file="test_lending.py" line="22" time="0.004"><properties><property name="shelf" value="fiction" /></properties><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_lending" name="test_renews_a_loan" file="test_lending.py" line="28" time="0.006"><failure message="assert 500 == 200&#10; +  where 500 = &lt;Response [500]&gt;.status_code">@allure.severity("critical")
    def test_renews_a_loan():
        loan = borrow("9780000000011")
        print("renewing loan", loan["id"])
        with allure.step("Renew the loan"):
            response = requests.post(f"{BASE}/api/loans/{loan['id']}/renew")
            logging.getLogger(__name__).warning("renewal answered %s", response.status_code)
            allure.attach(response.text, "response", allure.attachment_type.JSON)
&gt;           assert response.status_code == 200
E           assert 500 == 200
E            +  where 500 = &lt;Response [500]&gt;.status_code

test_lending.py:37: AssertionError</failure><system-out>--------------------------------- Captured Log ---------------------------------
WARNING  test_lending:test_lending.py:35 renewal answered 500
--------------------------------- Captured Out ---------------------------------
renewing loan 1

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_lending" name="test_loan_names_its_branch" file="test_lending.py" line="39" time="0.002"><failure message="KeyError: 'branch'">def test_loan_names_its_branch():
&gt;       assert borrow("9780000000011")["branch"] == "central"
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
E       KeyError: 'branch'

test_lending.py:41: KeyError</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_lending" name="test_fine[4-100]" file="test_lending.py" line="43" time="0.002"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_lending" name="test_fine[60-1000]" file="test_lending.py" line="43" time="0.001"><failure message="assert 1500 == 1000">days = 60, cents = 1000

    @pytest.mark.parametrize(("days", "cents"), [(4, 100), (60, 1000)])
    def test_fine(days, cents):
&gt;       assert requests.get(f"{BASE}/api/fines/quote?days={days}").json()["cents"] == cents
E       assert 1500 == 1000

test_lending.py:46: AssertionError</failure><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_lending" name="test_sends_a_reminder" file="test_lending.py" line="48" time="0.003"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_lending" name="test_sends_a_reminder" file="test_lending.py" line="48" time="0.002"><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_lending" name="test_new_member_can_borrow" file="test_lending.py" line="54" time="0.001"><error message="failed on setup with &quot;AssertionError: {&quot;error&quot;: &quot;Conflict&quot;, &quot;detail&quot;: &quot;UNIQUE constraint failed: members.card&quot;}&#10;assert 409 == 201&#10; +  where 409 = &lt;Response [409]&gt;.status_code&quot;">@pytest.fixture
    def new_member():
        response = requests.post(f"{BASE}/api/members", json={"card": "C-1001", "email": "new@example.org"})
&gt;       assert response.status_code == 201, response.text
E       AssertionError: {"error": "Conflict", "detail": "UNIQUE constraint failed: members.card"}
E       assert 409 == 201
E        +  where 409 = &lt;Response [409]&gt;.status_code

test_lending.py:15: AssertionError</error><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_lending" name="test_lends_an_ebook" file="test_lending.py" line="58" time="0.000"><skipped type="pytest.skip" message="e-books are not lent yet">/srv/ci/library/pytest/test_lending.py:59: e-books are not lent yet</skipped><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase><testcase classname="test_lending" name="test_places_a_hold" file="test_lending.py" line="63" time="0.001"><skipped type="pytest.xfail" message="holds are not built yet" /><system-out>--------------------------------- Captured Log ---------------------------------

--------------------------------- Captured Out ---------------------------------

</system-out><system-err>--------------------------------- Captured Err ---------------------------------

</system-err></testcase></testsuite></testsuites>