-- +goose Up

alter table tokens
    -- Null for every scope, those of later releases too.
    add column scopes text[],
    add column expires_at timestamptz,
    -- The client_id of the app that it was given to.
    add column app text not null default '',
    add column last_used_at timestamptz;
create index tokens_by_expiry on tokens (expires_at) where expires_at is not null;

-- An app's request for a token, until some time after its code has expired.
create table grants (
    code_sha256    bytea primary key,
    user_code      text collate "C" unique, -- only a device has one
    app            text not null,
    redirect_uri   text not null,
    code_challenge text not null,
    scopes         text[] not null,
    -- The token of the player who answered. Revoking it takes the answer back.
    answered_with  uuid references tokens on delete cascade,
    denied         boolean not null default false,
    -- The token that the code was exchanged for.
    token_id       uuid,
    expires_at     timestamptz not null
);
create index grants_by_answer on grants (answered_with);
create index grants_by_expiry on grants (expires_at);

create table identities (
    issuer     text collate "C" not null,
    subject    text collate "C" not null,
    player_id  uuid not null references players,
    roster_key text not null default '',
    primary key (issuer, subject),
    unique (player_id, issuer)
);

-- Whether their rosters' codes let new players onto a server that is closed to strangers.
alter table players add column may_invite boolean not null default false;
