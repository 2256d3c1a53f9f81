import pytest

from passerby.core.errors import UserError
from passerby.evaluation.alerts import read_visits

from helpers import write_file


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nstart;end\n1;2\n3,5;5\n",
        '\ufeff"sep=|"\r\n1|2\r\n3.5|5\r\n',
        "Start of visits, gate 2\n2026-01-05\n\nWho;Start;End\nx;1;2\ny;3,5;5\n",
    ],
)
def test_lines_above_the_header_are_skipped(tmp_path, text):
    assert read_visits(write_file(tmp_path / "v.csv", text)) == [(1, 2), (3.5, 5)]


def test_header_without_start_is_reported_by_line(tmp_path):
    with pytest.raises(UserError, match="line 2: expected a time"):
        read_visits(write_file(tmp_path / "v.csv", "sep=,\nfrom,to\n1,2"))
