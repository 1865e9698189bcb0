module example.org/library/apitest

go 1.19
