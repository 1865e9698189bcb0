//! Works out why tests failed, with no database and no network.
