-- `heartbeat.beat_at` and `tables.due_at` are play time from here on, starting where they stand.
-- format_2.py gives each open table its waits, and then drops what they replace.

-- When each viewer was shown the wait that began at `wait_since`, or when that first failed.
CREATE TABLE deliveries (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    wait_since DOUBLE PRECISION NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    failed INTEGER NOT NULL,
    PRIMARY KEY (table_id, viewer)
);
