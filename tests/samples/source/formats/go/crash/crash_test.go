package crash

import "testing"

type branch struct{ name string }

func TestBranchName(t *testing.T) {
	branches := map[string]*branch{}
	if branches["central"].name != "Central" {
		t.Error("wrong name")
	}
}
