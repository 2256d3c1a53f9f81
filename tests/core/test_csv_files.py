import csv

import pytest

from passerby.core.io.csv_files import read_csv, write_csv

from helpers import write_file


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@name", "\tname", "'=1+1"])
def test_formula_text_is_escaped_on_write_and_restored_on_read(tmp_path, text):
    path = tmp_path / "table.csv"
    write_csv(path, [{"name": text, "delta": -1.5}])
    assert list(csv.reader(path.read_text().splitlines()))[1] == [f"'{text}", "-1.5"]
    assert read_csv(path) == [{"name": text, "delta": "-1.5"}]


@pytest.mark.parametrize(
    "content",
    [
        "name,score\na,1\nb,\n",
        '\ufeff"name","score"\r\n"a","1"\r\n"b",""\r\n,\r\n',
        "name, score,\ra, 1,\r\rb",
    ],
    ids=["original", "bom-crlf-quoted", "cr-padded"],
)
def test_resaved_file_gives_the_same_rows(tmp_path, content):
    path = write_file(tmp_path / "table.csv", content)
    assert read_csv(path) == [{"name": "a", "score": "1"}, {"name": "b"}]
