"""What Safari needs of the styles and the linter cannot ask for."""

import re
from pathlib import Path

import pytest

CLIENT = Path(__file__).parents[2] / "client"


@pytest.mark.parametrize("name", ["user-select", "text-size-adjust"])
def test_a_property_that_safari_knows_only_by_its_prefix_comes_with_it(name):
    rules = [rule for sheet in CLIENT.rglob("*.css") for rule in sheet.read_text().split("}")]
    users = [rule for rule in rules if re.search(rf"\s{name}:", rule)]
    assert users
    assert [rule for rule in users if f"-webkit-{name}:" not in rule] == []
