import pytest

from autosteer.release.reading import read_rows


@pytest.fixture
def rows(dataset):
    return [row for element in ("bayes_rule", "certainty_effect") for row in read_rows(dataset, element)]
