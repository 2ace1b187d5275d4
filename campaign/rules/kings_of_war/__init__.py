"""Kings of War, 3rd edition and Historical: one validator, two catalogues."""
