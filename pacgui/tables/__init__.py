"""Reading a table: from bytes to rows of cells, to a header and data, to columns of numbers."""
