"""The database's tables. To change one, add a migration below; never edit one that was released."""

from sqlite_utils import Database, Migrations

migrations = Migrations("hpcmedic")


@migrations()
def first_version(db: Database) -> None:
    db.executescript("""
        -- Work that is waiting. Once it is done only its key stays, to recognise a second delivery.
        create table jobs (
            id integer primary key, key text not null unique, kind text not null, pool text not null,
            lane text not null, user text, payload text, created real not null, due real,
            attempts integer not null default 0, strikes integer not null default 0);
        create index waiting_jobs on jobs (pool, id) where due is not null;

        -- The newest version of each message that was taken in.
        create table revisions (
            channel text, ts text, thread text not null, revision real not null, created real not null,
            primary key (channel, ts));

        -- The report is long, so it comes last, and whatever counts answers has an index that spares reading it.
        create table answers (
            id text primary key, channel text not null, thread text not null, ts text not null, user text not null,
            private integer not null, place text not null, verdict text not null, entry text,
            gap text, replayable integer not null, created real not null, report text not null);
        create index answers_by_thread on answers (channel, thread);
        create index answers_by_entry on answers (channel, entry, created);
        create index answers_by_age on answers (created, verdict);
        create index answers_by_user on answers (user);
        create index sure_answers on answers (entry) where verdict = 'diagnosed';
        create index gaps on answers (gap, created, user) where gap is not null;

        -- The messages that an answer was made from. Erasing one of them erases the answer.
        create table origins (
            answer text references answers on delete cascade, channel text, ts text, user text not null,
            primary key (answer, ts));
        create index origins_by_message on origins (ts, channel);

        create table votes (
            answer text references answers on delete cascade, user text, vote text not null, created real not null,
            primary key (answer, user));

        -- The bot's own messages. A row without ts is a post whose outcome is not known.
        create table posts (
            key text primary key, answer text, channel text not null, thread text, ts text, digest text,
            doomed integer not null default 0, created real not null);
        create index posts_by_answer on posts (answer);
        create index posts_by_thread on posts (channel, thread);
        create index doomed_posts on posts (doomed) where doomed;

        create table channels (
            id text primary key, kind text not null, shared integer not null, mode text not null,
            for_users integer not null, reads_bots integer not null, shared_allowed integer not null);

        create table staffed_threads (channel text, thread text, created real not null, primary key (channel, thread));
        create table mutes (pattern text primary key);
        create table notices (pattern text primary key, text text not null, expires real not null);
        create table heartbeat (id integer primary key check (id = 1), time real not null);
    """)
