### What the `alea` command says about a host's slips.

backup-not-a-path = Give a file's path, not a URL. The database to back up or replace is the one that DATABASE_URL names.
restore-itself = { $path } is the database itself, so nothing was changed. Name a backup.
postgres-read-only = This user may not write to the database { $name }. Connect as its owner, and not to a read-only replica.
