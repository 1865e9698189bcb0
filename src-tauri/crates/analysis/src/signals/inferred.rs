//! Signals that the analysis works out from a failure's parts, the rest of its run and its history.

super::signals! { INFERRED:
    PASSED_ON_RETRY(Context, LikelyFlaky, UNAMBIGUOUS) "It passed on a retry"
        example "The first attempt fails and the second passes.";
    RECOVERED_BEFORE(Context, LikelyFlaky, UNAMBIGUOUS) "The same failure passed on a retry in an earlier run"
        example "Every attempt fails today, but last week the same failure went away on a retry.";
    ALTERNATES(Context, LikelyFlaky, UNAMBIGUOUS) "The same failure comes and goes from run to run"
        example "Fail, pass, fail, pass, fail.";
    CHANGING_FAILURE(Context, LikelyFlaky, CORROBORATING) "It fails in another way each time"
        example "Three runs give three signatures.";
    UNSTEADY_DURATION(Context, LikelyFlaky, CORROBORATING) "Its duration varies twofold or more"
        example "It passes in 1 s in one run and in 3 s in the next.";
    OTHER_ORDER(Context, LikelyFlaky, SUGGESTIVE) "The expected items came in another order"
        example "Expected [a, b] but found [b, a].";
    FIXED_SLEEP(Context, LikelyFlaky, SUGGESTIVE) "The test sleeps for a fixed time before it checks"
        example "The trace shows `time.sleep(1)` above the failing line.";

    LOGIN_OUTAGE(Context, LikelyEnvironmentIssue, UNAMBIGUOUS) "Authentication fails in more than five tests"
        example "Six tests get 401.";
    EARLY_SETUP(Context, LikelyEnvironmentIssue, SUGGESTIVE) "A set-up hook failed before the product was touched"
        example "A `before` hook fails in its first step.";

    TEST_CODE_ERROR(Mistake, LikelyTestScriptIssue, UNAMBIGUOUS) "The test's own code failed"
        example "A fixture builder throws NullPointerException.";
    TEST_ASSUMPTION(Context, LikelyTestScriptIssue, PRIMARY) "The test used a value that was not there"
        example "The test's body raises `KeyError: 'total'`.";
    UNCLEAR_OWNER(Context, LikelyTestScriptIssue, PRIMARY) "Code that may be a helper of the tests failed"
        example "`OrderBuilder.build` throws NullPointerException, and no other code is involved.";
    UNREADABLE_INPUT(Context, LikelyTestScriptIssue, PRIMARY) "The product could not parse a value"
        example "The function that the test calls throws \"Text '31/12/2030' could not be parsed\".";
    REJECTED_INPUT(Mistake, LikelyTestScriptIssue, UNAMBIGUOUS) "The product rejected the test's input as invalid"
        example "A request gets 422 with \"postcode is required\".";
    RENAMED_ELEMENT(Mistake, LikelyTestScriptIssue, UNAMBIGUOUS) "The page is healthy and has a similar element"
        example "The test waits for the button \"Sign out\", and the page's snapshot has \"Log out\".";
    LOCATOR(Context, LikelyTestScriptIssue, CORROBORATING) "The failure names a locator"
        example "The message holds `#pay`.";
    HARD_CODED(Context, LikelyTestScriptIssue, CORROBORATING) "The test compares with a hard-coded text"
        example "Expected \"Your basket is empty\".";
    ALONE(Context, LikelyTestScriptIssue, CORROBORATING) "No other test fails this way"
        example "A group of one test.";

    PRODUCT_CRASH(Contract, LikelyProductDefect, UNAMBIGUOUS) "The product crashed"
        example "NullPointerException with a product frame on top, in the trace or in a 500 response.";
    BREAKS_SPECIFICATION(Contract, LikelyProductDefect, UNAMBIGUOUS) "The response breaks the API specification"
        example "A field is a string where the OpenAPI file says integer.";
    UNCLEAR_CAUSE(Context, LikelyProductDefect, SUGGESTIVE) "Perhaps through no fault of its own, the product failed"
        example "The product throws IOException, or answers 500 with \"timed out\".";
    PRODUCT_REFUSAL(Context, LikelyProductDefect, PRIMARY) "The product's code raised an error"
        example "A product frame throws \"credit limit reached\".";
    CLIENT_ERROR(Context, LikelyProductDefect, SUGGESTIVE) "The product refused the request"
        example "A request gets 409 with \"out of stock\".";
    WRONG_VALUE(Context, LikelyProductDefect, SUGGESTIVE) "A value is not the one expected"
        example "Expected 1523 but got 1702.";
    WIDESPREAD(Context, LikelyProductDefect, PRIMARY) "The same check fails in three or more tests"
        example "Three tests get the same wrong total.";
    PERSISTS(Context, LikelyProductDefect, SUGGESTIVE) "It failed the same way in the run before"
        example "Two runs in a row give one signature.";

    MISSING_DATA(Precondition, LikelyTestDataIssue, UNAMBIGUOUS) "Data that the test relies on is missing"
        example "\"Coupon not found: SPRING20\", and the test did not create it.";
        CONFLICT(Context, LikelyTestDataIssue, PRIMARY) "What the test creates conflicts with existing data"
        example "A POST gets 409 and no reason.";
    SEEDING_FAILED(Context, LikelyTestDataIssue, SUGGESTIVE) "A step that prepares data failed"
        example "The step \"Seed accounts\" fails.";
    TEST_ENTITY(Context, LikelyTestDataIssue, CORROBORATING) "The message names a test account or record"
        example "The message holds `qa.user@example.com`.";

    UNEXPLAINED(Context, Unknown, CORROBORATING) "The test failed"
        example "An error that no other signal fits.";
}
