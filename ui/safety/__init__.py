"""Never lose a season: backups, restoring, and ways out when the file fails."""
