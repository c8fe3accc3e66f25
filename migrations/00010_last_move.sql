-- +goose Up

-- An index on updated_at would keep every move from updating its row in place. move_period, the
-- ten minutes in which an unfinished game last moved, seldom changes, and leaves little to sort.
alter table games
    add column imported boolean not null default false,
    add column move_period timestamptz generated always as (
        case when status = 'active' and contest is null then date_bin('10 minutes', updated_at, timestamptz '2000-01-01 00:00+00') end
    ) stored;

create index games_by_move_period on games (move_period) where move_period is not null;
