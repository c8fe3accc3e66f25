-- +goose Up

-- Derived: how many ranked entrants have a place whose high bits, place >> shift, are a prefix.
-- A rank is then a short sum at each shift, however many entrants are above.
-- A count is the sum of its rows: a writer that finds them all locked adds another, so
-- endings never wait for each other here.
create table contest_place_counts (
    contest_id text collate "C" not null,
    shift      integer not null,
    prefix     bigint not null,
    entrants   integer not null
) with (fillfactor = 70);
create index contest_place_counts_in_order on contest_place_counts (contest_id, shift, prefix);
alter table contest_place_counts replica identity full;

-- What each ranked entrant adds to the counts.
create view contest_place_prefixes as
select contest_id, shift, place >> shift as prefix from contest_entrants, unnest(array[0, 6, 12]) as shift where place < 1;

-- +goose StatementBegin
create function count_places() returns trigger language plpgsql set enable_seqscan = off as $$
declare
    moves  contest_place_counts[];
    change record;
    free   record;
begin
    if tg_op <> 'INSERT' then
        moves := array(select (contest_id, 0, place, -1)::contest_place_counts from old_entrants where place < 1);
    end if;
    if tg_op <> 'DELETE' then
        moves := moves || array(select (contest_id, 0, place, 1)::contest_place_counts from new_entrants where place < 1);
    end if;
    for change in
        select m.contest_id, s.shift, m.prefix >> s.shift as prefix, sum(m.entrants) as entrants
        from unnest(moves) m, unnest(array[0, 6, 12]) s(shift) group by 1, 2, 3 having sum(m.entrants) <> 0
    loop
        select ctid, entrants into free from contest_place_counts
        where (contest_id, shift, prefix) = (change.contest_id, change.shift, change.prefix) limit 1 for update skip locked;
        if not found then
            insert into contest_place_counts values (change.contest_id, change.shift, change.prefix, change.entrants);
        elsif free.entrants + change.entrants = 0 then
            delete from contest_place_counts where ctid = free.ctid;
        else
            update contest_place_counts set entrants = entrants + change.entrants where ctid = free.ctid;
        end if;
    end loop;
    return null;
end $$;
-- +goose StatementEnd
create trigger added_places_are_counted after insert on contest_entrants
    referencing new table as new_entrants for each statement execute function count_places();
create trigger changed_places_are_counted after update on contest_entrants
    referencing old table as old_entrants new table as new_entrants for each statement execute function count_places();
create trigger removed_places_are_counted after delete on contest_entrants
    referencing old table as old_entrants for each statement execute function count_places();

insert into contest_place_counts select contest_id, shift, prefix, count(*) from contest_place_prefixes group by 1, 2, 3;
