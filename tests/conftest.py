import pytest

pytest.register_assert_rewrite("support")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    """Keeps what the program saves out of the checkout."""
    monkeypatch.chdir(tmp_path)
