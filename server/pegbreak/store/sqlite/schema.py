"""The tables of the SQLite file. A new one that older releases can ignore keeps the version."""

from sqlite3 import Connection

from pegbreak.common.errors import StoreError
from pegbreak.store.keys import NO_PLACE

SCHEMA_VERSION = 1

_TABLES = f"""
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    -- Without these macOS leaves a synced write in the drive's cache.
    PRAGMA fullfsync = ON;
    PRAGMA checkpoint_fullfsync = ON;
    CREATE TABLE IF NOT EXISTS rooms (
        id TEXT PRIMARY KEY, document BLOB NOT NULL, expires REAL NOT NULL
    );
    CREATE INDEX IF NOT EXISTS rooms_by_expiry ON rooms (expires);
    CREATE TABLE IF NOT EXISTS server (name TEXT PRIMARY KEY, value BLOB NOT NULL);
    CREATE TABLE IF NOT EXISTS members (
        head TEXT, name TEXT, number INTEGER NOT NULL, revision INTEGER NOT NULL,
        document BLOB NOT NULL, PRIMARY KEY (head, name)
    );
    CREATE INDEX IF NOT EXISTS members_by_revision ON members (head, revision);
    CREATE TRIGGER IF NOT EXISTS members_expire AFTER DELETE ON rooms
        BEGIN DELETE FROM members WHERE head = old.id; END;
    CREATE TABLE IF NOT EXISTS tallies (
        tally TEXT, name TEXT, value INTEGER NOT NULL, expires REAL NOT NULL,
        PRIMARY KEY (tally, name)
    );
    CREATE INDEX IF NOT EXISTS tallies_by_expiry ON tallies (expires);
    CREATE TABLE IF NOT EXISTS jobs (
        place TEXT, name TEXT, at INTEGER NOT NULL, work BLOB NOT NULL, PRIMARY KEY (place, name)
    );
    CREATE INDEX IF NOT EXISTS jobs_by_time ON jobs (at);
    CREATE TABLE IF NOT EXISTS lists (
        list TEXT, place TEXT, expires REAL NOT NULL, PRIMARY KEY (list, place)
    );
    CREATE INDEX IF NOT EXISTS lists_by_expiry ON lists (list, expires);
    CREATE TABLE IF NOT EXISTS logs (name TEXT PRIMARY KEY, expires REAL NOT NULL);
    CREATE INDEX IF NOT EXISTS logs_by_expiry ON logs (expires);
    CREATE TABLE IF NOT EXISTS log_entries (
        log TEXT, number INTEGER NOT NULL, name TEXT, document BLOB NOT NULL,
        rank INTEGER NOT NULL, time INTEGER, PRIMARY KEY (log, name)
    );
    CREATE INDEX IF NOT EXISTS log_entries_by_number ON log_entries (log, number);
    CREATE INDEX IF NOT EXISTS log_entries_by_time ON log_entries (log, time);
    PRAGMA user_version = {SCHEMA_VERSION};
"""
EXPIRED_ROWS = {
    "log_entries": "log IN (SELECT name FROM logs WHERE expires <= ?)",
    **dict.fromkeys(("logs", "rooms", "tallies", "lists"), "expires <= ?"),
}
"""What to sweep from each table, in this order."""

# Counting rows takes as long as there are rows, so triggers keep count, in memory.
_COUNTS = f"""
    PRAGMA temp_store = MEMORY;
    CREATE TEMP TABLE place_count AS SELECT count(*) AS count FROM rooms WHERE id < '{NO_PLACE}';
    CREATE TEMP TRIGGER place_added AFTER INSERT ON rooms WHEN new.id < '{NO_PLACE}'
        BEGIN UPDATE place_count SET count = count + 1; END;
    CREATE TEMP TRIGGER place_removed AFTER DELETE ON rooms WHEN old.id < '{NO_PLACE}'
        BEGIN UPDATE place_count SET count = count - 1; END;
    CREATE TEMP TABLE tally_counts (
        tally TEXT, value INTEGER, count INTEGER, PRIMARY KEY (tally, value)
    );
    INSERT INTO tally_counts SELECT tally, value, count(*) FROM tallies GROUP BY tally, value;
    CREATE TEMP TRIGGER entry_added AFTER INSERT ON tallies BEGIN
        INSERT INTO tally_counts VALUES (new.tally, new.value, 1)
            ON CONFLICT (tally, value) DO UPDATE SET count = count + 1;
    END;
    CREATE TEMP TRIGGER entry_removed AFTER DELETE ON tallies BEGIN
        UPDATE tally_counts SET count = count - 1 WHERE tally = old.tally AND value = old.value;
    END;
"""


def require_readable(database: Connection) -> None:
    if database.execute("PRAGMA user_version").fetchone()[0] > SCHEMA_VERSION:
        raise StoreError("it was written by a newer version of Pegbreak")


def prepare(database: Connection) -> None:
    require_readable(database)
    database.executescript(_TABLES + _COUNTS)
