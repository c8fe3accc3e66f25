-- +goose Up

-- One row. A program whose last migration is numbered below oldest_program
-- cannot use this schema. A migration that would break or mislead such programs
-- raises it.
create table schema_compatibility (
    only_row       boolean primary key default true check (only_row),
    oldest_program bigint not null
);
insert into schema_compatibility (oldest_program) values (2);

-- Always empty: a server adds a row and removes it to prove that it can commit.
create table write_probes ();
-- Without a key or this, Postgres refuses to delete from a table that logical replication publishes.
alter table write_probes replica identity full;
