<testsuites id="" name="" tests="9" failures="3" skipped="1" errors="1" time="4.729277">
<testsuite name="catalogue.spec.mjs" timestamp="2027-01-02T18:27:13.217Z" hostname="chromium" tests="9" failures="3" skipped="1" time="2.218" errors="1">
<testcase name="finds a book" classname="catalogue.spec.mjs" time="0.576">
</testcase>
<testcase name="searches from the form" classname="catalogue.spec.mjs" time="1.495">
<system-out>
<![CDATA[
[[ATTACHMENT|../playwright-json/test-results/catalogue-searches-from-the-form-chromium/test-failed-1.png]]

[[ATTACHMENT|../playwright-json/test-results/catalogue-searches-from-the-form-chromium/error-context.md]]
]]>
</system-out>
<error message="locator.click: Timeout 1000ms exceeded." type="TimeoutError">
<![CDATA[  [chromium] › catalogue.spec.mjs:8:1 › searches from the form › search ────────────────────────────

    TimeoutError: locator.click: Timeout 1000ms exceeded.
    Call log:
      - waiting for locator('#search-button')


       8 | test("searches from the form", async ({ page }) => {
       9 |   await test.step("open the catalogue", () => page.goto("/"));
    > 10 |   await test.step("search", () => page.locator("#search-button").click({ timeout: 1000 }));
         |                                                                  ^
      11 | });
      12 |
      13 | test("renews a loan", async ({ request }, info) => {
        at /srv/ci/library/playwright/catalogue.spec.mjs:10:66
        at /srv/ci/library/playwright/catalogue.spec.mjs:10:3

    attachment #1: screenshot (image/png) ──────────────────────────────────────────────────────────
    out/playwright-json/test-results/catalogue-searches-from-the-form-chromium/test-failed-1.png
    ────────────────────────────────────────────────────────────────────────────────────────────────

    Error Context: out/playwright-json/test-results/catalogue-searches-from-the-form-chromium/error-context.md
]]>
</error>
</testcase>
<testcase name="renews a loan" classname="catalogue.spec.mjs" time="0.03">
<system-out>
<![CDATA[renewing loan [33m1[39m

[[ATTACHMENT|../playwright-json/test-results/catalogue-renews-a-loan-chromium/error-context.md]]
]]>
</system-out>
<failure message="expect(received).toBe(expected) // Object.is equality" type="expect.toBe">
<![CDATA[  [chromium] › catalogue.spec.mjs:13:1 › renews a loan ─────────────────────────────────────────────

    Error: expect(received).toBe(expected) // Object.is equality

    Expected: 200
    Received: 500

      16 |   const response = await request.post(`/api/loans/${loan.id}/renew`);
      17 |   await info.attach("response", { body: await response.text(), contentType: "application/json" });
    > 18 |   expect(response.status()).toBe(200);
         |                             ^
      19 | });
      20 |
      21 | for (const [days, cents] of [[4, 100], [60, 1000]]) {
        at /srv/ci/library/playwright/catalogue.spec.mjs:18:29

    Error Context: out/playwright-json/test-results/catalogue-renews-a-loan-chromium/error-context.md
]]>
</failure>
</testcase>
<testcase name="fine for 4 days" classname="catalogue.spec.mjs" time="0.019">
</testcase>
<testcase name="fine for 60 days" classname="catalogue.spec.mjs" time="0.02">
<system-out>
<![CDATA[
[[ATTACHMENT|../playwright-json/test-results/catalogue-fine-for-60-days-chromium/error-context.md]]
]]>
</system-out>
<failure message="expect(received).toEqual(expected) // deep equality" type="expect.toEqual">
<![CDATA[  [chromium] › catalogue.spec.mjs:22:3 › fine for 60 days ──────────────────────────────────────────

    Error: expect(received).toEqual(expected) // deep equality

    - Expected  - 1
    + Received  + 1

      Object {
    -   "cents": 1000,
    +   "cents": 1500,
      }

      21 | for (const [days, cents] of [[4, 100], [60, 1000]]) {
      22 |   test(`fine for ${days} days`, async ({ request }) => {
    > 23 |     expect(await (await request.get(`/api/fines/quote?days=${days}`)).json()).toEqual({ cents });
         |                                                                               ^
      24 |   });
      25 | }
      26 |
        at /srv/ci/library/playwright/catalogue.spec.mjs:23:79

    Error Context: out/playwright-json/test-results/catalogue-fine-for-60-days-chromium/error-context.md
]]>
</failure>
</testcase>
<testcase name="lends an e-book" classname="catalogue.spec.mjs">
<properties>
<property name="skip" value="">
</property>
</properties>
<skipped>
</skipped>
</testcase>
<testcase name="places a hold" classname="catalogue.spec.mjs" time="0.02">
<properties>
<property name="fail" value="holds are not built yet">
</property>
</properties>
<system-out>
<![CDATA[
[[ATTACHMENT|../playwright-json/test-results/catalogue-places-a-hold-chromium/error-context.md]]
]]>
</system-out>
</testcase>
<testcase name="reminders › sends a reminder" classname="catalogue.spec.mjs" time="0.042">
<system-out>
<![CDATA[
[[ATTACHMENT|../playwright-json/test-results/catalogue-reminders-sends-a-reminder-chromium/error-context.md]]
]]>
</system-out>
</testcase>
<testcase name="new member › is listed" classname="catalogue.spec.mjs" time="0.016">
<system-out>
<![CDATA[
[[ATTACHMENT|../playwright-json/test-results/catalogue-new-member-is-listed-chromium/error-context.md]]
]]>
</system-out>
<failure message="expect(response).toBeOK() failed" type="expect.toBeOK">
<![CDATA[  [chromium] › catalogue.spec.mjs:48:3 › new member › is listed ────────────────────────────────────

    Error: expect(response).toBeOK() failed


    Call log:
    → POST http://127.0.0.1:18400/api/members
      user-agent: Playwright/1.66.1 (x64; debian 12) node/20.20
      accept: */*
      accept-encoding: gzip,deflate,br
      content-type: application/json
      content-length: 43
    ← 409 Conflict
      content-type: application/json
      content-length: 73
      connection: close

    Response text:
    {"error": "Conflict", "detail": "UNIQUE constraint failed: members.card"}

      44 | test.describe("new member", () => {
      45 |   test.beforeEach(async ({ request }) => {
    > 46 |     await expect(await request.post("/api/members", { data: { card: "C-1001", email: "new@example.org" } })).toBeOK();
         |                                                                                                              ^
      47 |   });
      48 |   test("is listed", async ({ request }) => {
      49 |     await expect(await request.get("/api/members/C-1001")).toBeOK();
        at /srv/ci/library/playwright/catalogue.spec.mjs:46:110

    Error Context: out/playwright-json/test-results/catalogue-new-member-is-listed-chromium/error-context.md
]]>
</failure>
</testcase>
</testsuite>
</testsuites>