"""`check` replaces only what it wrote, and takes no flag in silence."""

from pathlib import Path

import pytest


@pytest.mark.parametrize("name", ["questions.csv", "triples.csv", "report.html"])
def test_a_users_file_of_the_same_name_is_left(server, check, name):
    Path("out").mkdir()
    Path("out", name).write_text("id,question,answer\n")
    assert check() == 2
    assert Path("out", name).read_text() == "id,question,answer\n" and not server.bodies


def test_its_own_results_are_replaced_until_someone_works_in_them(check):
    assert check() == check() == 0
    path = Path("out/triples.csv")
    path.write_bytes(path.read_bytes().replace(b"confidence", b"confidence,label"))
    assert check() == 2


@pytest.mark.parametrize("flags", [("--model", "other"), ("--column", "question")])
def test_an_unclear_flag_is_refused(server, check, flags):
    with pytest.raises(SystemExit, match="2"):
        check(*flags)
    assert not server.bodies
