package loans

import (
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
)

func call(t *testing.T, method, path, body string) (int, string) {
	t.Helper()
	request, _ := http.NewRequest(method, os.Getenv("BASE_URL")+path, strings.NewReader(body))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	t.Logf("%s %s: %s", method, path, response.Status)
	return response.StatusCode, string(text)
}

func TestLend(t *testing.T) {
	if status, _ := call(t, "POST", "/api/loans", `{"isbn":"9780000000011","card":"C-1001"}`); status != 201 {
		t.Fatalf("status = %d, want 201", status)
	}
}

func TestRenew(t *testing.T) {
	if status, body := call(t, "POST", "/api/loans/1/renew", ""); status != 200 {
		t.Fatalf("status = %d, want 200: %s", status, body)
	}
}

func TestFine(t *testing.T) {
	for _, row := range [][2]string{{"4", `{"cents": 100}`}, {"60", `{"cents": 1000}`}} {
		row := row
		t.Run(row[0]+" days", func(t *testing.T) {
			t.Parallel()
			if _, got := call(t, "GET", "/api/fines/quote?days="+row[0], ""); got != row[1] {
				t.Errorf("got %s, want %s", got, row[1])
			}
		})
	}
}

func TestEbook(t *testing.T) {
	t.Skip("e-books are not lent yet")
}
