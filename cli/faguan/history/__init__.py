"""A community's earlier records: from a spreadsheet file, through its rows, to ledger entries."""
