-- +goose Up

-- The servers that used these tables were shut out by the migration before.

alter table contests
    add column visibility text not null default 'private' check (visibility in ('private', 'entrants', 'public')),
    -- False if it closed while an unfinished round still scored nothing. Those results are final.
    add column counts_unfinished boolean not null default true,
    -- The earliest deadline that the results do not yet reflect, or null if they reflect all.
    add column next_deadline timestamptz;
update contests set visibility = 'public' where not roster;

-- Until now every contest closed at its last deadline, whether or not a server had recorded that.
update contests set closed = true, counts_unfinished = false where closed or latest_deadline <= clock_timestamp();
update contests set next_deadline = closes_at where not closed;
drop index contests_to_close;
create index contests_to_settle on contests (next_deadline) where next_deadline is not null;

alter table contest_entrants
    drop column handover_until,
    -- The code, until it is used. Null too if only its digest was ever stored.
    add column code text;
create index contest_entrants_disqualified on contest_entrants (contest_id) where disqualified;

alter table contest_rounds
    -- The round is unfinished, and counts with its game's points because the deadline has passed.
    add column cut_off boolean not null default false,
    -- The round was finished when its player left the contest, and its game has yet to be resigned.
    add column abandoned boolean not null default false;
create index contest_rounds_unfinished on contest_rounds (entrant_id) where not finished;
create index contest_rounds_abandoned on contest_rounds (entrant_id) where abandoned and game_id is not null;
