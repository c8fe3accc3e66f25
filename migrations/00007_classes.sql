-- +goose Up

alter table contest_entrants
    add column extra_attempts  integer not null default 0,
    -- These do not count, and take no more moves. Their numbers, and so their seeds, are not used again.
    add column voided_attempts integer[] not null default '{}';
create index contest_entrants_who_played on contest_entrants (contest_id) where attempts_used > 0;

create table contest_assistants (
    contest_id text collate "C" not null references contests on delete cascade,
    player_id  uuid not null references players on delete cascade,
    -- Until then the contest is in none of the player's lists, which a stranger could otherwise fill.
    accepted   boolean not null default false,
    primary key (contest_id, player_id)
);
create index contest_assistants_by_player on contest_assistants (player_id, accepted);

-- What the staff changed. Players appear only by id, so a deleted one's name is not kept.
create table contest_log (
    contest_id text collate "C" not null references contests on delete cascade,
    number     bigint not null generated always as identity,
    at         timestamptz not null default clock_timestamp(),
    -- Null for the server's operator.
    player_id  uuid,
    action     text not null,
    entrant_id uuid,
    -- Who joined or left the staff.
    member_id  uuid,
    old_value  text not null default '',
    new_value  text not null default '',
    primary key (contest_id, number)
);

-- Takes the locks that a move needs and says whether it may land. It never waits, as
-- other games share the commit. It is a function so that the deadline is read in a
-- snapshot taken after the lock, which only read committed gives.
drop function entrant_may_move;
-- +goose StatementBegin
create function entrant_may_move(contest text, entrant uuid, game_attempt integer, player uuid, ends_game boolean) returns boolean
language plpgsql as $$
begin
    if current_setting('transaction_isolation') <> 'read committed'
        or not pg_try_advisory_xact_lock_shared(contest_lock(contest)) then
        return false;
    end if;
    if ends_game then
        perform from contest_entrants where id = entrant for no key update skip locked;
        if not found then
            return false;
        end if;
    end if;
    perform from contest_entrants e, contests c
    where e.id = entrant and c.id = contest collate "C" and e.player_id = player and not e.disqualified
      and game_attempt <> all(e.voided_attempts) and not c.closed and clock_timestamp() < greatest(c.closes_at, e.closes_at);
    return found;
end $$;
-- +goose StatementEnd
