"""`check` replaces only what it wrote, and takes no flag in silence."""

from pathlib import Path

import pytest


@pytest.mark.parametrize("name", ["questions.csv", "triples.csv", "report.html"])
def test_a_users_file_of_the_same_name_is_left(server, check, name):
    Path("out").mkdir()
    Path("out", name).write_text("id,question,answer\n")
    assert check() == 2
    assert Path("out", name).read_text() == "id,question,answer\n" and not server.bodies


@pytest.mark.parametrize(("old", "new"), [(b"status", b"status,gold"), (b"Cincinnati", b"Ohio")])
def test_its_own_results_are_replaced_until_someone_works_in_them(check, old, new):
    assert check() == check() == 0
    path = Path("out/questions.csv")
    path.write_bytes(path.read_bytes().replace(old, new))
    assert check() == 2 and new in path.read_bytes()


@pytest.mark.parametrize("flags", [("--model", "other"), ("--column", "question")])
def test_an_unclear_flag_is_refused(server, check, flags):
    with pytest.raises(SystemExit, match="2"):
        check(*flags)
    assert not server.bodies
