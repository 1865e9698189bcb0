import os

BRANCHES = os.environ["BRANCH_LIST"].split(",")


def test_has_branches():
    assert BRANCHES
