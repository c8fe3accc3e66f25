-- +goose Up

-- Games

drop index games_by_status, games_by_player;

-- An index on score or on updated_at would keep every move from updating its row in place. These
-- seldom change: the score once the game is over, and the ten minutes in which an unfinished
-- game last moved, which leaves little to sort.
alter table games
    add column final_score integer generated always as (case when status <> 'active' then score end) stored,
    add column move_period timestamptz generated always as (
        case when status = 'active' and contest is null then date_bin('10 minutes', updated_at, timestamptz '2000-01-01 00:00+00') end
    ) stored;

-- These conditions are always true, but only a query that names the first column can prove it.
-- Without them, statistics taken at one row make scanning a whole index for an id look as
-- cheap as using the primary key.
create index games_by_status on games (contest, status, ranked, id) where contest is null or contest is not null;
create index games_by_player on games (player_id, contest, status, ranked, id) where player_id is not null;

create index games_by_player_and_score on games (player_id, status, ranked, final_score, id) where final_score is not null and contest is null;
create index games_by_move_period on games (move_period) where move_period is not null;
create index games_by_parent on games (forked_from, status, ranked, id) where forked_from is not null;

-- Leaderboards

-- A name's length tells a period's kind, and names of one kind sort by time. The condition
-- leaves out all time, and keeps queries about one board away from these indexes.
create index score_counts_over_time on score_counts (scenario, length(period), period) where length(period) > 3;
create index entries_over_time on entries (player_id, scenario, length(period), period) where length(period) > 3;

-- Reports: a contract, like the API, and only what a stranger could get from it.

create view report_players with (security_barrier) as
select id, name, created_at, games_finished, games_won
from players p
where removed_at is null and exists (select from games where player_id = p.id and contest is null);

create view report_games with (security_barrier) as
select g.id, g.player_id, p.name as player, g.ruleset, g.scenario, g.ranked, g.status, g.end_reason, g.score, g.turn,
       g.food_spent, g.bees_vanquished, g.forked_from, g.created_at, g.updated_at, g.finished_at
from games g join players p on p.id = g.player_id
where g.contest is null and p.removed_at is null;

-- Ranks come from the counts, so that the top of a board is found without reading the rest.
-- The "order by" keeps the join lateral. Left free, Postgres may rank the board again for each entry.
create view report_entries with (security_barrier) as
select c.scenario, c.period,
       case length(c.period) when 7 then 'month' when 8 then 'week' when 10 then 'day' else 'all' end as period_kind,
       c.rank, c.percentile, c.player_count, e.player_id, (select name from players where id = e.player_id) as player,
       c.score, e.status, e.turn, e.food_spent, e.bees_vanquished, e.game_id, e.finished_at
from (
    select scenario, period, score, (sum(players) over best_first - players + 1)::integer as rank,
           round(100.0 * (sum(players) over board - sum(players) over best_first) / sum(players) over board, 1) as percentile,
           (sum(players) over board)::integer as player_count
    from score_counts where scenario not in (select id from scenarios where hidden_at is not null)
    window board as (partition by scenario, period), best_first as (board order by score desc)
) c, lateral (
    select * from entries where (scenario, period, -score) = (c.scenario, c.period, -c.score) order by finished_at
) e;
