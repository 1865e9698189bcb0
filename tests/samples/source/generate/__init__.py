"""Runs the suites against the faulty library and keeps what the frameworks write."""
