### Why the database cannot be used, and how to mend it.

database-too-new = The database is from a newer Koloda (format { $found }; this one reads up to { $known }). Upgrade Koloda, or restore a backup made by this version.

## SQLite

database-unwritable = Cannot write the database { $path }: { $cause }. Set BOT_DATABASE to a file in a folder that this user can write to.
cause-no-folder = there is no such folder
cause-is-folder = it is a folder
cause-read-only = this user may not change { $name }
cause-read-only-disk = the disk is read-only
cause-disk-full = the disk is full
disk-full = The disk is full, so the database cannot be written. Free some space on the disk that holds BOT_DATABASE. An upgrade needs room for a copy of the file.
database-damaged = The database { $path } is damaged, or is not a database. Restore a backup, or move the file away to start afresh.
database-replaced = The database { $path }, or its -wal file, was deleted or replaced while in use. Put the right file there if it is not, and start the bot again.
database-in-use = Another copy of Koloda is already using { $path }. Stop that copy first, or give this one another BOT_DATABASE.
database-not-ours = { $path } is not a Koloda database. Set BOT_DATABASE to another file.
another-users-file = { $path } is another user's. Give it to the bot's user, with chown.
stray-log = { $path } is left from another database. Delete it, and the -shm file.
sqlite-too-old = This Python has SQLite { $version }, and Koloda needs 3.35 or later. Use a newer system or Python, or the Docker image.

## PostgreSQL

postgres-no-driver = PostgreSQL support is not installed. In the checkout, run: pip install ".[postgres]", or with uv: uv sync --extra postgres
postgres-pooler = A pooler is sharing PostgreSQL's connections, and their locks with them. Use the database's direct address, or the pooler's session mode.
postgres-untrusted = PostgreSQL's certificate is not trusted: { $cause }. Check the host, and add sslrootcert= to the URL with the path of its provider's root file.
postgres-malformed = The PostgreSQL URL is malformed. After postgresql:// write user:password@host:port/database, with special characters escaped; and check { $names }.
postgres-any-parameter = any parameter
postgres-refused-parameter = PostgreSQL refused: { $said }. Take that parameter out of the URL.
postgres-refused = PostgreSQL refused: { $said }. Check the user, password and database in the URL; the database must exist, and be Koloda's alone.
postgres-replaced = The PostgreSQL database was emptied or replaced while in use. Once it is as it should be, start the bot again.
postgres-encoding = The PostgreSQL database cannot hold every name. Create it with ENCODING 'UTF8'.
postgres-unsupported = The PostgreSQL driver has no { $name }. Take it out of the URL, and put sslmode=verify-full there, which guards against an impostor as well.
postgres-needs-root = sslmode=verify-ca needs sslrootcert in the PostgreSQL URL. Or use verify-full.
postgres-file = The file that { $name } names in the PostgreSQL URL cannot be read.
postgres-unreachable = PostgreSQL cannot be reached: { $cause }
cause-no-tls = it offers no TLS, which sslmode in the URL asks for
cause-small-pool = its pooler must allow each worker { $count } connections
cause-old-workers = it needs upgrading, so stop every worker of Koloda 1.0 first
