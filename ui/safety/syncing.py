"""Folders that a service keeps in step with other computers, which is not safe for a club."""

import os
from pathlib import Path

WARNING = (
    "{service} syncs this folder, and can damage a club that is open. Keep the club somewhere "
    "else, and choose this as its second folder for backups."
)

_BY_FOLDER_NAME = {
    "OneDrive": "OneDrive",
    "Dropbox": "Dropbox",
    "Google Drive": "Google Drive",
    "GoogleDrive": "Google Drive",
    "My Drive": "Google Drive",
    "Nextcloud": "Nextcloud",
    "iCloud": "iCloud",
    "Mobile Documents": "iCloud",
}
_ICLOUD_DRIVE = Path("Library", "Mobile Documents", "com~apple~CloudDocs")


def synced_by(folder: Path) -> str:
    """The service's name, or nothing. It goes by the folders that each of them makes."""
    folder, home = folder.resolve(), Path.home().resolve()
    for name in ("Desktop", "Documents"):  # a Mac syncs these where they are
        if folder.is_relative_to(home / name) and os.path.lexists(home / _ICLOUD_DRIVE / name):
            return "iCloud"
    for name, service in _BY_FOLDER_NAME.items():
        if any(part.startswith(name) for part in folder.parts):
            return service
    return ""
