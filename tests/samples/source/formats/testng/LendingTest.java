package org.example.library;

import static org.testng.Assert.assertEquals;

import java.net.URI;
import java.net.http.*;
import org.testng.*;
import org.testng.annotations.*;

public class LendingTest {
    static HttpResponse<String> call(String method, String path, String body) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(System.getenv("BASE_URL") + path))
            .method(method, HttpRequest.BodyPublishers.ofString(body)).build();
        var response = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
        Reporter.log(method + " " + path + " -> " + response.statusCode() + " " + response.body());
        return response;
    }

    public static class Once implements IRetryAnalyzer {
        private int attempts;

        public boolean retry(ITestResult result) {
            return attempts++ == 0;
        }
    }

    @Test(groups = "smoke", description = "Lends a book that is on the shelf")
    public void lendsABook() throws Exception {
        assertEquals(call("POST", "/api/loans", "{\"isbn\":\"9780000000011\",\"card\":\"C-1001\"}").statusCode(), 201);
    }

    @Test(dependsOnMethods = "lendsABook")
    public void renewsALoan() throws Exception {
        assertEquals(call("POST", "/api/loans/1/renew", "").statusCode(), 200, "status");
    }

    @Test(dependsOnMethods = "renewsALoan")
    public void renewsTwice() throws Exception {
        assertEquals(call("POST", "/api/loans/1/renew", "").statusCode(), 200, "status");
    }

    @Test
    public void bookHasAnEtag() throws Exception {
        String etag = call("GET", "/api/books/9780000000011", "").headers().firstValue("ETag").orElse(null);
        assertEquals(etag.length(), 16);
    }

    @DataProvider
    public Object[][] fines() {
        return new Object[][] {{4, 100}, {60, 1000}};
    }

    @Test(dataProvider = "fines")
    public void quotesAFine(int days, int cents) throws Exception {
        assertEquals(call("GET", "/api/fines/quote?days=" + days, "").body(), "{\"cents\": " + cents + "}");
    }

    @Test(retryAnalyzer = Once.class)
    public void sendsAReminder() throws Exception {
        String id = call("POST", "/api/reminders", "{\"card\":\"C-1001\"}").body().replaceAll("\\D", "");
        assertEquals(call("GET", "/api/reminders/" + id, "").body(), "{\"state\": \"sent\"}");
    }

    @Test
    public void lendsAnEbook() {
        throw new SkipException("e-books are not lent yet");
    }
}
