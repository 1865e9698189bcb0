package org.example.library;

import static org.example.library.LendingTest.call;
import static org.testng.Assert.assertEquals;

import org.testng.annotations.*;

public class MemberTest {
    @BeforeClass
    public void enrol() throws Exception {
        var response = call("POST", "/api/members", "{\"card\":\"C-1001\",\"email\":\"new@example.org\"}");
        assertEquals(response.statusCode(), 201, response.body());
    }

    @Test
    public void showsTheMember() throws Exception {
        assertEquals(call("GET", "/api/members/C-1001", "").statusCode(), 200);
    }
}
