-- +goose Up

-- Tables are changed in the order in which servers lock them, or one that is still
-- running could deadlock with this.

-- Games

alter table games
    add column forked_from uuid,
    -- Null unless the game was played in a contest.
    add column contest text collate "C";

-- A list merges one scan for each status and each value of ranked, so these four
-- serve every mix of filters.
drop index games_by_status, games_by_player, games_by_scenario;
create index games_by_status on games (contest, status, ranked, id);
create index games_by_player on games (player_id, contest, status, ranked, id);
create index games_by_scenario on games (scenario, status, ranked, id) where contest is null and scenario is not null;
create index games_by_player_and_scenario on games (player_id, scenario, status, ranked, id) where contest is null and scenario is not null;

-- Players

-- Names that an operator has taken away. They count as taken.
create table retired_names (name_key text collate "C" primary key);

-- A check within the statement would miss a name that was retired while it waited
-- for a lock. A trigger sees it.
-- +goose StatementBegin
create function refuse_retired_name() returns trigger language plpgsql as $$
begin
    if exists (select from retired_names where name_key = new.name_key) then
        raise unique_violation using message = 'the name is retired', constraint = 'players_name_key_key';
    end if;
    return null;
end $$;
-- +goose StatementEnd
create trigger names_are_not_retired after insert or update of name_key on players
    for each row execute function refuse_retired_name();

-- Tokens

-- Set if the client made the token up: the key of the name that it asked for, or
-- '' if it asked for none. It tells a repeated sign-up from any other.
alter table tokens add column sign_up_name_key text collate "C";

-- No sign-up may bring a revoked token back.
create table revoked_tokens (sha256 bytea primary key);

-- +goose StatementBegin
create function remember_revoked_token() returns trigger language plpgsql as $$
begin
    insert into revoked_tokens values (old.sha256) on conflict do nothing;
    return null;
end $$;
-- +goose StatementEnd
create trigger revoked_tokens_are_remembered after delete on tokens
    for each row execute function remember_revoked_token();

-- Scenarios

-- Punctuation goes first, or the parser would take "a.b" for a host and drop "<b>" as a tag.
create function words_of(text) returns tsvector
language sql immutable parallel safe
return to_tsvector('simple', regexp_replace($1, '[\x21-\x2f\x3a-\x40\x5b-\x60\x7b-\x7e]|“|”|„|‘|’|«|»|¡|¿|–|—|…|、|。|・', ' ', 'g'));

alter table scenarios
    add column listed boolean not null default true,
    add column hidden_at timestamptz,
    add column words tsvector generated always as (words_of(id || ' ' || title || ' ' || description)) stored,
    -- About its size in an answer, so that a page can be measured before it is read.
    -- An answer has each ant twice, and an escape takes up to six bytes.
    add column json_bytes integer generated always as (
        2 * octet_length(definition::text) + octet_length(regexp_replace(title || description, '[<>&"\\\r\n]', 'escape', 'g'))
    ) stored;

-- A list merges one scan for each ruleset.
create index scenarios_by_id on scenarios (ruleset, id) where listed and hidden_at is null;
create index scenarios_by_age on scenarios (ruleset, created_at, id) where listed and hidden_at is null;
create index scenarios_by_author_and_id on scenarios (author_id, listed, ruleset, id) where hidden_at is null;
create index scenarios_by_author_and_age on scenarios (author_id, listed, ruleset, created_at, id) where hidden_at is null;
create index scenarios_by_words on scenarios using gin (words);

-- Leaderboards

-- With the period before the scenario, a player's entries in one period are together.
alter table entries drop constraint entries_pkey, add primary key (player_id, period, scenario);
