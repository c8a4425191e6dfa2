"""Transactions and queries. One set of SQL serves SQLite and PostgreSQL."""
