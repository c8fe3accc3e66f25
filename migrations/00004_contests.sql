-- +goose Up

-- This comes first because servers lock games before players, which the references below lock.
alter table games add column entrant_id uuid, add column attempt integer, add column round integer;
create index games_by_entrant on games (entrant_id) where entrant_id is not null;

create table contests (
    id                 text collate "C" primary key,
    title              text not null,
    description        text not null,
    organizer_id       uuid references players on delete set null,
    scenario           text collate "C" not null,
    rounds             integer not null,
    attempts           integer not null,
    roster             boolean not null,
    shared_seeds       boolean not null,
    standings_at_close boolean not null,
    secret             text not null,
    -- The digest of the request that created it, to recognize a repeat.
    request_sha256     bytea not null,
    created_at         timestamptz not null,
    opens_at           timestamptz not null,
    closes_at          timestamptz not null,
    -- Set for good once the last deadline has passed and no move is in flight.
    closed             boolean not null default false,
    hidden_at          timestamptz,
    -- Set while its games are being erased; the row goes last.
    deleted_at         timestamptz,
    -- Derived: the latest of closes_at and the entrants' extensions, and the number of entrants.
    last_deadline      timestamptz not null,
    entrant_count      integer not null default 0
);
create index contests_open_to_all on contests (closed, created_at, id) where not roster and hidden_at is null;
create index contests_by_organizer on contests (organizer_id, created_at, id);
create index contests_to_close on contests (last_deadline) where not closed;
create index contests_being_deleted on contests (id) where deleted_at is not null;

create table contest_entrants (
    -- Random, so that the order of ids does not give away the order of the roster.
    id              uuid primary key,
    contest_id      text collate "C" not null references contests,
    number          bigint not null generated always as identity,
    key             text,
    -- The key with case and Unicode form folded away. It may be too long for an index, so its digest is indexed.
    folded_key      text collate "C",
    key_sha256      bytea,
    code_sha256     bytea,
    code_used       boolean not null default false,
    player_id       uuid references players on delete set null,
    -- Stays true when the player is deleted.
    joined          boolean not null default false,
    -- No round starts before this, while a new player resigns the old one's games.
    handover_until  timestamptz,
    closes_at       timestamptz,
    disqualified    boolean not null default false,
    -- Derived: the best attempt, which is 0 until a round is finished, and its totals.
    attempt         integer not null default 0,
    score           bigint not null default 0,
    wins            integer not null default 0,
    rounds_finished integer not null default 0,
    attempts_used   integer not null default 0,
    -- The standings run upwards by this: the ranked, then the unranked, then the absent.
    place           bigint not null generated always as (
        case when not joined then 2 when disqualified or attempt = 0 then 1 else -score end) stored
) with (fillfactor = 80);
create index contest_entrants_as_added on contest_entrants (contest_id, number);
create index contest_entrants_in_order on contest_entrants (contest_id, place, id);
create index contest_entrants_with_longer on contest_entrants (contest_id, closes_at) where closes_at is not null;
create unique index contest_entrants_by_key on contest_entrants (key_sha256, contest_id) where key_sha256 is not null;
create unique index contest_entrants_by_code on contest_entrants (code_sha256) where code_sha256 is not null;
create unique index contest_entrants_by_player on contest_entrants (player_id, contest_id) where player_id is not null;

-- Each round that was started, and its result. The primary key stops a round from
-- being played twice. These are not derived, since they outlive a deleted player's games.
create table contest_rounds (
    entrant_id uuid not null references contest_entrants,
    attempt    integer not null,
    round      integer not null,
    -- Null once the game has been erased.
    game_id    uuid unique,
    finished   boolean not null default false,
    won        boolean not null default false,
    score      integer not null default 0,
    primary key (entrant_id, attempt, round)
) with (fillfactor = 90);

-- Derived: the totals of each attempt that was started.
create table contest_attempts (
    entrant_id      uuid not null references contest_entrants on delete cascade,
    attempt         integer not null,
    score           bigint not null,
    wins            integer not null,
    rounds_finished integer not null,
    primary key (entrant_id, attempt)
) with (fillfactor = 80);

-- The key of a contest's advisory lock. Whatever can change its standings shares the
-- lock. Closing it and the organizer's changes hold it alone.
create function contest_lock(contest text) returns bigint
language sql stable parallel safe
return ('x' || left(encode(sha256(convert_to(contest, 'UTF8')), 'hex'), 16))::bit(64)::bigint;

-- Takes the locks that a move needs and says whether it may land. It never waits, as
-- other games share the commit. It is a function so that the deadline is read in a
-- snapshot taken after the lock, which only read committed gives.
-- +goose StatementBegin
create function entrant_may_move(contest text, entrant uuid, player uuid, ends_game boolean) returns boolean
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
      and not c.closed and clock_timestamp() < greatest(c.closes_at, e.closes_at);
    return found;
end $$;
-- +goose StatementEnd

-- An older program would show contest games to anyone, with their seeds.
update schema_compatibility set oldest_program = 4;
