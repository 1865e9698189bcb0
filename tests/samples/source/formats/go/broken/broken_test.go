package broken

import (
	"log"
	"os"
	"testing"
)

func TestMain(m *testing.M) {
	if _, err := os.Stat("testdata/branches.csv"); err != nil {
		log.Fatal(err)
	}
	os.Exit(m.Run())
}
