package apitest

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"testing"
	"time"
)

type object = map[string]any

type book struct {
	Title  string
	Copies int
}

type loan struct {
	ID, Renewals int
	State        string
}

var client = http.Client{Timeout: 2 * time.Second}

func call[T any](t *testing.T, method, path string, body object, want int) (result T) {
	t.Helper()
	payload, _ := json.Marshal(body)
	request, _ := http.NewRequest(method, os.Getenv("BASE_URL")+path, bytes.NewReader(payload))
	response, err := client.Do(request)
	if err != nil {
		t.Fatalf("request failed: %v", err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	if response.StatusCode != want {
		t.Fatalf("%s %s: got status %d, want %d; body: %s", method, path, response.StatusCode, want, text)
	}
	if err := json.Unmarshal(text, &result); err != nil {
		t.Fatalf("decoding response: %v", err)
	}
	return result
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func borrow(t *testing.T) loan {
	t.Helper()
	return call[loan](t, "POST", "/api/loans", object{"isbn": "9780000000011", "card": "C-1001"}, 201)
}
