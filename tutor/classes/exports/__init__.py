"""A homework as a spreadsheet, and as students' reports."""
