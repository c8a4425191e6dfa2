"""What can be asked of one table."""
