import shutil

import pytest

pytest.register_assert_rewrite("support")

from support.judging import eventually, processes_in  # noqa: E402
from support.terminal import Terminal  # noqa: E402


def pytest_addoption(parser):
    parser.addoption("--problem", help="leave out the tests whose `problem` is any other")


def pytest_collection_modifyitems(config, items):
    chosen = config.getoption("problem")
    if chosen:
        items[:] = [item for item in items if not hasattr(item, "callspec")
                    or item.callspec.params.get("problem", chosen) == chosen]


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    """Keeps what the program saves out of the checkout."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def scratch(tmp_path):
    """A folder to give as TMPDIR, in which no file or process may be left."""
    folder = tmp_path / "scratch"
    folder.mkdir()
    yield folder
    eventually(lambda: not processes_in(folder) and not any(folder.iterdir()))


@pytest.fixture
def terminal():
    if not shutil.which("tmux"):
        pytest.skip("tmux is not installed")
    opened = Terminal()
    yield opened
    opened.close()
