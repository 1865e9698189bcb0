<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="8" failures="4" errors="1" time="0.274">
  <testsuite name="Lending" errors="0" failures="4" skipped="1" timestamp="2027-01-02T18:27:19" time="0.142" tests="7">
    <testcase classname="Lending lends a book" name="Lending lends a book" time="0.012">
    </testcase>
    <testcase classname="Lending renews a loan" name="Lending renews a loan" time="0.017">
      <failure>Error: expected 200 &quot;OK&quot;, got 500 &quot;Internal Server Error&quot;
    at Object.&lt;anonymous&gt; (/srv/ci/library/jest/lending.test.cjs:12:54)
    at processTicksAndRejections (node:internal/process/task_queues:95:5)
----
    at Test._assertStatus (/srv/ci/tools/node_modules/supertest/lib/test.js:535:14)
    at /srv/ci/tools/node_modules/supertest/lib/test.js:591:13
    at Test._assertFunction (/srv/ci/tools/node_modules/supertest/lib/test.js:568:13)
    at Test.assert (/srv/ci/tools/node_modules/supertest/lib/test.js:432:23)
    at localAssert (/srv/ci/tools/node_modules/supertest/lib/test.js:382:38)
    at Test._releaseServer (/srv/ci/tools/node_modules/supertest/lib/test.js:224:26)
    at finish (/srv/ci/tools/node_modules/supertest/lib/test.js:384:12)
    at Test.fn [as callback] (/srv/ci/tools/node_modules/superagent/src/node/index.js:1199:3)
    at callback (/srv/ci/tools/node_modules/superagent/src/node/index.js:1555:18)
    at IncomingMessage.fn (/srv/ci/tools/node_modules/superagent/src/node/parsers/json.js:24:7)
    at IncomingMessage.emit (node:events:536:35)
    at endReadableNT (node:internal/streams/readable:1698:12)
    at processTicksAndRejections (node:internal/process/task_queues:82:21)</failure>
    </testcase>
    <testcase classname="Lending names the branch" name="Lending names the branch" time="0.005">
      <failure>TypeError: Cannot read properties of undefined (reading &apos;name&apos;)
    at Object.&lt;anonymous&gt; (/srv/ci/library/jest/lending.test.cjs:15:69)
    at processTicksAndRejections (node:internal/process/task_queues:95:5)</failure>
    </testcase>
    <testcase classname="Lending fine for 4 days" name="Lending fine for 4 days" time="0.004">
    </testcase>
    <testcase classname="Lending fine for 60 days" name="Lending fine for 60 days" time="0.006">
      <failure>Error: expect(received).toEqual(expected) // deep equality

- Expected  - 1
+ Received  + 1

  Object {
-   &quot;cents&quot;: 1000,
+   &quot;cents&quot;: 1500,
  }
    at /srv/ci/library/jest/lending.test.cjs:18:67
    at processTicksAndRejections (node:internal/process/task_queues:95:5)</failure>
    </testcase>
    <testcase classname="Lending lends an e-book" name="Lending lends an e-book" time="0">
      <skipped/>
    </testcase>
    <testcase classname="Lending places a hold" name="Lending places a hold" time="0">
    </testcase>
    <testcase classname="New member is listed" name="New member is listed" time="0">
      <failure>Error: expected 201 &quot;Created&quot;, got 409 &quot;Conflict&quot;
    at Object.&lt;anonymous&gt; (/srv/ci/library/jest/lending.test.cjs:26:95)
    at Promise.finally.completed (/srv/ci/tools/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/srv/ci/tools/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)
    at _callCircusHook (/srv/ci/tools/node_modules/jest-circus/build/jestAdapterInit.js:1136:40)
    at processTicksAndRejections (node:internal/process/task_queues:95:5)
    at _runTestsForDescribeBlockOnce (/srv/ci/tools/node_modules/jest-circus/build/jestAdapterInit.js:941:7)
    at _runTestsForDescribeBlock (/srv/ci/tools/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at _runTestsForDescribeBlockOnce (/srv/ci/tools/node_modules/jest-circus/build/jestAdapterInit.js:1003:11)
    at _runTestsForDescribeBlock (/srv/ci/tools/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at run (/srv/ci/tools/node_modules/jest-circus/build/jestAdapterInit.js:789:3)
    at runAndTransformResultsToJestFormat (/srv/ci/tools/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)
    at jestAdapter (/srv/ci/tools/node_modules/jest-circus/build/runner.js:111:19)
    at runTestInternal (/srv/ci/tools/node_modules/jest-runner/build/index.js:247:16)
    at runTest (/srv/ci/tools/node_modules/jest-runner/build/index.js:315:7)
----
    at Test._assertStatus (/srv/ci/tools/node_modules/supertest/lib/test.js:535:14)
    at /srv/ci/tools/node_modules/supertest/lib/test.js:591:13
    at Test._assertFunction (/srv/ci/tools/node_modules/supertest/lib/test.js:568:13)
    at Test.assert (/srv/ci/tools/node_modules/supertest/lib/test.js:432:23)
    at localAssert (/srv/ci/tools/node_modules/supertest/lib/test.js:382:38)
    at Test._releaseServer (/srv/ci/tools/node_modules/supertest/lib/test.js:224:26)
    at finish (/srv/ci/tools/node_modules/supertest/lib/test.js:384:12)
    at Test.fn [as callback] (/srv/ci/tools/node_modules/superagent/src/node/index.js:1199:3)
    at callback (/srv/ci/tools/node_modules/superagent/src/node/index.js:1555:18)
    at IncomingMessage.fn (/srv/ci/tools/node_modules/superagent/src/node/parsers/json.js:24:7)
    at IncomingMessage.emit (node:events:536:35)
    at endReadableNT (node:internal/streams/readable:1698:12)
    at processTicksAndRejections (node:internal/process/task_queues:82:21)</failure>
    </testcase>
  </testsuite>
  <testsuite name="branches.test.cjs" errors="1" failures="0" skipped="0" timestamp="1970-01-01T00:00:00" time="0" tests="0">
    <testcase classname="Test suite failed to run" name="branches.test.cjs" time="0">
      <error>  ● Test suite failed to run

    TypeError: Cannot read properties of undefined (reading &apos;split&apos;)

      1 | const { expect, it } = require(&quot;@jest/globals&quot;);
      2 |
    &gt; 3 | const branches = process.env.BRANCH_LIST.split(&quot;,&quot;);
        |                                          ^
      4 |
      5 | it(&quot;has branches&quot;, () =&gt; expect(branches).not.toEqual([]));
      6 |

      at Object.&lt;anonymous&gt; (branches.test.cjs:3:42)
</error>
    </testcase>
    <testcase classname="Test suite failed to run" name="branches.test.cjs" time="0">
      <failure>{}</failure>
    </testcase>
  </testsuite>
  <testsuite name="undefined" errors="0" failures="0" skipped="0" timestamp="2027-01-02T18:27:19" time="0.073" tests="1">
    <testcase classname=" sends a reminder" name=" sends a reminder" time="0.004">
    </testcase>
  </testsuite>
</testsuites>