"""Price sheets: today's prices as a spreadsheet, and new ones taken in from one."""
