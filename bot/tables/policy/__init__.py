"""What may happen at a table, as functions of the table and the time. Nothing here does I/O."""
