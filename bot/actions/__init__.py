"""What a person can ask for, a file to a subject. Front ends come in by `entry.py`."""
