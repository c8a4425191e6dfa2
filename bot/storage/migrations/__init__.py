"""One numbered SQL file for each format, and code for what SQL cannot do."""
