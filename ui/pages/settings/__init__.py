"""The club, its campaigns, house rules and backups."""
