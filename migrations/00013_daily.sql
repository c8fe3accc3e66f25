-- +goose Up

-- No user could ever choose an id with a dot, so no stored contest is taken for a daily challenge.
alter table contests add constraint dailies_have_no_organizer check (id not like 'daily.%' or organizer_id is null);

drop index contests_open_to_all;
create index contests_open_to_all on contests (closed, created_at, id) where not roster and hidden_at is null and id not like 'daily.%';
