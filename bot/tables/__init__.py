"""A table: its model, its policy, the transaction that changes it, and the feed of commits."""
