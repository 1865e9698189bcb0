//! Signals that a phrase shows. Where a failure spells several, the earliest here explains it.

super::signals! { SPELLED:
    NO_BROWSER(Dependency, LikelyEnvironmentIssue, UNAMBIGUOUS) "The browser or driver could not start, or was lost" [
        "SessionNotCreated", "session not created", "could not start a new session", "unable to create session",
        "NoSuchSessionException", "invalid session id", "InvalidSessionId", "session deleted because", "NoSuchDriver",
        "chrome not reachable", "chrome failed to start", "DevToolsActivePort", "not connected to DevTools",
        "UnreachableBrowser", "unable to obtain driver", "executable needs to be in PATH", "cannot find Chrome binary",
        "driver executable", "only supports Chrome version", "unexpectedly exited. Status code", "tab crashed",
        "page crashed", "target crashed", "browserType.launch", "browser_type.launch", "browserType.connect",
        "failed to launch the browser", "failed to launch browser", "browser has disconnected", "could not find Chrom",
        "renderer process just crashed", "failed to make a connection to the Chrome", "missing X server",
        "cannot open display", "could not find a connected Android", "instrumentation process is not running",
        "unable to launch WebDriverAgent", "could not proxy command", "device offline", "device unauthorized",
        "session is either terminated", "failed to decode response from marionette", "process unexpectedly closed",
        "error while loading shared libraries",
    ] example "SessionNotCreatedException: This version of ChromeDriver only supports Chrome version 114";

    DISK_FULL(Dependency, LikelyEnvironmentIssue, UNAMBIGUOUS) "The disk is full or cannot be written" [
        "no space left", "ENOSPC", "not enough space on the disk", "disk is full", "disk full", "disk quota exceeded",
        "EDQUOT", "SQLITE_FULL", "read-only file system", "EROFS:", "insufficient storage", "disk I/O error",
        "input/output error",
    ] example "OSError: [Errno 28] No space left on device";

    DNS(Dependency, LikelyEnvironmentIssue, UNAMBIGUOUS) "A host name did not resolve" [
        "UnknownHostException", "getaddrinfo", " ENOTFOUND", "'ENOTFOUND", "\"ENOTFOUND", "EAI_AGAIN", "gaierror",
        "name or service not known", "nodename nor servname", "failure in name resolution", "NameResolutionError",
        "NAME_NOT_RESOLVED", "no such host", "could not resolve host", "couldn't resolve host", "NS_ERROR_UNKNOWN_HOST",
        "could not translate host name", "remote name could not be resolved", "failed to lookup address", "dns error",
        "dnsNotFound", "no address associated with hostname", "UnresolvedAddressException", "server misbehaving",
        "unknown server host", "unknown MySQL server host", "NXDOMAIN", "DNS resolution failed", "DNS lookup failed",
    ] example "getaddrinfo ENOTFOUND mail.example.test";

    TLS(Dependency, LikelyEnvironmentIssue, UNAMBIGUOUS) "A secure connection could not be set up" [
        "SSLHandshakeException", "SSLPeerUnverified", "PKIX path", "CertificateExpired", "CERTIFICATE_VERIFY_FAILED",
        "certificate verify failed", "certificate has expired", "CERT_HAS_EXPIRED", "self-signed certificate",
        "self signed certificate", "SELF_SIGNED_CERT", "unable to verify the first certificate", "ERR_CERT_",
        "ERR_SSL_", "unable to get local issuer", "ERR_TLS_", "x509: ", "tls: failed", "tls: handshake",
        "tls: bad certificate", "SSL connection could not be established", "remote certificate is invalid",
        "SSL certificate problem", "WRONG_VERSION_NUMBER", "wrong version number", "handshake_failure",
        "handshake failure", "SSLError", "invalid peer certificate", "InsecureCertificate", "SEC_ERROR_",
        "does not match certificate's altnames", "valid certification path", "TLS handshake",
    ] example "x509: certificate signed by unknown authority";

    REFUSED(Dependency, LikelyEnvironmentIssue, UNAMBIGUOUS) "A connection was refused" [
        "connection refused", "ECONNREFUSED", "ConnectionRefused", "CONNECTION_REFUSED", "actively refused",
        "java.net.ConnectException", "HttpHostConnectException", "failed to establish a new connection",
        "couldn't connect to server", "could not connect to", "can't reach database", "failed to connect to",
        "can't connect to", "unable to connect to", "cannot connect to", "all connection attempts failed",
        "connectionFailure", "failed to open TCP connection", "communications link failure",
        "refused. Check that the hostname", "connection attempt failed",
    ] example "dial tcp 10.0.0.7:5432: connect: connection refused";

    UNREACHABLE(Dependency, LikelyEnvironmentIssue, UNAMBIGUOUS) "A host could not be reached" [
        "no route to host", "NoRouteToHost", "EHOSTUNREACH", "ENETUNREACH", "network is unreachable",
        "connect ETIMEDOUT", "connect timed out", "connection timed out", "ConnectTimeout", "CONNECT_TIMEOUT",
        "CONNECTION_TIMED_OUT", "ADDRESS_UNREACHABLE", "INTERNET_DISCONNECTED", "Net::OpenTimeout",
        "exceeded when trying to connect", "ServerSelectionTimeout", "ProxyError", "MongoTimeoutException",
        "MongoServerSelectionError", "PROXY_CONNECTION_FAILED", "TUNNEL_CONNECTION_FAILED",
        "network-related or instance-specific", "NoBrokersAvailable", "broker may not be available",
        "StatusCode.UNAVAILABLE", "code = Unavailable", "StatusRuntimeException: UNAVAILABLE", "14 UNAVAILABLE",
    ] example "java.net.SocketTimeoutException: connect timed out";

    RESTARTING(Dependency, LikelyEnvironmentIssue, UNAMBIGUOUS) "A container or database was down or restarting" [
        "CrashLoopBackOff", "ImagePullBackOff", "OOMKilled", "container is restarting", "container startup failed",
        "ContainerLaunchException", "valid Docker environment", "Docker daemon", "database system is starting up",
        "database system is shutting down", "database system is in recovery", "due to administrator command",
        "server has gone away", "Redis is loading", "CLUSTERDOWN", "ORA-01033", "ORA-12541", "no healthy upstream",
        "unable to open database file", "down for maintenance",
    ] example "FATAL: the database system is starting up";

    EXHAUSTED(Dependency, LikelyEnvironmentIssue, UNAMBIGUOUS) "A resource of the machine or database ran out" [
        "too many open files", "EMFILE:", "too many connections", "too many clients", "remaining connection slots",
        "cannot allocate memory", "ENOMEM", "unable to create native thread", "unable to create new native thread",
        "address already in use", "EADDRINUSE", "EADDRNOTAVAIL", "port is already allocated",
        "ERR_INSUFFICIENT_RESOURCES",
    ] example "Error: listen EADDRINUSE: address already in use :::3000";

    GATEWAY(Dependency, LikelyEnvironmentIssue, UNAMBIGUOUS) "A gateway or service was unavailable" [
        "bad gateway", "BadGateway", "service unavailable", "ServiceUnavailable", "service temporarily unavailable",
        "gateway timeout", "gateway time-out", "GatewayTimeout", "upstream connect error", "upstream timed out",
    ] example "<h1>502 Bad Gateway</h1>";

    THROTTLED(Strain, LikelyEnvironmentIssue, PRIMARY) "Requests were throttled" [
        "too many requests", "TooManyRequests", "rate limit exceeded", "ThrottlingException", "RESOURCE_EXHAUSTED",
    ] example "429 Too Many Requests";

        POOL_EMPTY(Strain, LikelyEnvironmentIssue, UNAMBIGUOUS) "A connection pool ran dry" [
        "connection is not available, request timed out", "QueuePool limit", "pool exhausted", "pool is exhausted",
        "no free connection", "PoolTimeout", "acquiring a connection", "a connection from the pool",
        "new connection from the connection pool", "waiting for connection from pool",
    ] example "HikariPool-1 - Connection is not available, request timed out after 30000ms";

    OUT_OF_MEMORY(Strain, LikelyEnvironmentIssue, PRIMARY) "Memory ran out" [
        "OutOfMemory", "out of memory", "MemoryError", "allowed memory size of", "GC overhead limit",
    ] example "java.lang.OutOfMemoryError: Java heap space";

    NO_ACCESS(Strain, LikelyEnvironmentIssue, PRIMARY) "The system denied access to a file or database" [
        "EACCES", "EPERM:", "[Errno 13]", "(Permission denied)", ": permission denied", "file.AccessDeniedException",
        "access to the path", "readonly database", "password authentication failed", "access denied for user",
    ] example "Error: EACCES: permission denied, open '/var/data/export.csv'";

    CONNECTION_LOST(Strain, LikelyEnvironmentIssue, PRIMARY) "A connection broke off" [
        "connection reset", "ECONNRESET", "ConnectionReset", "CONNECTION_RESET", "socket hang up", "broken pipe",
        "RemoteDisconnected", "connection aborted", "forcibly closed", "NoHttpResponseException", "ERR_EMPTY_RESPONSE",
        "ERR_CONNECTION_CLOSED", "other side closed", "server disconnected", "closed the connection unexpectedly",
        "connection terminated unexpectedly", "lost connection to", "\": EOF", "fetch failed",
        "empty reply from server", "max retries exceeded with url", "connection is broken",
    ] example "Error: socket hang up";

    NO_REPLY(Strain, LikelyEnvironmentIssue, SUGGESTIVE) "A call got no reply in time" [
        "read timed out", "ReadTimeout", "ETIMEDOUT", "ESOCKETTIMEDOUT", "ECONNABORTED", "i/o timeout",
        "HeadersTimeout", "Client.Timeout exceeded", "HttpTimeoutException", "HttpClient.Timeout", "cURL error 28",
        "DEADLINE_EXCEEDED", "aborted due to timeout",
    ] example "HTTPConnectionPool(host='api', port=80): Read timed out. (read timeout=5)";

    BAD_LOCATOR(Mistake, LikelyTestScriptIssue, UNAMBIGUOUS) "The test's locator is malformed or ambiguous" [
        "strict mode violation", "InvalidSelector", "invalid selector", "is not a valid selector", "not a valid XPath",
        "unrecognized expression", "while parsing selector", "while parsing css selector", "found multiple elements",
        "can only be called on a single element", "Capybara::Ambiguous", "invalid locator", "UnexpectedTagName",
    ] example "strict mode violation: getByRole('button') resolved to 3 elements";

    BROKEN_TEST(Mistake, LikelyTestScriptIssue, UNAMBIGUOUS) "The test cannot run as it is written" [
        "no keyword with name", "multiple keywords with name", "UndefinedStep", "registered alias", "] is defined with",
        "invalid number of path parameters", "does not have the attribute", "cannot spy on",
        "does not exist in the provided object", "cannot stub non-existent", "undefined step", "step is undefined",
        "AmbiguousStep", "multiple step definitions match", "no matching step definition", "available fixtures:",
        "ParameterResolutionException", "data provider mismatch", "org.mockito.exceptions.misusing", "matcher error:",
        "UnnecessaryStubbing", "invalid Chai property", "done() called multiple times", "no match for request",
        "resolution method is overspecified", "mixing up async and sync code", "has unknown parameter",
        "arguments, got", "argument, got", "was never awaited", "'coroutine' object", "received: Promise {",
        "received has value: Promise {", "expected Promise{", "[object Promise]", "  fixture '", "... undefined in",
        "cannot be configured because",
    ] example "No keyword with name 'Open Basket' found.";

    DUPLICATE(Precondition, LikelyTestDataIssue, UNAMBIGUOUS) "The data that the test creates is there already" [
        "duplicate key", "DuplicateKey", "duplicate entry", "unique constraint", "UniqueConstraint", "UniqueViolation",
        "unique index or primary key", "violation of PRIMARY KEY", "violation of UNIQUE KEY", "ORA-00001", "E11000",
        "RecordNotUnique", "CONSTRAINT_UNIQUE", "already exists", "already registered", "already taken",
        "already been taken", "already in use", "AlreadyExists",
    ] example "duplicate key value violates unique constraint \"users_email_key\"";

    CONSTRAINT(Context, LikelyTestDataIssue, UNAMBIGUOUS) "The data breaks a database constraint" [
        "foreign key constraint", "ForeignKeyViolation", "referential integrity", "not-null constraint", "ORA-02291",
        "NOT NULL constraint", "NULL not allowed for column", "check constraint", "cannot insert the value NULL",
    ] example "insert on table \"loans\" violates foreign key constraint \"loans_user_fkey\"";

    SCHEMA(Contract, LikelyProductDefect, UNAMBIGUOUS) "The response does not match its schema" [
        "jsonschema.exceptions.ValidationError", "failed validating '", "match the given JSON schema",
        "to match schema", "to match json-schema", "does not match the schema", "does not match schema",
        "schema validation failed", "to satisfy API spec", "OpenApiValidationException", "ResponseValidationError",
        "did not match the following type", "does not validate with", "schema mismatch", "violates the schema",
        "into Go struct field", "cannot deserialize value of type", "JSON value could not be converted",
        "' to be a number", "' to be a boolean", "' to be an array", "False = isinstance(",
    ] example "'12' is not of type 'integer'. Failed validating 'type' in schema['properties']['age']";

    BAD_QUERY(Bug, Unknown, CORROBORATING) "A database statement is faulty" [
        "no such column", "column \"", "unknown column", "UndefinedColumn", "invalid column name",
        "has no column named", "SQLSyntaxError", "SQLGrammar", "bad SQL grammar", "syntax error at or near",
        "error in your SQL syntax", "\": syntax error", "ambiguous column", "ORA-00904", "value too long for",
        "data too long for", "data truncation", "data would be truncated", "LazyInitializationException",
        "incorrect number of bindings",
    ] example "sqlite3.OperationalError: no such column: title";

    NULL_ERROR(Bug, Unknown, CORROBORATING) "A value was null where one was needed" [
        "NullPointerException", "NullReferenceException", "'NoneType'", "properties of undefined", "properties of null",
        "' of undefined", "' of null", "cannot destructure property", "undefined is not an object", "is not iterable",
        "null is not an object", "undefined or null to object", "nil pointer dereference", "for nil:NilClass",
        "' for nil", "() on null", "\" on null", "of type null", "on a `None` value", "UninitializedPropertyAccess",
        "nullable object must have a value", "interface {} is nil",
    ] example "TypeError: Cannot read properties of undefined (reading 'total')";

    BAD_LOOKUP(Bug, Unknown, CORROBORATING) "A key, index or type was not what the code assumed" [
        "KeyError", "IndexError", "IndexOutOfBounds", "IndexOutOfRange", "index out of range", "index out of bounds",
        "slice bounds out of range", "index was out of range", "KeyNotFoundException", "undefined array key",
        "undefined index", "no value present", "sequence contains no", "StopIteration", "ClassCastException",
        "InvalidCastException", "interface conversion:", "unsupported operand type", "not supported between instances",
        "can only concatenate", "indices must be integers", "invalid literal for", "could not convert string to",
        "no implicit conversion", "can't be coerced", "reduce of empty array", "invalid time value",
        "DateTimeParseException", "does not match format", "JSONDecodeError", "is not valid JSON",
        "unexpected end of JSON", "in JSON at position", "on an `Err` value", "cannot mix BigInt",
    ] example "IndexError: list index out of range";

    CODE_ERROR(Bug, Unknown, CORROBORATING) "The code has a programming error" [
        "is not a function", "is not a constructor", "ReferenceError", "NameError", "UnboundLocalError", "ImportError",
        "has no attribute", "is not callable", "is not subscriptable", "unexpected keyword argument",
        "positional argument", "ModuleNotFoundError", "cannot find module", "NoSuchMethodError", "NoMethodError",
        "MissingMethodException", "undefined method", "undefined function", "undefined local variable",
        "uninitialized constant", "SyntaxError", "wrong number of arguments", "assignment to constant",
        "ConcurrentModification", "collection was modified", "changed size during iteration", "concurrent map",
        "FrozenError", "return value must be of type", "entry in nil map", "ZeroDivision", "by zero", "divided by 0",
        "StackOverflow", "stack overflow", "RecursionError", "maximum call stack", "stack level too deep",
        "with overflow", "not JSON serializable", "circular structure", "invalid array length", "read only property",
        "not extensible", "NotImplementedError", "NotImplementedException", "ObjectDisposedException",
        "segmentation fault", "missing keyword", "unknown keyword", "too few arguments", "given, called in",
    ] example "AttributeError: 'WebDriver' object has no attribute 'find_element_by_id'";

    SERVER_ERROR(Contract, LikelyProductDefect, UNAMBIGUOUS) "The product answered with a server error" [
        "internal server error", "InternalServerError", "Whitelabel Error Page", "code = Internal",
        "StatusCode.INTERNAL",
    ] example "Expected the title \"Orders\" but got \"500 Internal Server Error\"";

    PAGE_ERROR(Contract, LikelyProductDefect, UNAMBIGUOUS) "The page's own script failed" [
        "originated from your application code", "Uncaught TypeError", "Uncaught ReferenceError", "Uncaught RangeError",
        "Uncaught SyntaxError", "Uncaught (in promise) TypeError", "FATAL EXCEPTION: main", "pageerror]", "pageerror:",
        "page error:",
    ] example "app.js 12:7 Uncaught TypeError";

    STALE_ELEMENT(Timing, LikelyFlaky, PRIMARY) "The page changed while the test used an element" [
        "StaleElement", "stale element", "not attached to the DOM", "detached from the DOM", "ClickIntercepted",
        "click intercepted", "is not clickable at point", "intercepts pointer events",
        "execution context was destroyed", "is being covered by", "page updated while this command",
        "element is not stable", "is currently animating",
    ] example "StaleElementReferenceException: stale element reference";

    MISSING_ELEMENT(Context, LikelyTestScriptIssue, PRIMARY) "The test did not find an element" [
        "no such element", "selenium.NoSuchElementException", "exceptions.NoSuchElementException",
        "unable to locate element", "element(s) not found", "element not found", "ElementNotFound",
        "expected to find element", "but never found it", "expected to find content", "could not be located",
        "waiting for locator(", "waiting for getBy", "waiting for get_by", "waiting for selector", "located by By.",
        "element with locator", "no element found", "no node found for selector", "unable to find an element",
        "unable to find an accessible element", "element wasn't found", "still not displayed", "still not existing",
        "not interactable", "not visible after", "did not appear in", "should have contained element",
        "should have contained text",
    ] example "no such element: Unable to locate element: {\"method\":\"css selector\",\"selector\":\"#pay\"}";

    MISSING_SETUP(Precondition, LikelyTestDataIssue, UNAMBIGUOUS) "A file, table or setting is missing" [
        "FileNotFound", "NoSuchFileException", "no such file or directory", "ENOENT", "could not find file",
        "fixture file could not be found", "environment variable '", "missing environment variable",
        "environment variable is not set", "environment variable not set", "no such table", "UndefinedTable",
        "relation \"",
    ] example "ENOENT: no such file or directory, open 'fixtures/users.json'";

    BAD_LOGIN(Precondition, LikelyTestDataIssue, UNAMBIGUOUS) "The test's login or token was not accepted" [
        "invalid credentials", "bad credentials", "BadCredentials", "invalid username or password", "wrong password",
        "invalid email or password", "incorrect password", "invalid password", "incorrect username", "invalid_grant",
        "token expired", "token has expired", "token is expired", "expired token", "jwt expired", "TokenExpired",
        "ExpiredJwt", "ExpiredSignature", "invalid token", "invalid_token", "invalid api key", "account is locked",
        "account locked", "account is disabled", "session expired", "session has expired",
    ] example "401 {\"error\": \"token expired\"}";

    LOCKED(Timing, LikelyFlaky, PRIMARY) "Two things used the same data at once" [
        "deadlock detected", "deadlock found", "database is locked", "SQLITE_BUSY", "lock wait timeout",
        "OptimisticLock", "could not serialize access", "DbUpdateConcurrency", "used by another process", "EBUSY",
    ] example "sqlite3.OperationalError: database is locked";

    NOT_READY(Timing, LikelyFlaky, PRIMARY) "The test looked before the work was done" [
        "not ready", "not yet", "still being", "still running", "still pending", "still processing", "not finished",
        "in progress", "in_progress", "\"pending\"", "'pending'", "\"queued\"", "'queued'", "\"running\"", "'running'",
        "\"processing\"", "'processing'", "loading...", "loading…",
    ] example "409 {\"detail\": \"the report is not ready\"}";

    TIMED_OUT(Timing, LikelyFlaky, SUGGESTIVE) "A wait ran out" [
        "TimeoutException", "TimeoutError", "timed out", "timeout of ", "exceeded timeout", "ms exceeded",
        "Timeout::Error", "deadline exceeded", "ConditionTimeout", "didn't finish within", "condition never satisfied",
        "Failed: Timeout",
    ] example "Timeout of 2000ms exceeded.";

    NOT_FOUND(Context, LikelyTestDataIssue, PRIMARY) "Something that the test asked for was not found" [
        "not found", "NotFound", "does not exist", "doesn't exist", "DoesNotExist", "no such ", "couldn't find",
        "no user ", "no account ", "no customer ", "no record ", "could not find", "unable to find",
        "no rows in result", "NoResult", "EmptyResultDataAccess", "unknown ",
    ] example "User not found: alice@example.test";

    VALIDATION(Context, LikelyTestScriptIssue, SUGGESTIVE) "A value failed validation" [
        "required", "must be", "must not", "must have", "must match", "must contain", "cannot be blank",
        "can't be blank", "cannot be empty", "cannot be null", "missing ", "is missing", "invalid", "not valid",
        "not a valid", "malformed", "validation", "unknown field", "unexpected field", "unrecognized field",
        "not allowed", "should be a", "unsupported media type", "cannot unmarshal", "out of range", "too long",
        "too short", "should not be", "cannot deserialize",
    ] example "422 {\"detail\": \"postcode is required\"}";
}
