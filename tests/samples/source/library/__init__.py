"""A small library that lends books: the system under test of the sample reports."""
