-- +goose Up

-- What has happened and is not yet in the feed. A row is written in the transaction that it tells of.
-- These ids become visible out of order, so they cannot be the feed's.
create table feed_inbox (
    id         bigint primary key generated always as identity,
    type       text not null,
    at         timestamptz not null,
    scenario   text collate "C",
    player_id  uuid,
    game_id    uuid,
    contest    text collate "C",
    score      integer,
    -- The top of the all-time board, as the game's ending saw it.
    board_best integer
);

-- The feed. One transaction at a time adds to its end, and only its beginning is ever deleted.
-- So a reader whose row is still here has missed nothing.
create table feed_items (
    number         bigint primary key,
    -- Part of the id, since a database that has lost commits gives their numbers out again.
    nonce          integer not null default floor(random() * 2147483647),
    numbered_at    timestamptz not null default now(),
    -- Null if the row only keeps a reader's place: it is the first, or its player was deleted.
    type           text collate "C",
    at             timestamptz,
    scenario       text collate "C",
    player_id      uuid,
    game_id        uuid,
    contest        text collate "C",
    score          integer,
    previous_score integer
);
insert into feed_items (number) values (0);

-- A page merges one scan for each type. The expression keeps the last two from standing in for each other.
create index feed_items_by_type on feed_items (type, number) where type is not null;
create index feed_items_by_scenario on feed_items (scenario, type, number) where scenario is not null;
create index feed_items_by_player on feed_items (player_id, type, number) where player_id is not null;
create index feed_items_by_player_and_scenario on feed_items (player_id, (type || ' ' || scenario), number) where player_id is not null;

create index scenarios_hidden on scenarios (id) where hidden_at is not null;

-- +goose StatementBegin
create function announce_scenario() returns trigger language plpgsql as $$
begin
    insert into feed_inbox (type, at, scenario, player_id) values ('scenario_published', new.created_at, new.id, new.author_id);
    return null;
end $$;
-- +goose StatementEnd
create trigger scenarios_are_announced after insert on scenarios
    for each row when (new.listed and new.id not like 'daily.%') execute function announce_scenario();

-- +goose StatementBegin
create function announce_contest() returns trigger language plpgsql as $$
begin
    insert into feed_inbox (type, at, contest) values ('contest_closed', greatest(new.latest_deadline, new.created_at), new.id);
    return null;
end $$;
-- +goose StatementEnd
create trigger contests_are_announced after update of closed on contests
    for each row when (new.closed and not old.closed and not new.roster and new.visibility = 'public' and new.deleted_at is null and new.id not like 'daily.%')
    execute function announce_contest();
