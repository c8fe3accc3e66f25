-- +goose Up

alter table tokens
    -- Null for every scope, those of later releases too.
    add column scopes text[],
    add column expires_at timestamptz,
    -- The client_id of the app that it was given to.
    add column app text not null default '',
    add column last_used_at timestamptz;
create index tokens_by_expiry on tokens (expires_at) where expires_at is not null;
