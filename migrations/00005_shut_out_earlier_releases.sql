-- +goose Up

-- A running server of the first two releases does not look at oldest_program again. It would
-- show private contests, close one that is being graded, and take a limited token for a full
-- one. Renaming a column that it reads with every game, player, token and contest makes all
-- such statements fail.

-- Servers lock these tables in more than one order, so this may lose a deadlock.
-- +goose StatementBegin
do $$
begin
    loop
        begin
            lock table games, players, tokens, contests;
            return;
        exception when deadlock_detected then
            continue;
        end;
    end loop;
end $$;
-- +goose StatementEnd

alter table games rename column checksum to state_checksum;
alter table players rename column deleted_at to removed_at;
alter table tokens rename column sha256 to token_sha256;
alter table contests rename column last_deadline to latest_deadline;

-- +goose StatementBegin
create or replace function remember_revoked_token() returns trigger language plpgsql as $$
begin
    insert into revoked_tokens values (old.token_sha256) on conflict do nothing;
    return null;
end $$;
-- +goose StatementEnd

update schema_compatibility set oldest_program = 5;
