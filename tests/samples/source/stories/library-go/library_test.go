package apitest

import (
	"fmt"
	"net/url"
	"testing"
)

func search(t *testing.T, text string) []book {
	t.Helper()
	return call[struct{ Items []book }](t, "GET", "/api/books?q="+url.QueryEscape(text), nil, 200).Items
}

func fine(t *testing.T, days int) int {
	t.Helper()
	return call[struct{ Cents int }](t, "GET", fmt.Sprint("/api/fines/quote?days=", days), nil, 200).Cents
}

func TestSearchByAuthor(t *testing.T) {
	equal(t, len(search(t, "Austen")), 3)
}

func TestSearchWithApostrophe(t *testing.T) {
	equal(t, len(search(t, "Gulliver's")), 1)
}

func TestBookHasTitle(t *testing.T) {
	equal(t, call[book](t, "GET", "/api/books/9780000000011", nil, 200).Title, "Emma")
}

func TestBookHasCopies(t *testing.T) {
	equal(t, call[book](t, "GET", "/api/books/9780000000059", nil, 200).Copies, 1)
}

func TestUnknownBook(t *testing.T) {
	call[object](t, "GET", "/api/books/9780000000097", nil, 404)
}

func TestRegistryLookup(t *testing.T) {
	call[object](t, "GET", "/api/isbn/9780000000011", nil, 200)
}

func TestUploadCover(t *testing.T) {
	call[object](t, "PUT", "/api/books/9780000000011/cover", object{"image": "iVBORw0K"}, 200)
}

func TestAcquireBook(t *testing.T) {
	call[book](t, "POST", "/api/books", object{"isbn": "9780000000080", "title": "Middlemarch", "author": "Eliot"}, 201)
}

func TestWithdrawAcquired(t *testing.T) {
	call[book](t, "DELETE", "/api/books/9780000000080", nil, 200)
}

func TestEnrolMember(t *testing.T) {
	call[object](t, "POST", "/api/members", object{"card": "C-2001", "email": "new@example.org"}, 201)
}

func TestBorrowOpensLoan(t *testing.T) {
	equal(t, borrow(t).State, "open")
}

func TestEmptyShelf(t *testing.T) {
	call[object](t, "POST", "/api/loans", object{"isbn": "9780000000066", "card": "C-1002"}, 409)
}

func TestRenewLoan(t *testing.T) {
	equal(t, call[loan](t, "POST", fmt.Sprintf("/api/loans/%d/renew", borrow(t).ID), nil, 200).Renewals, 1)
}

func TestReturnLoan(t *testing.T) {
	equal(t, call[loan](t, "POST", fmt.Sprintf("/api/loans/%d/return", borrow(t).ID), nil, 200).State, "returned")
}

func TestReturnTwice(t *testing.T) {
	path := fmt.Sprintf("/api/loans/%d/return", borrow(t).ID)
	call[loan](t, "POST", path, nil, 200)
	call[object](t, "POST", path, nil, 409)
}

func TestWeekFine(t *testing.T) {
	equal(t, fine(t, 7), 175)
}

func TestQuarterFine(t *testing.T) {
	equal(t, fine(t, 90), 1000)
}

func TestYearFine(t *testing.T) {
	equal(t, fine(t, 365), 1000)
}

func TestPayFine(t *testing.T) {
	call[object](t, "POST", "/api/payments", object{"card": "C-1001", "cents": 175}, 201)
}

func TestReminderSent(t *testing.T) {
	id := call[struct{ ID int }](t, "POST", "/api/reminders", object{"card": "C-1001"}, 202).ID
	equal(t, call[struct{ State string }](t, "GET", fmt.Sprint("/api/reminders/", id), nil, 200).State, "sent")
}

func TestOverdueReport(t *testing.T) {
	call[object](t, "GET", "/api/reports/overdue", nil, 200)
}

func TestMonthlyReport(t *testing.T) {
	call[object](t, "GET", "/api/reports/monthly", nil, 200)
}

func TestEbook(t *testing.T) {
	t.Skip("e-books are not lent yet")
}

func TestTitlesAreUnique(t *testing.T) {
	seen := map[string]bool{}
	for _, found := range search(t, "") {
		equal(t, seen[found.Title], false)
		seen[found.Title] = true
	}
}
