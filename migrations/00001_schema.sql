-- +goose Up

create table players (
    id             uuid primary key,
    name           text not null,
    -- The name with case and Unicode form folded away. Deleting frees it at once.
    name_key       text collate "C" unique,
    created_at     timestamptz not null,
    -- Set while the player's games are being erased; the row goes last.
    deleted_at     timestamptz,
    -- Derived: counts of ranked games.
    games_finished bigint not null default 0,
    games_won      bigint not null default 0,
    check ((name_key is null) = (deleted_at is not null))
);
create index players_being_deleted on players (id) where deleted_at is not null;

create table tokens (
    id         uuid primary key,
    player_id  uuid not null references players,
    sha256     bytea not null unique,
    label      text not null,
    created_at timestamptz not null
);
create index tokens_by_player on tokens (player_id, id);

-- Published scenarios. The built-in ones are in the program.
create table scenarios (
    id          text collate "C" primary key,
    ruleset     text not null,
    title       text not null,
    description text not null,
    author_id   uuid references players on delete set null,
    definition  json not null,
    created_at  timestamptz not null
);
create index scenarios_by_author on scenarios (author_id, id);

-- The log: the truth about every game. There is no foreign key to games, which
-- is derived from it. Payloads are json, not jsonb, because they are written
-- once and read whole.
create table events (
    game_id  uuid not null,
    at       timestamptz not null,
    -- Of the state after this event; on the last event of each append.
    checksum bigint,
    version  integer not null,
    type     text not null,
    data     json not null,
    primary key (game_id, version)
);

-- +goose StatementBegin
create function refuse_update() returns trigger language plpgsql as $$
begin
    raise exception 'rows of % never change', tg_table_name;
end $$;
-- +goose StatementEnd
create trigger events_never_change before update on events
    for each statement execute function refuse_update();

-- Derived: each game's summary, and the row that its appends compete for. The
-- free space lets a move update it in place, and no index holds a column that
-- an ordinary move changes.
create table games (
    id              uuid primary key,
    player_id       uuid not null references players,
    created_at      timestamptz not null,
    updated_at      timestamptz not null,
    finished_at     timestamptz,
    turn_deadline   timestamptz,
    checksum        bigint not null,
    version         integer not null,
    turn            integer not null,
    max_turns       integer not null,
    food            integer not null,
    food_spent      integer not null,
    bees_vanquished integer not null,
    score           integer not null,
    turn_seconds    integer,
    ranked          boolean not null,
    status          text collate "C" not null,
    end_reason      text,
    scenario        text collate "C",
    ruleset         text not null,
    seed            text not null
) with (fillfactor = 70);
create index games_by_player on games (player_id, status, id);
create index games_by_scenario on games (scenario, status, id);
create index games_by_status on games (status, id);
create index games_by_deadline on games (turn_deadline) where turn_deadline is not null;

create table idempotency_keys (
    player_id      uuid not null,
    key            text collate "C" not null,
    request_sha256 bytea not null,
    game_id        uuid not null,
    -- The request appended the events above from_version, up to to_version.
    from_version   integer not null,
    to_version     integer not null,
    created_at     timestamptz not null,
    primary key (player_id, key)
);
create index idempotency_keys_by_age on idempotency_keys (created_at);

-- Names the leaderboard period of a kind that holds a moment, in UTC whatever
-- the session's time zone: all, 2026-03, 2026-W09 or 2026-03-01.
create function period_of(kind text, moment timestamptz) returns text
language sql stable parallel safe
return case kind
    when 'all' then 'all'
    when 'month' then to_char(moment at time zone 'UTC', 'YYYY-MM')
    when 'week' then to_char(moment at time zone 'UTC', 'IYYY-"W"IW')
    when 'day' then to_char(moment at time zone 'UTC', 'YYYY-MM-DD')
end;

-- Derived: each player's best game on each board.
create table entries (
    player_id       uuid not null,
    scenario        text collate "C" not null,
    period          text collate "C" not null,
    score           integer not null,
    finished_at     timestamptz not null,
    game_id         uuid not null,
    status          text not null,
    turn            integer not null,
    food_spent      integer not null,
    bees_vanquished integer not null,
    primary key (player_id, scenario, period)
);
-- The score is negated so that the whole order runs one way, and one row
-- comparison finds a place deep inside a tie.
create index entries_in_order on entries (scenario, period, (-score), finished_at, player_id);

-- The entry that each finished ranked game would make on each of its boards.
create view candidate_entries as
select player_id, scenario, period_of(kind, finished_at) collate "C" as period, score, finished_at,
       id as game_id, status, turn, food_spent, bees_vanquished
from games, unnest(array['all', 'month', 'week', 'day']) as kind
where ranked and status <> 'active';

-- Derived: how many entries have each score. A rank is a sum over the scores
-- above, of which there are few however many players there are.
create table score_counts (
    scenario text collate "C" not null,
    period   text collate "C" not null,
    score    integer not null,
    players  integer not null,
    primary key (scenario, period, score)
) with (fillfactor = 70);

-- A count goes when it reaches zero, so the table depends on the entries alone
-- and not on how they came about.
-- +goose StatementBegin
create function drop_score_count() returns trigger language plpgsql as $$
begin
    delete from score_counts where (scenario, period, score) = (new.scenario, new.period, new.score);
    return null;
end $$;
-- +goose StatementEnd
create trigger score_counts_are_not_zero after insert or update on score_counts
    for each row when (new.players = 0) execute function drop_score_count();
