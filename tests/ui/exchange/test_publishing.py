import pytest
from PySide6.QtGui import QDesktopServices


@pytest.fixture(autouse=True)
def browsed(monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.fileName()))
    return opened


def test_the_menu_publishes_and_offers_to_open_the_site(user, picked, messages, browsed, tmp_path):
    (folder := tmp_path / "site").mkdir()
    picked.append(folder)
    user.menu("File", "Publish a web site")
    assert "Winter war" in (folder / "index.html").read_text(encoding="utf-8")
    assert messages[-1].startswith("The web site is ready")
    assert browsed == ["index.html"]


def test_among_other_files_the_site_gets_a_folder_of_its_own(user, picked, messages, tmp_path):
    picked += [tmp_path, tmp_path]
    messages.replies += ["Cancel", "Publish there", "Close"]
    user.menu("File", "Publish a web site")
    assert not list(tmp_path.rglob("*.html"))
    user.menu("File", "Publish a web site")
    assert (tmp_path / "acheron-club-site" / "index.html").is_file()
