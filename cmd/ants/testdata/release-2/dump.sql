-- A database as release 2 wrote it: pg_dump --no-owner --no-privileges --inserts. Never regenerate it.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.contest_lock(contest text) RETURNS bigint
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN ((('x'::text || "left"(encode(sha256(convert_to(contest, 'UTF8'::name)), 'hex'::text), 16)))::bit(64))::bigint;
CREATE FUNCTION public.drop_score_count() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    delete from score_counts where (scenario, period, score) = (new.scenario, new.period, new.score);
    return null;
end $$;
CREATE FUNCTION public.entrant_may_move(contest text, entrant uuid, player uuid, ends_game boolean) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
begin
    if current_setting('transaction_isolation') <> 'read committed'
        or not pg_try_advisory_xact_lock_shared(contest_lock(contest)) then
        return false;
    end if;
    if ends_game then
        perform from contest_entrants where id = entrant for no key update skip locked;
        if not found then
            return false;
        end if;
    end if;
    perform from contest_entrants e, contests c
    where e.id = entrant and c.id = contest collate "C" and e.player_id = player and not e.disqualified
      and not c.closed and clock_timestamp() < greatest(c.closes_at, e.closes_at);
    return found;
end $$;
CREATE FUNCTION public.period_of(kind text, moment timestamp with time zone) RETURNS text
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN CASE kind WHEN 'all'::text THEN 'all'::text WHEN 'month'::text THEN to_char((moment AT TIME ZONE 'UTC'::text), 'YYYY-MM'::text) WHEN 'week'::text THEN to_char((moment AT TIME ZONE 'UTC'::text), 'IYYY-"W"IW'::text) WHEN 'day'::text THEN to_char((moment AT TIME ZONE 'UTC'::text), 'YYYY-MM-DD'::text) ELSE NULL::text END;
CREATE FUNCTION public.refuse_retired_name() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    if exists (select from retired_names where name_key = new.name_key) then
        raise unique_violation using message = 'the name is retired', constraint = 'players_name_key_key';
    end if;
    return null;
end $$;
CREATE FUNCTION public.refuse_update() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    raise exception 'rows of % never change', tg_table_name;
end $$;
CREATE FUNCTION public.remember_revoked_token() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    insert into revoked_tokens values (old.sha256) on conflict do nothing;
    return null;
end $$;
CREATE FUNCTION public.words_of(text) RETURNS tsvector
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN to_tsvector('simple'::regconfig, regexp_replace($1, '[\x21-\x2f\x3a-\x40\x5b-\x60\x7b-\x7e]|“|”|„|‘|’|«|»|¡|¿|–|—|…|、|。|・'::text, ' '::text, 'g'::text));
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.games (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    turn_deadline timestamp with time zone,
    checksum bigint NOT NULL,
    version integer NOT NULL,
    turn integer NOT NULL,
    max_turns integer NOT NULL,
    food integer NOT NULL,
    food_spent integer NOT NULL,
    bees_vanquished integer NOT NULL,
    score integer NOT NULL,
    turn_seconds integer,
    ranked boolean NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    end_reason text,
    scenario text COLLATE pg_catalog."C",
    ruleset text NOT NULL,
    seed text NOT NULL,
    forked_from uuid,
    contest text COLLATE pg_catalog."C",
    entrant_id uuid,
    attempt integer,
    round integer
)
WITH (fillfactor='70');
CREATE VIEW public.candidate_entries AS
 SELECT games.player_id,
    games.scenario,
    (public.period_of(kind.kind, games.finished_at) COLLATE "C") AS period,
    games.score,
    games.finished_at,
    games.id AS game_id,
    games.status,
    games.turn,
    games.food_spent,
    games.bees_vanquished
   FROM public.games,
    unnest(ARRAY['all'::text, 'month'::text, 'week'::text, 'day'::text]) kind(kind)
  WHERE (games.ranked AND (games.status <> 'active'::text));
CREATE TABLE public.contest_attempts (
    entrant_id uuid NOT NULL,
    attempt integer NOT NULL,
    score bigint NOT NULL,
    wins integer NOT NULL,
    rounds_finished integer NOT NULL
)
WITH (fillfactor='80');
CREATE TABLE public.contest_entrants (
    id uuid NOT NULL,
    contest_id text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    key text,
    folded_key text COLLATE pg_catalog."C",
    key_sha256 bytea,
    code_sha256 bytea,
    code_used boolean DEFAULT false NOT NULL,
    player_id uuid,
    joined boolean DEFAULT false NOT NULL,
    handover_until timestamp with time zone,
    closes_at timestamp with time zone,
    disqualified boolean DEFAULT false NOT NULL,
    attempt integer DEFAULT 0 NOT NULL,
    score bigint DEFAULT 0 NOT NULL,
    wins integer DEFAULT 0 NOT NULL,
    rounds_finished integer DEFAULT 0 NOT NULL,
    attempts_used integer DEFAULT 0 NOT NULL,
    place bigint GENERATED ALWAYS AS (
CASE
    WHEN (NOT joined) THEN (2)::bigint
    WHEN (disqualified OR (attempt = 0)) THEN (1)::bigint
    ELSE (- score)
END) STORED NOT NULL
)
WITH (fillfactor='80');
ALTER TABLE public.contest_entrants ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.contest_entrants_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.contest_rounds (
    entrant_id uuid NOT NULL,
    attempt integer NOT NULL,
    round integer NOT NULL,
    game_id uuid,
    finished boolean DEFAULT false NOT NULL,
    won boolean DEFAULT false NOT NULL,
    score integer DEFAULT 0 NOT NULL
)
WITH (fillfactor='90');
CREATE TABLE public.contests (
    id text NOT NULL COLLATE pg_catalog."C",
    title text NOT NULL,
    description text NOT NULL,
    organizer_id uuid,
    scenario text NOT NULL COLLATE pg_catalog."C",
    rounds integer NOT NULL,
    attempts integer NOT NULL,
    roster boolean NOT NULL,
    shared_seeds boolean NOT NULL,
    standings_at_close boolean NOT NULL,
    secret text NOT NULL,
    request_sha256 bytea NOT NULL,
    created_at timestamp with time zone NOT NULL,
    opens_at timestamp with time zone NOT NULL,
    closes_at timestamp with time zone NOT NULL,
    closed boolean DEFAULT false NOT NULL,
    hidden_at timestamp with time zone,
    deleted_at timestamp with time zone,
    last_deadline timestamp with time zone NOT NULL,
    entrant_count integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.entries (
    player_id uuid NOT NULL,
    scenario text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    score integer NOT NULL,
    finished_at timestamp with time zone NOT NULL,
    game_id uuid NOT NULL,
    status text NOT NULL,
    turn integer NOT NULL,
    food_spent integer NOT NULL,
    bees_vanquished integer NOT NULL
);
CREATE TABLE public.events (
    game_id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    checksum bigint,
    version integer NOT NULL,
    type text NOT NULL,
    data json NOT NULL
);
CREATE TABLE public.goose_db_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.goose_db_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.goose_db_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.idempotency_keys (
    player_id uuid NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    request_sha256 bytea NOT NULL,
    game_id uuid NOT NULL,
    from_version integer NOT NULL,
    to_version integer NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.players (
    id uuid NOT NULL,
    name text NOT NULL,
    name_key text COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    deleted_at timestamp with time zone,
    games_finished bigint DEFAULT 0 NOT NULL,
    games_won bigint DEFAULT 0 NOT NULL,
    CONSTRAINT players_check CHECK (((name_key IS NULL) = (deleted_at IS NOT NULL)))
);
CREATE TABLE public.retired_names (
    name_key text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.revoked_tokens (
    sha256 bytea NOT NULL
);
CREATE TABLE public.scenarios (
    id text NOT NULL COLLATE pg_catalog."C",
    ruleset text NOT NULL,
    title text NOT NULL,
    description text NOT NULL,
    author_id uuid,
    definition json NOT NULL,
    created_at timestamp with time zone NOT NULL,
    listed boolean DEFAULT true NOT NULL,
    hidden_at timestamp with time zone,
    words tsvector GENERATED ALWAYS AS (public.words_of(((((id || ' '::text) || title) || ' '::text) || description))) STORED,
    json_bytes integer GENERATED ALWAYS AS (((2 * octet_length((definition)::text)) + octet_length(regexp_replace((title || description), '[<>&"\\\r\n]'::text, 'escape'::text, 'g'::text)))) STORED
);
CREATE TABLE public.schema_compatibility (
    only_row boolean DEFAULT true NOT NULL,
    oldest_program bigint NOT NULL,
    CONSTRAINT schema_compatibility_only_row_check CHECK (only_row)
);
CREATE TABLE public.score_counts (
    scenario text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    score integer NOT NULL,
    players integer NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.tokens (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    sha256 bytea NOT NULL,
    label text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    sign_up_name_key text COLLATE pg_catalog."C"
);
CREATE TABLE public.write_probes (
);
ALTER TABLE ONLY public.write_probes REPLICA IDENTITY FULL;
INSERT INTO public.contest_attempts VALUES ('3fe75d86-daa9-4fe8-8090-edd80bf61867', 1, 10020, 1, 2);
INSERT INTO public.contest_attempts VALUES ('3fe75d86-daa9-4fe8-8090-edd80bf61867', 2, 20040, 2, 2);
INSERT INTO public.contest_attempts VALUES ('3082a096-bc53-4ab0-9eb2-48c8ced9758c', 1, 10020, 1, 1);
INSERT INTO public.contest_attempts VALUES ('53e044a1-7ae1-4cf5-ac29-21d9d27f24a8', 1, 10020, 1, 2);
INSERT INTO public.contest_attempts VALUES ('b02986bb-40cb-4a09-96a5-29d3a97d7b79', 1, 10020, 1, 1);
INSERT INTO public.contest_attempts VALUES ('f4cf7fdc-c155-4347-85a9-0fc2f3850b60', 1, 9995, 1, 1);
INSERT INTO public.contest_attempts VALUES ('11384079-6e8b-4dd9-8d04-1b138ba09f1d', 1, 0, 0, 0);
INSERT INTO public.contest_attempts VALUES ('70e7174f-c50c-40db-b896-a9668163cead', 1, 10020, 1, 1);
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('78daacde-0cb5-46a2-a5bf-6656f9f073b1', 'week-9', 4, 'absent', 'absent', '\x5ad38304b535c2987dbd24657c1a11b884984ff600d9f389deb0d4e634fee792', '\x10cf4bff408e5c7894b6a5899d3885a44dadfe65307214f9f9994a87091490d7', false, NULL, false, NULL, NULL, false, 0, 0, 0, 0, 0, DEFAULT);
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('f4cf7fdc-c155-4347-85a9-0fc2f3850b60', 'standing-order', 6, 'a', 'a', '\xca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb', '\x96c5ba4cec9ad9a4e4399b803c3d3db47e37a050f8d5da31182c99174076c9bc', true, '01a2ae9c-3e65-7db7-ae85-0afa467cd330', true, NULL, '2200-01-03 00:00:00+00', false, 1, 9995, 1, 1, 1, DEFAULT);
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('11384079-6e8b-4dd9-8d04-1b138ba09f1d', 'standing-order', 7, 'b', 'b', '\x3e23e8160039594a33894f6564e1b1348bbd7a0088d42c4acb73eeaed59c009d', '\x51d6946b66a7021b094ab642c526c92ecc6447c6c35514285c10033256bdc927', true, '01a2ae9c-3e6d-766b-b559-c617a2079cf1', true, NULL, NULL, false, 0, 0, 0, 0, 1, DEFAULT);
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('3fe75d86-daa9-4fe8-8090-edd80bf61867', 'week-9', 1, '00123', '00123', '\x918775ea5e8d79972d04a74a7ddc5e77d73b2461a685f6da2c0b33f69da30dfc', '\xcde372e1529068c134c8dc064076d1fe0a662f1bdc2258d45532731f03b36cac', true, '01a2ae9c-3e6d-766b-b559-c617a2079cf1', true, NULL, NULL, false, 2, 20040, 2, 2, 2, DEFAULT);
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('3082a096-bc53-4ab0-9eb2-48c8ced9758c', 'week-9', 2, '00456', '00456', '\xd76de53a585d6cb3c8afa5b5446cf62e95d4dfd1bc2e21d1b9d882cedd2de024', '\x78d5b6e2af9acf045b044cf7bf8ee6265fb717023859b9db057b7d0c8295d670', true, '01a2ae9c-3e6f-702b-b680-8cdad444b555', true, NULL, NULL, false, 1, 10020, 1, 1, 1, DEFAULT);
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('70e7174f-c50c-40db-b896-a9668163cead', 'for-all', 9, NULL, NULL, NULL, NULL, false, '01a2ae9c-3e6f-702b-b680-8cdad444b555', true, NULL, NULL, false, 1, 10020, 1, 1, 1, DEFAULT);
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('53e044a1-7ae1-4cf5-ac29-21d9d27f24a8', 'week-9', 3, 'Zoë@example.edu', 'zoë@example.edu', '\x5dc3e2cdc78e2365c66b52b225919f23be55434f0b852cebd5eb81263b98dc64', '\x9dc5b31149465a0f4d344239625cfdea281d558de71685c12e6501f736339e3a', true, NULL, true, NULL, NULL, false, 1, 10020, 1, 2, 1, DEFAULT);
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('b02986bb-40cb-4a09-96a5-29d3a97d7b79', 'week-9', 5, 'cheat', 'cheat', '\x3a1b45d4778cc8a6e07420119952efa34e7ffd44ffe01d3726d501824d5f51b9', '\xa704b8c0e4d606d220f7631352605ef9348b970d34fa2e8c21c144c832e42cfb', true, '01a2ae9c-3e71-7e30-a6d3-43564e53a176', true, NULL, NULL, true, 1, 10020, 1, 1, 1, DEFAULT);
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('d5d76973-0f68-4d0e-9b73-9a67df89b7bd', 'standing-order', 8, 'c', 'c', '\x2e7d2c03a9507ae265ecf5b5356885a53393a2029d241394997265a1a25aefc6', '\xd9066ef7d8a9507467779442a1c8ebd6609dd081d4685dea3b0c7f4a415eab99', false, NULL, false, NULL, NULL, false, 0, 0, 0, 0, 0, DEFAULT);
INSERT INTO public.contest_rounds VALUES ('3fe75d86-daa9-4fe8-8090-edd80bf61867', 1, 1, '01a2ae9c-3ee3-7cdd-964c-14fed3b73dae', true, true, 10020);
INSERT INTO public.contest_rounds VALUES ('3fe75d86-daa9-4fe8-8090-edd80bf61867', 1, 2, '01a2ae9c-3ef1-728d-b82a-fc14f17e07ef', true, false, 0);
INSERT INTO public.contest_rounds VALUES ('3fe75d86-daa9-4fe8-8090-edd80bf61867', 2, 1, '01a2ae9c-3ef6-7e1b-9a2b-88d247dbbb6c', true, true, 10020);
INSERT INTO public.contest_rounds VALUES ('3fe75d86-daa9-4fe8-8090-edd80bf61867', 2, 2, '01a2ae9c-3efc-7097-91fb-43279e318ebc', true, true, 10020);
INSERT INTO public.contest_rounds VALUES ('3082a096-bc53-4ab0-9eb2-48c8ced9758c', 1, 1, '01a2ae9c-3f02-75bb-9005-7fe496693aed', true, true, 10020);
INSERT INTO public.contest_rounds VALUES ('3082a096-bc53-4ab0-9eb2-48c8ced9758c', 1, 2, '01a2ae9c-3f07-72f8-98d7-beddd6d91e41', false, false, 0);
INSERT INTO public.contest_rounds VALUES ('53e044a1-7ae1-4cf5-ac29-21d9d27f24a8', 1, 1, NULL, true, true, 10020);
INSERT INTO public.contest_rounds VALUES ('53e044a1-7ae1-4cf5-ac29-21d9d27f24a8', 1, 2, NULL, true, false, 0);
INSERT INTO public.contest_rounds VALUES ('b02986bb-40cb-4a09-96a5-29d3a97d7b79', 1, 1, '01a2ae9c-3f1d-74ec-93cd-adcd572f83d9', true, true, 10020);
INSERT INTO public.contest_rounds VALUES ('f4cf7fdc-c155-4347-85a9-0fc2f3850b60', 1, 1, '01a2ae9c-3fa2-7b1f-b03f-abbf8c6e5899', true, true, 9995);
INSERT INTO public.contest_rounds VALUES ('f4cf7fdc-c155-4347-85a9-0fc2f3850b60', 1, 2, '01a2ae9c-3fad-7b4b-a6ec-b52cf7a7d845', false, false, 0);
INSERT INTO public.contest_rounds VALUES ('11384079-6e8b-4dd9-8d04-1b138ba09f1d', 1, 1, '01a2ae9c-3fb4-701f-995c-9ff4acd9b599', false, false, 0);
INSERT INTO public.contest_rounds VALUES ('70e7174f-c50c-40db-b896-a9668163cead', 1, 1, '01a2ae9c-3fbc-73a6-8326-94613ee629bc', true, true, 10020);
INSERT INTO public.contests VALUES ('week-9', 'Week 9', '', '01a2ae9c-3e65-7db7-ae85-0afa467cd330', 'default', 2, 2, true, false, false, 'c5550bdb4383058c220dc506f5bee2f7a9d4e778fafc7d2f9040847651366a3a', '\x22f832c90acc713ecf9bfb9f534e8c8be41c744b976671671054989e2ae59f21', '2026-12-25 19:10:04.992+00', '2026-12-25 19:10:04.992+00', '2026-12-25 19:10:05.093+00', true, NULL, NULL, '2026-12-25 19:10:05.093+00', 5);
INSERT INTO public.contests VALUES ('standing-order', '', '', '01a2ae9c-3e6b-7a9d-93c2-c7cd184a1d96', 'modern.test', 2, 1, true, true, true, 'c9accf65af5d17b8feace5b3d3029bf6620ac79de5f668375b88449c7d1b3136', '\x51b5a5f8d77a881a92b5aac38c55ab17c7159d33b0a35747629b2b50f042c813', '2026-12-25 19:10:05.201+00', '2026-12-25 19:10:05.201+00', '2200-01-01 00:00:00+00', false, NULL, NULL, '2200-01-03 00:00:00+00', 3);
INSERT INTO public.contests VALUES ('for-all', '', '', '01a2ae9c-3e6d-766b-b559-c617a2079cf1', 'default', 2, 1, false, false, false, '56f3a1291113c24f7bd550688fb77e0d93c0c016b28b05d403dc6da887fe2ff1', '\x8b2c0902978ef7a0262d19385c3f6d3cd96b3cee210585f362fdb8ad5b8951ce', '2026-12-25 19:10:05.238+00', '2026-12-25 19:10:05.238+00', '2200-01-01 00:00:00+00', false, NULL, NULL, '2200-01-01 00:00:00+00', 1);
INSERT INTO public.contests VALUES ('hidden-cup', '', '', '01a2ae9c-3e71-7e30-a6d3-43564e53a176', 'default', 2, 1, false, false, false, '454c816155f67e802e5c304261e5469f060bbc6eb85ebc0bd3769644a09104e3', '\x8b2c0902978ef7a0262d19385c3f6d3cd96b3cee210585f362fdb8ad5b8951ce', '2026-12-25 19:10:05.248+00', '2026-12-25 19:10:05.248+00', '2200-01-01 00:00:00+00', false, '2026-12-25 19:10:05.284104+00', NULL, '2200-01-01 00:00:00+00', 0);
INSERT INTO public.entries VALUES ('01a2ae9c-3e65-7db7-ae85-0afa467cd330', 'modern.test', '2026-12', 9995, '2026-12-25 19:10:04.93+00', '01a2ae9c-3e7a-7f19-a17b-fe8931d03d6e', 'won', 9, 5, 2);
INSERT INTO public.entries VALUES ('01a2ae9c-3e65-7db7-ae85-0afa467cd330', 'modern.test', '2026-12-25', 9995, '2026-12-25 19:10:04.93+00', '01a2ae9c-3e7a-7f19-a17b-fe8931d03d6e', 'won', 9, 5, 2);
INSERT INTO public.entries VALUES ('01a2ae9c-3e65-7db7-ae85-0afa467cd330', 'modern.test', '2026-W52', 9995, '2026-12-25 19:10:04.93+00', '01a2ae9c-3e7a-7f19-a17b-fe8931d03d6e', 'won', 9, 5, 2);
INSERT INTO public.entries VALUES ('01a2ae9c-3e65-7db7-ae85-0afa467cd330', 'modern.test', 'all', 9995, '2026-12-25 19:10:04.93+00', '01a2ae9c-3e7a-7f19-a17b-fe8931d03d6e', 'won', 9, 5, 2);
INSERT INTO public.entries VALUES ('01a2ae9c-3e6b-7a9d-93c2-c7cd184a1d96', 'modern.test', '2026-12', 9995, '2026-12-25 19:10:04.939+00', '01a2ae9c-3e88-725f-88e8-5241825c246e', 'won', 9, 5, 2);
INSERT INTO public.entries VALUES ('01a2ae9c-3e6b-7a9d-93c2-c7cd184a1d96', 'modern.test', '2026-12-25', 9995, '2026-12-25 19:10:04.939+00', '01a2ae9c-3e88-725f-88e8-5241825c246e', 'won', 9, 5, 2);
INSERT INTO public.entries VALUES ('01a2ae9c-3e6b-7a9d-93c2-c7cd184a1d96', 'modern.test', '2026-W52', 9995, '2026-12-25 19:10:04.939+00', '01a2ae9c-3e88-725f-88e8-5241825c246e', 'won', 9, 5, 2);
INSERT INTO public.entries VALUES ('01a2ae9c-3e6b-7a9d-93c2-c7cd184a1d96', 'modern.test', 'all', 9995, '2026-12-25 19:10:04.939+00', '01a2ae9c-3e88-725f-88e8-5241825c246e', 'won', 9, 5, 2);
INSERT INTO public.entries VALUES ('01a2ae9c-3e71-7e30-a6d3-43564e53a176', 'default', '2026-12', 10020, '2026-12-25 19:10:04.942+00', '01a2ae9c-3e8d-732e-b7db-addeb39d2fe6', 'won', 8, 4, 2);
INSERT INTO public.entries VALUES ('01a2ae9c-3e71-7e30-a6d3-43564e53a176', 'default', '2026-12-25', 10020, '2026-12-25 19:10:04.942+00', '01a2ae9c-3e8d-732e-b7db-addeb39d2fe6', 'won', 8, 4, 2);
INSERT INTO public.entries VALUES ('01a2ae9c-3e71-7e30-a6d3-43564e53a176', 'default', '2026-W52', 10020, '2026-12-25 19:10:04.942+00', '01a2ae9c-3e8d-732e-b7db-addeb39d2fe6', 'won', 8, 4, 2);
INSERT INTO public.entries VALUES ('01a2ae9c-3e71-7e30-a6d3-43564e53a176', 'default', 'all', 10020, '2026-12-25 19:10:04.942+00', '01a2ae9c-3e8d-732e-b7db-addeb39d2fe6', 'won', 8, 4, 2);
INSERT INTO public.entries VALUES ('01a2ae9c-3e65-7db7-ae85-0afa467cd330', 'thorn-gate', '2026-12', 9760, '2026-12-25 19:10:04.969+00', '01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', 'won', 21, 64, 5);
INSERT INTO public.entries VALUES ('01a2ae9c-3e65-7db7-ae85-0afa467cd330', 'thorn-gate', '2026-12-25', 9760, '2026-12-25 19:10:04.969+00', '01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', 'won', 21, 64, 5);
INSERT INTO public.entries VALUES ('01a2ae9c-3e65-7db7-ae85-0afa467cd330', 'thorn-gate', '2026-W52', 9760, '2026-12-25 19:10:04.969+00', '01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', 'won', 21, 64, 5);
INSERT INTO public.entries VALUES ('01a2ae9c-3e65-7db7-ae85-0afa467cd330', 'thorn-gate', 'all', 9760, '2026-12-25 19:10:04.969+00', '01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', 'won', 21, 64, 5);
INSERT INTO public.entries VALUES ('01a2ae9c-3e71-7e30-a6d3-43564e53a176', 'hidden-one', '2026-12', 9980, '2026-12-25 19:10:04.979+00', '01a2ae9c-3eb2-7522-a0d4-69d53321c3a6', 'won', 5, 4, 1);
INSERT INTO public.entries VALUES ('01a2ae9c-3e71-7e30-a6d3-43564e53a176', 'hidden-one', '2026-12-25', 9980, '2026-12-25 19:10:04.979+00', '01a2ae9c-3eb2-7522-a0d4-69d53321c3a6', 'won', 5, 4, 1);
INSERT INTO public.entries VALUES ('01a2ae9c-3e71-7e30-a6d3-43564e53a176', 'hidden-one', '2026-W52', 9980, '2026-12-25 19:10:04.979+00', '01a2ae9c-3eb2-7522-a0d4-69d53321c3a6', 'won', 5, 4, 1);
INSERT INTO public.entries VALUES ('01a2ae9c-3e71-7e30-a6d3-43564e53a176', 'hidden-one', 'all', 9980, '2026-12-25 19:10:04.979+00', '01a2ae9c-3eb2-7522-a0d4-69d53321c3a6', 'won', 5, 4, 1);
INSERT INTO public.events VALUES ('01a2ae9c-3e7a-7f19-a17b-fe8931d03d6e', '2026-12-25 19:10:04.922+00', 8851049181200872348, 1, 'game_created', '{"player_id":"01a2ae9c-3e65-7db7-ae85-0afa467cd330","ruleset":"modern-1","scenario":"modern.test","seed":"21fd4a7db618656aa4a5ee9ffff04c31","ranked":true,"definition":{"tunnels":[".........."],"waves":[{"turn":2,"count":1,"armor":3,"bee_type":"bee"},{"turn":3,"count":1,"armor":3,"bee_type":"bee"}],"food":2,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","fire","wall","hungry","protector","tank","scuba","queen","slow","scary","ninja","laser"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]}}');
INSERT INTO public.events VALUES ('01a2ae9c-3e7a-7f19-a17b-fe8931d03d6e', '2026-12-25 19:10:04.927+00', NULL, 2, 'ant_placed', '{"ant_type":"harvester","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e7a-7f19-a17b-fe8931d03d6e', '2026-12-25 19:10:04.927+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e7a-7f19-a17b-fe8931d03d6e', '2026-12-25 19:10:04.927+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e7a-7f19-a17b-fe8931d03d6e', '2026-12-25 19:10:04.927+00', 2827279722128004678, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e7a-7f19-a17b-fe8931d03d6e', '2026-12-25 19:10:04.93+00', NULL, 6, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_1"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e7a-7f19-a17b-fe8931d03d6e', '2026-12-25 19:10:04.93+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e7a-7f19-a17b-fe8931d03d6e', '2026-12-25 19:10:04.93+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e7a-7f19-a17b-fe8931d03d6e', '2026-12-25 19:10:04.93+00', NULL, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e7a-7f19-a17b-fe8931d03d6e', '2026-12-25 19:10:04.93+00', NULL, 10, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e7a-7f19-a17b-fe8931d03d6e', '2026-12-25 19:10:04.93+00', NULL, 11, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e7a-7f19-a17b-fe8931d03d6e', '2026-12-25 19:10:04.93+00', 5710187150354676528, 12, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e88-725f-88e8-5241825c246e', '2026-12-25 19:10:04.936+00', 8198306355015663026, 1, 'game_created', '{"player_id":"01a2ae9c-3e6b-7a9d-93c2-c7cd184a1d96","ruleset":"modern-1","scenario":"modern.test","seed":"e7752d86f564955132c9be578f74b025","ranked":true,"definition":{"tunnels":[".........."],"waves":[{"turn":2,"count":1,"armor":3,"bee_type":"bee"},{"turn":3,"count":1,"armor":3,"bee_type":"bee"}],"food":2,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","fire","wall","hungry","protector","tank","scuba","queen","slow","scary","ninja","laser"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]}}');
INSERT INTO public.events VALUES ('01a2ae9c-3e88-725f-88e8-5241825c246e', '2026-12-25 19:10:04.937+00', NULL, 2, 'ant_placed', '{"ant_type":"harvester","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e88-725f-88e8-5241825c246e', '2026-12-25 19:10:04.937+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e88-725f-88e8-5241825c246e', '2026-12-25 19:10:04.937+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e88-725f-88e8-5241825c246e', '2026-12-25 19:10:04.937+00', 2316854858687399908, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e88-725f-88e8-5241825c246e', '2026-12-25 19:10:04.939+00', NULL, 6, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_1"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e88-725f-88e8-5241825c246e', '2026-12-25 19:10:04.939+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e88-725f-88e8-5241825c246e', '2026-12-25 19:10:04.939+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e88-725f-88e8-5241825c246e', '2026-12-25 19:10:04.939+00', NULL, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e88-725f-88e8-5241825c246e', '2026-12-25 19:10:04.939+00', NULL, 10, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e88-725f-88e8-5241825c246e', '2026-12-25 19:10:04.939+00', NULL, 11, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e88-725f-88e8-5241825c246e', '2026-12-25 19:10:04.939+00', 3611340900911339799, 12, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e8d-732e-b7db-addeb39d2fe6', '2026-12-25 19:10:04.941+00', 4777915805143068078, 1, 'game_created', '{"player_id":"01a2ae9c-3e71-7e30-a6d3-43564e53a176","ruleset":"classic-1","scenario":"default","seed":"32aa0b3253e681c61a0a7cb416bfdbb5","ranked":true,"definition":{"tunnels":["........"],"waves":[{"turn":2,"count":1,"armor":3},{"turn":3,"count":1,"armor":3}],"food":4,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]}}');
INSERT INTO public.events VALUES ('01a2ae9c-3e8d-732e-b7db-addeb39d2fe6', '2026-12-25 19:10:04.942+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e8d-732e-b7db-addeb39d2fe6', '2026-12-25 19:10:04.942+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e8d-732e-b7db-addeb39d2fe6', '2026-12-25 19:10:04.942+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e8d-732e-b7db-addeb39d2fe6', '2026-12-25 19:10:04.942+00', NULL, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e8d-732e-b7db-addeb39d2fe6', '2026-12-25 19:10:04.942+00', NULL, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e8d-732e-b7db-addeb39d2fe6', '2026-12-25 19:10:04.942+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e8d-732e-b7db-addeb39d2fe6', '2026-12-25 19:10:04.942+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e8d-732e-b7db-addeb39d2fe6', '2026-12-25 19:10:04.942+00', NULL, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e8d-732e-b7db-addeb39d2fe6', '2026-12-25 19:10:04.942+00', -2682037716001924414, 10, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 29, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 30, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 31, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', 8706256814495803566, 32, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e90-74a7-8c8e-162ed2f77a71', '2026-12-25 19:10:04.944+00', 1016582474185615681, 1, 'game_created', '{"player_id":"01a2ae9c-3e65-7db7-ae85-0afa467cd330","ruleset":"modern-1","scenario":"modern.easy-water","seed":"café","ranked":false,"definition":{"tunnels":["..~..~..~.","..~..~..~."],"waves":[{"turn":3,"count":1,"armor":3,"bee_type":"bee"},{"turn":4,"count":1,"armor":3,"bee_type":"wasp"},{"turn":5,"count":1,"armor":3,"bee_type":"bee"},{"turn":7,"count":1,"armor":3,"bee_type":"bee"},{"turn":8,"count":1,"armor":3,"bee_type":"wasp"},{"turn":9,"count":1,"armor":3,"bee_type":"bee"},{"turn":11,"count":1,"armor":3,"bee_type":"bee"},{"turn":12,"count":1,"armor":3,"bee_type":"wasp"},{"turn":13,"count":1,"armor":3,"bee_type":"bee"},{"turn":15,"count":1,"armor":3,"bee_type":"bee"},{"turn":16,"count":1,"armor":15,"bee_type":"boss"}],"food":2,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","fire","wall","hungry","protector","tank","scuba","queen","slow","scary","ninja","laser"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]}}');
INSERT INTO public.events VALUES ('01a2ae9c-3e90-74a7-8c8e-162ed2f77a71', '2026-12-25 19:10:04.946+00', NULL, 2, 'ant_placed', '{"ant_type":"harvester","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e90-74a7-8c8e-162ed2f77a71', '2026-12-25 19:10:04.946+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e90-74a7-8c8e-162ed2f77a71', '2026-12-25 19:10:04.946+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e90-74a7-8c8e-162ed2f77a71', '2026-12-25 19:10:04.946+00', NULL, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e90-74a7-8c8e-162ed2f77a71', '2026-12-25 19:10:04.946+00', NULL, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e90-74a7-8c8e-162ed2f77a71', '2026-12-25 19:10:04.946+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e90-74a7-8c8e-162ed2f77a71', '2026-12-25 19:10:04.946+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e90-74a7-8c8e-162ed2f77a71', '2026-12-25 19:10:04.946+00', NULL, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e90-74a7-8c8e-162ed2f77a71', '2026-12-25 19:10:04.946+00', NULL, 10, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e90-74a7-8c8e-162ed2f77a71', '2026-12-25 19:10:04.946+00', NULL, 11, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e90-74a7-8c8e-162ed2f77a71', '2026-12-25 19:10:04.946+00', NULL, 12, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e90-74a7-8c8e-162ed2f77a71', '2026-12-25 19:10:04.946+00', NULL, 13, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e90-74a7-8c8e-162ed2f77a71', '2026-12-25 19:10:04.946+00', NULL, 14, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e90-74a7-8c8e-162ed2f77a71', '2026-12-25 19:10:04.946+00', 4887701847637429821, 15, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.948+00', -9047161033201859706, 1, 'game_created', '{"player_id":"01a2ae9c-3e65-7db7-ae85-0afa467cd330","ruleset":"modern-1","seed":"7","ranked":false,"definition":{"tunnels":["..........~."],"waves":[{"turn":0,"count":2,"armor":3,"bee_type":"bee"},{"turn":1,"count":2,"armor":14,"bee_type":"wasp"},{"turn":2,"count":1,"armor":60,"bee_type":"boss"}],"food":120,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","fire","wall","hungry","protector","tank","scuba","queen","slow","scary","ninja","laser","thorn","beacon"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}],"custom_ants":[{"id":"thorn","name":"Thorn Ant","food_cost":6,"armor":8,"container":true,"reflect":true},{"id":"beacon","food_cost":9,"armor":2,"throw":{"max_range":10,"damage":1,"effect":"scare","effect_turns":1},"inspire":true,"vital":true}]}}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.95+00', NULL, 2, 'ant_placed', '{"ant_type":"slow","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.95+00', NULL, 3, 'ant_placed', '{"ant_type":"scary","place":"tunnel_0_1"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.95+00', NULL, 4, 'ant_placed', '{"ant_type":"beacon","place":"tunnel_0_2"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.95+00', NULL, 5, 'ant_placed', '{"ant_type":"queen","place":"tunnel_0_3"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.95+00', NULL, 6, 'ant_placed', '{"ant_type":"tank","place":"tunnel_0_3"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.95+00', NULL, 7, 'ant_placed', '{"ant_type":"ninja","place":"tunnel_0_5"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.95+00', NULL, 8, 'ant_placed', '{"ant_type":"hungry","place":"tunnel_0_6"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.95+00', NULL, 9, 'ant_placed', '{"ant_type":"fire","place":"tunnel_0_7"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.95+00', NULL, 10, 'ant_placed', '{"ant_type":"laser","place":"tunnel_0_8"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.95+00', NULL, 11, 'ant_placed', '{"ant_type":"thorn","place":"tunnel_0_8"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.95+00', NULL, 12, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.95+00', NULL, 13, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.95+00', NULL, 14, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.95+00', -268666857213042918, 15, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 16, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 17, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 18, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 19, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 20, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 21, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 22, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 23, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 24, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 25, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 26, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 27, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 28, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 29, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 30, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 31, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 32, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', NULL, 33, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '2026-12-25 19:10:04.954+00', -492392810378316594, 34, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fa2-7b1f-b03f-abbf8c6e5899', '2026-12-25 19:10:05.222+00', NULL, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fa2-7b1f-b03f-abbf8c6e5899', '2026-12-25 19:10:05.222+00', NULL, 10, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fa2-7b1f-b03f-abbf8c6e5899', '2026-12-25 19:10:05.222+00', NULL, 11, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fa2-7b1f-b03f-abbf8c6e5899', '2026-12-25 19:10:05.222+00', 3412216996971907714, 12, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e9d-7c4c-9c68-cd24227b8fb7', '2026-12-25 19:10:04.957+00', NULL, 1, 'game_created', '{"player_id":"01a2ae9c-3e6b-7a9d-93c2-c7cd184a1d96","ruleset":"modern-1","seed":"7","ranked":false,"forked_from":"01a2ae9c-3e94-7952-a900-cf4c4482e2c4","definition":{"tunnels":["..........~."],"waves":[{"turn":0,"count":2,"armor":3,"bee_type":"bee"},{"turn":1,"count":2,"armor":14,"bee_type":"wasp"},{"turn":2,"count":1,"armor":60,"bee_type":"boss"}],"food":120,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","fire","wall","hungry","protector","tank","scuba","queen","slow","scary","ninja","laser","thorn","beacon"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}],"custom_ants":[{"id":"thorn","name":"Thorn Ant","food_cost":6,"armor":8,"container":true,"reflect":true},{"id":"beacon","food_cost":9,"armor":2,"throw":{"max_range":10,"damage":1,"effect":"scare","effect_turns":1},"inspire":true,"vital":true}]}}');
INSERT INTO public.events VALUES ('01a2ae9c-3e9d-7c4c-9c68-cd24227b8fb7', '2026-12-25 19:10:04.957+00', NULL, 2, 'ant_placed', '{"ant_type":"slow","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e9d-7c4c-9c68-cd24227b8fb7', '2026-12-25 19:10:04.957+00', NULL, 3, 'ant_placed', '{"ant_type":"scary","place":"tunnel_0_1"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e9d-7c4c-9c68-cd24227b8fb7', '2026-12-25 19:10:04.957+00', NULL, 4, 'ant_placed', '{"ant_type":"beacon","place":"tunnel_0_2"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e9d-7c4c-9c68-cd24227b8fb7', '2026-12-25 19:10:04.957+00', NULL, 5, 'ant_placed', '{"ant_type":"queen","place":"tunnel_0_3"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e9d-7c4c-9c68-cd24227b8fb7', '2026-12-25 19:10:04.957+00', NULL, 6, 'ant_placed', '{"ant_type":"tank","place":"tunnel_0_3"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e9d-7c4c-9c68-cd24227b8fb7', '2026-12-25 19:10:04.957+00', NULL, 7, 'ant_placed', '{"ant_type":"ninja","place":"tunnel_0_5"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e9d-7c4c-9c68-cd24227b8fb7', '2026-12-25 19:10:04.957+00', NULL, 8, 'ant_placed', '{"ant_type":"hungry","place":"tunnel_0_6"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e9d-7c4c-9c68-cd24227b8fb7', '2026-12-25 19:10:04.957+00', NULL, 9, 'ant_placed', '{"ant_type":"fire","place":"tunnel_0_7"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e9d-7c4c-9c68-cd24227b8fb7', '2026-12-25 19:10:04.957+00', NULL, 10, 'ant_placed', '{"ant_type":"laser","place":"tunnel_0_8"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e9d-7c4c-9c68-cd24227b8fb7', '2026-12-25 19:10:04.957+00', NULL, 11, 'ant_placed', '{"ant_type":"thorn","place":"tunnel_0_8"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e9d-7c4c-9c68-cd24227b8fb7', '2026-12-25 19:10:04.957+00', NULL, 12, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e9d-7c4c-9c68-cd24227b8fb7', '2026-12-25 19:10:04.957+00', NULL, 13, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e9d-7c4c-9c68-cd24227b8fb7', '2026-12-25 19:10:04.957+00', NULL, 14, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3e9d-7c4c-9c68-cd24227b8fb7', '2026-12-25 19:10:04.957+00', -268666857213042918, 15, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.967+00', 5322680146118480687, 1, 'game_created', '{"player_id":"01a2ae9c-3e65-7db7-ae85-0afa467cd330","ruleset":"modern-1","scenario":"thorn-gate","seed":"f3582953c6ae052dce06249c1d9b7cec","ranked":true,"definition":{"tunnels":["..........~."],"waves":[{"turn":0,"count":2,"armor":3,"bee_type":"bee"},{"turn":1,"count":2,"armor":14,"bee_type":"wasp"},{"turn":2,"count":1,"armor":60,"bee_type":"boss"}],"food":120,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","fire","wall","hungry","protector","tank","scuba","queen","slow","scary","ninja","laser","thorn","beacon"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}],"custom_ants":[{"id":"thorn","name":"Thorn Ant","food_cost":6,"armor":8,"container":true,"reflect":true},{"id":"beacon","food_cost":9,"armor":2,"throw":{"max_range":10,"damage":1,"effect":"scare","effect_turns":1},"inspire":true,"vital":true}]}}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 2, 'ant_placed', '{"ant_type":"slow","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 3, 'ant_placed', '{"ant_type":"scary","place":"tunnel_0_1"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 4, 'ant_placed', '{"ant_type":"beacon","place":"tunnel_0_2"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 5, 'ant_placed', '{"ant_type":"queen","place":"tunnel_0_3"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 6, 'ant_placed', '{"ant_type":"tank","place":"tunnel_0_3"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 7, 'ant_placed', '{"ant_type":"ninja","place":"tunnel_0_5"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 8, 'ant_placed', '{"ant_type":"hungry","place":"tunnel_0_6"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 9, 'ant_placed', '{"ant_type":"fire","place":"tunnel_0_7"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 10, 'ant_placed', '{"ant_type":"laser","place":"tunnel_0_8"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 11, 'ant_placed', '{"ant_type":"thorn","place":"tunnel_0_8"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 12, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 13, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 14, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 15, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 16, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 17, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 18, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 19, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 20, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 21, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 22, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 23, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 24, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 25, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 26, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 27, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '2026-12-25 19:10:04.969+00', NULL, 28, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3eb2-7522-a0d4-69d53321c3a6', '2026-12-25 19:10:04.978+00', -1258290735524442863, 1, 'game_created', '{"player_id":"01a2ae9c-3e71-7e30-a6d3-43564e53a176","ruleset":"classic-1","scenario":"hidden-one","seed":"f1af6cdbe9586612a2aaf5d431c6d723","ranked":true,"definition":{"tunnels":["......"],"waves":[{"turn":2,"count":1,"armor":3}],"food":4,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]}}');
INSERT INTO public.events VALUES ('01a2ae9c-3eb2-7522-a0d4-69d53321c3a6', '2026-12-25 19:10:04.979+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3eb2-7522-a0d4-69d53321c3a6', '2026-12-25 19:10:04.979+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3eb2-7522-a0d4-69d53321c3a6', '2026-12-25 19:10:04.979+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3eb2-7522-a0d4-69d53321c3a6', '2026-12-25 19:10:04.979+00', NULL, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3eb2-7522-a0d4-69d53321c3a6', '2026-12-25 19:10:04.979+00', NULL, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3eb2-7522-a0d4-69d53321c3a6', '2026-12-25 19:10:04.979+00', 7957592178006583207, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ebb-795c-bab4-08cd72642a33', '2026-12-25 19:10:04.987+00', 7598451288239549285, 1, 'game_created', '{"player_id":"01a2ae9c-3e65-7db7-ae85-0afa467cd330","ruleset":"modern-1","scenario":"modern.test","seed":"1141b646438782cc6d8930dfb0b0e87b","ranked":true,"definition":{"tunnels":[".........."],"waves":[{"turn":2,"count":1,"armor":3,"bee_type":"bee"},{"turn":3,"count":1,"armor":3,"bee_type":"bee"}],"food":2,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","fire","wall","hungry","protector","tank","scuba","queen","slow","scary","ninja","laser"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]}}');
INSERT INTO public.events VALUES ('01a2ae9c-3ebb-795c-bab4-08cd72642a33', '2026-12-25 19:10:04.989+00', NULL, 2, 'ant_placed', '{"ant_type":"harvester","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ebb-795c-bab4-08cd72642a33', '2026-12-25 19:10:04.989+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ebb-795c-bab4-08cd72642a33', '2026-12-25 19:10:04.989+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ebb-795c-bab4-08cd72642a33', '2026-12-25 19:10:04.989+00', 4318820963917207545, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ebb-795c-bab4-08cd72642a33', '2026-12-25 19:10:04.99+00', NULL, 6, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_1"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ebb-795c-bab4-08cd72642a33', '2026-12-25 19:10:04.99+00', 6790416973633928822, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ee3-7cdd-964c-14fed3b73dae', '2026-12-25 19:10:05.027+00', 1526644152702834720, 1, 'game_created', '{"player_id":"01a2ae9c-3e6d-766b-b559-c617a2079cf1","ruleset":"classic-1","scenario":"default","seed":"ef66f740d1dc05ba99d80a1192f7be72b2d404f3390ab4c86ed84f6ba61d82a8","ranked":false,"definition":{"tunnels":["........"],"waves":[{"turn":2,"count":1,"armor":3},{"turn":3,"count":1,"armor":3}],"food":4,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"week-9","entrant":"3fe75d86-daa9-4fe8-8090-edd80bf61867","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2ae9c-3ee3-7cdd-964c-14fed3b73dae', '2026-12-25 19:10:05.032+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ee3-7cdd-964c-14fed3b73dae', '2026-12-25 19:10:05.032+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ee3-7cdd-964c-14fed3b73dae', '2026-12-25 19:10:05.032+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ee3-7cdd-964c-14fed3b73dae', '2026-12-25 19:10:05.032+00', NULL, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ee3-7cdd-964c-14fed3b73dae', '2026-12-25 19:10:05.032+00', NULL, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ee3-7cdd-964c-14fed3b73dae', '2026-12-25 19:10:05.032+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ee3-7cdd-964c-14fed3b73dae', '2026-12-25 19:10:05.032+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ee3-7cdd-964c-14fed3b73dae', '2026-12-25 19:10:05.032+00', NULL, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ee3-7cdd-964c-14fed3b73dae', '2026-12-25 19:10:05.032+00', 3419947106219270743, 10, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fa2-7b1f-b03f-abbf8c6e5899', '2026-12-25 19:10:05.222+00', NULL, 6, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_1"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fa2-7b1f-b03f-abbf8c6e5899', '2026-12-25 19:10:05.222+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fa2-7b1f-b03f-abbf8c6e5899', '2026-12-25 19:10:05.222+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef1-728d-b82a-fc14f17e07ef', '2026-12-25 19:10:05.041+00', 6197618057886697504, 1, 'game_created', '{"player_id":"01a2ae9c-3e6d-766b-b559-c617a2079cf1","ruleset":"classic-1","scenario":"default","seed":"edb47d16568b1cfa09e7fa2264f9e5913923a64918707e8cd9b8003d755d4515","ranked":false,"definition":{"tunnels":["........"],"waves":[{"turn":2,"count":1,"armor":3},{"turn":3,"count":1,"armor":3}],"food":4,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"week-9","entrant":"3fe75d86-daa9-4fe8-8090-edd80bf61867","attempt":1,"round":2}}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef1-728d-b82a-fc14f17e07ef', '2026-12-25 19:10:05.043+00', NULL, 2, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef1-728d-b82a-fc14f17e07ef', '2026-12-25 19:10:05.043+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef1-728d-b82a-fc14f17e07ef', '2026-12-25 19:10:05.043+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef1-728d-b82a-fc14f17e07ef', '2026-12-25 19:10:05.043+00', NULL, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef1-728d-b82a-fc14f17e07ef', '2026-12-25 19:10:05.043+00', NULL, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef1-728d-b82a-fc14f17e07ef', '2026-12-25 19:10:05.043+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef1-728d-b82a-fc14f17e07ef', '2026-12-25 19:10:05.043+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef1-728d-b82a-fc14f17e07ef', '2026-12-25 19:10:05.043+00', NULL, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef1-728d-b82a-fc14f17e07ef', '2026-12-25 19:10:05.043+00', NULL, 10, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef1-728d-b82a-fc14f17e07ef', '2026-12-25 19:10:05.043+00', 6228576379130881843, 11, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef6-7e1b-9a2b-88d247dbbb6c', '2026-12-25 19:10:05.046+00', 4974577016958713988, 1, 'game_created', '{"player_id":"01a2ae9c-3e6d-766b-b559-c617a2079cf1","ruleset":"classic-1","scenario":"default","seed":"76d8a54065b90a7d53ae6dfad634886b474f9ee0326e0100ce457c0a7199c9f7","ranked":false,"definition":{"tunnels":["........"],"waves":[{"turn":2,"count":1,"armor":3},{"turn":3,"count":1,"armor":3}],"food":4,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"week-9","entrant":"3fe75d86-daa9-4fe8-8090-edd80bf61867","attempt":2,"round":1}}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef6-7e1b-9a2b-88d247dbbb6c', '2026-12-25 19:10:05.048+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef6-7e1b-9a2b-88d247dbbb6c', '2026-12-25 19:10:05.048+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef6-7e1b-9a2b-88d247dbbb6c', '2026-12-25 19:10:05.048+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef6-7e1b-9a2b-88d247dbbb6c', '2026-12-25 19:10:05.048+00', NULL, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef6-7e1b-9a2b-88d247dbbb6c', '2026-12-25 19:10:05.048+00', NULL, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef6-7e1b-9a2b-88d247dbbb6c', '2026-12-25 19:10:05.048+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef6-7e1b-9a2b-88d247dbbb6c', '2026-12-25 19:10:05.048+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef6-7e1b-9a2b-88d247dbbb6c', '2026-12-25 19:10:05.048+00', NULL, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3ef6-7e1b-9a2b-88d247dbbb6c', '2026-12-25 19:10:05.048+00', 1548201532761041204, 10, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3efc-7097-91fb-43279e318ebc', '2026-12-25 19:10:05.052+00', -303741154540350261, 1, 'game_created', '{"player_id":"01a2ae9c-3e6d-766b-b559-c617a2079cf1","ruleset":"classic-1","scenario":"default","seed":"d8a4ba1fe5f012e6c88fe9a7f3c7e74ab5d0fbc77c87563271ca637565bfdc55","ranked":false,"definition":{"tunnels":["........"],"waves":[{"turn":2,"count":1,"armor":3},{"turn":3,"count":1,"armor":3}],"food":4,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"week-9","entrant":"3fe75d86-daa9-4fe8-8090-edd80bf61867","attempt":2,"round":2}}');
INSERT INTO public.events VALUES ('01a2ae9c-3efc-7097-91fb-43279e318ebc', '2026-12-25 19:10:05.055+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3efc-7097-91fb-43279e318ebc', '2026-12-25 19:10:05.055+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3efc-7097-91fb-43279e318ebc', '2026-12-25 19:10:05.055+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3efc-7097-91fb-43279e318ebc', '2026-12-25 19:10:05.055+00', NULL, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3efc-7097-91fb-43279e318ebc', '2026-12-25 19:10:05.055+00', NULL, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3efc-7097-91fb-43279e318ebc', '2026-12-25 19:10:05.055+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3efc-7097-91fb-43279e318ebc', '2026-12-25 19:10:05.055+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3efc-7097-91fb-43279e318ebc', '2026-12-25 19:10:05.055+00', NULL, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3efc-7097-91fb-43279e318ebc', '2026-12-25 19:10:05.055+00', -7772560092085450158, 10, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f02-75bb-9005-7fe496693aed', '2026-12-25 19:10:05.058+00', -9217165029094337659, 1, 'game_created', '{"player_id":"01a2ae9c-3e6f-702b-b680-8cdad444b555","ruleset":"classic-1","scenario":"default","seed":"02b465a405d636391fe5011b840c36f5b4dad5b79fccfc8e0fb3d782119bcfb8","ranked":false,"definition":{"tunnels":["........"],"waves":[{"turn":2,"count":1,"armor":3},{"turn":3,"count":1,"armor":3}],"food":4,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"week-9","entrant":"3082a096-bc53-4ab0-9eb2-48c8ced9758c","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2ae9c-3f02-75bb-9005-7fe496693aed', '2026-12-25 19:10:05.06+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f02-75bb-9005-7fe496693aed', '2026-12-25 19:10:05.06+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f02-75bb-9005-7fe496693aed', '2026-12-25 19:10:05.06+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f02-75bb-9005-7fe496693aed', '2026-12-25 19:10:05.06+00', NULL, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f02-75bb-9005-7fe496693aed', '2026-12-25 19:10:05.06+00', NULL, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f02-75bb-9005-7fe496693aed', '2026-12-25 19:10:05.06+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f02-75bb-9005-7fe496693aed', '2026-12-25 19:10:05.06+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f02-75bb-9005-7fe496693aed', '2026-12-25 19:10:05.06+00', NULL, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f02-75bb-9005-7fe496693aed', '2026-12-25 19:10:05.06+00', -4877871687316100252, 10, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f07-72f8-98d7-beddd6d91e41', '2026-12-25 19:10:05.063+00', 6441617390737055356, 1, 'game_created', '{"player_id":"01a2ae9c-3e6f-702b-b680-8cdad444b555","ruleset":"classic-1","scenario":"default","seed":"87ed59c8d6512337e955a5fe7904dfd9da05c71592abcff79f5220a8826508f9","ranked":false,"definition":{"tunnels":["........"],"waves":[{"turn":2,"count":1,"armor":3},{"turn":3,"count":1,"armor":3}],"food":4,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"week-9","entrant":"3082a096-bc53-4ab0-9eb2-48c8ced9758c","attempt":1,"round":2}}');
INSERT INTO public.events VALUES ('01a2ae9c-3f07-72f8-98d7-beddd6d91e41', '2026-12-25 19:10:05.064+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f07-72f8-98d7-beddd6d91e41', '2026-12-25 19:10:05.064+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f07-72f8-98d7-beddd6d91e41', '2026-12-25 19:10:05.064+00', 5778695568477263379, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f1d-74ec-93cd-adcd572f83d9', '2026-12-25 19:10:05.085+00', -4459787398169249901, 1, 'game_created', '{"player_id":"01a2ae9c-3e71-7e30-a6d3-43564e53a176","ruleset":"classic-1","scenario":"default","seed":"e70ca51f0ad589c96a6e68999b2ad82b132ffa6be1bcddd7126e04adac05462d","ranked":false,"definition":{"tunnels":["........"],"waves":[{"turn":2,"count":1,"armor":3},{"turn":3,"count":1,"armor":3}],"food":4,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"week-9","entrant":"b02986bb-40cb-4a09-96a5-29d3a97d7b79","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2ae9c-3f1d-74ec-93cd-adcd572f83d9', '2026-12-25 19:10:05.087+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f1d-74ec-93cd-adcd572f83d9', '2026-12-25 19:10:05.087+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f1d-74ec-93cd-adcd572f83d9', '2026-12-25 19:10:05.087+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f1d-74ec-93cd-adcd572f83d9', '2026-12-25 19:10:05.087+00', NULL, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f1d-74ec-93cd-adcd572f83d9', '2026-12-25 19:10:05.087+00', NULL, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f1d-74ec-93cd-adcd572f83d9', '2026-12-25 19:10:05.087+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f1d-74ec-93cd-adcd572f83d9', '2026-12-25 19:10:05.087+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f1d-74ec-93cd-adcd572f83d9', '2026-12-25 19:10:05.087+00', NULL, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3f1d-74ec-93cd-adcd572f83d9', '2026-12-25 19:10:05.087+00', 6430911754932169471, 10, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fa2-7b1f-b03f-abbf8c6e5899', '2026-12-25 19:10:05.218+00', -3077318557798233840, 1, 'game_created', '{"player_id":"01a2ae9c-3e65-7db7-ae85-0afa467cd330","ruleset":"modern-1","scenario":"modern.test","seed":"1cba3ee22a5c9241932de103568df03bfe742c9cfe712e5c8056f60df93e934a","ranked":false,"definition":{"tunnels":[".........."],"waves":[{"turn":2,"count":1,"armor":3,"bee_type":"bee"},{"turn":3,"count":1,"armor":3,"bee_type":"bee"}],"food":2,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","fire","wall","hungry","protector","tank","scuba","queen","slow","scary","ninja","laser"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]},"contest":{"id":"standing-order","entrant":"f4cf7fdc-c155-4347-85a9-0fc2f3850b60","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2ae9c-3fa2-7b1f-b03f-abbf8c6e5899', '2026-12-25 19:10:05.22+00', NULL, 2, 'ant_placed', '{"ant_type":"harvester","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fa2-7b1f-b03f-abbf8c6e5899', '2026-12-25 19:10:05.22+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fa2-7b1f-b03f-abbf8c6e5899', '2026-12-25 19:10:05.22+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fa2-7b1f-b03f-abbf8c6e5899', '2026-12-25 19:10:05.22+00', 2132237230347633751, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fad-7b4b-a6ec-b52cf7a7d845', '2026-12-25 19:10:05.229+00', 193023650585888861, 1, 'game_created', '{"player_id":"01a2ae9c-3e65-7db7-ae85-0afa467cd330","ruleset":"modern-1","scenario":"modern.test","seed":"f16e8d5a8995b51d728d833f53c936576c234e1bdb2f5c161736fee413423e54","ranked":false,"definition":{"tunnels":[".........."],"waves":[{"turn":2,"count":1,"armor":3,"bee_type":"bee"},{"turn":3,"count":1,"armor":3,"bee_type":"bee"}],"food":2,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","fire","wall","hungry","protector","tank","scuba","queen","slow","scary","ninja","laser"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]},"contest":{"id":"standing-order","entrant":"f4cf7fdc-c155-4347-85a9-0fc2f3850b60","attempt":1,"round":2}}');
INSERT INTO public.events VALUES ('01a2ae9c-3fad-7b4b-a6ec-b52cf7a7d845', '2026-12-25 19:10:05.232+00', NULL, 2, 'ant_placed', '{"ant_type":"harvester","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fad-7b4b-a6ec-b52cf7a7d845', '2026-12-25 19:10:05.232+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fad-7b4b-a6ec-b52cf7a7d845', '2026-12-25 19:10:05.232+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fad-7b4b-a6ec-b52cf7a7d845', '2026-12-25 19:10:05.232+00', -4991917692989166747, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fb4-701f-995c-9ff4acd9b599', '2026-12-25 19:10:05.236+00', -3077318557798233840, 1, 'game_created', '{"player_id":"01a2ae9c-3e6d-766b-b559-c617a2079cf1","ruleset":"modern-1","scenario":"modern.test","seed":"1cba3ee22a5c9241932de103568df03bfe742c9cfe712e5c8056f60df93e934a","ranked":false,"definition":{"tunnels":[".........."],"waves":[{"turn":2,"count":1,"armor":3,"bee_type":"bee"},{"turn":3,"count":1,"armor":3,"bee_type":"bee"}],"food":2,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","fire","wall","hungry","protector","tank","scuba","queen","slow","scary","ninja","laser"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]},"contest":{"id":"standing-order","entrant":"11384079-6e8b-4dd9-8d04-1b138ba09f1d","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2ae9c-3fbc-73a6-8326-94613ee629bc', '2026-12-25 19:10:05.244+00', 3795908321339993167, 1, 'game_created', '{"player_id":"01a2ae9c-3e6f-702b-b680-8cdad444b555","ruleset":"classic-1","scenario":"default","seed":"3a988de4aa412cf9f00e68353228da9a14f35ab653e772264928edcf0315a09f","ranked":false,"definition":{"tunnels":["........"],"waves":[{"turn":2,"count":1,"armor":3},{"turn":3,"count":1,"armor":3}],"food":4,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"for-all","entrant":"70e7174f-c50c-40db-b896-a9668163cead","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2ae9c-3fbc-73a6-8326-94613ee629bc', '2026-12-25 19:10:05.246+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fbc-73a6-8326-94613ee629bc', '2026-12-25 19:10:05.246+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fbc-73a6-8326-94613ee629bc', '2026-12-25 19:10:05.246+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fbc-73a6-8326-94613ee629bc', '2026-12-25 19:10:05.246+00', NULL, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fbc-73a6-8326-94613ee629bc', '2026-12-25 19:10:05.246+00', NULL, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fbc-73a6-8326-94613ee629bc', '2026-12-25 19:10:05.246+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fbc-73a6-8326-94613ee629bc', '2026-12-25 19:10:05.246+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fbc-73a6-8326-94613ee629bc', '2026-12-25 19:10:05.246+00', NULL, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-3fbc-73a6-8326-94613ee629bc', '2026-12-25 19:10:05.246+00', 1896115202884661115, 10, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2ae9c-4fa3-7294-bfd6-cf2f2ce6859c', '2026-12-25 19:10:09.315+00', -6968521839058631391, 1, 'game_created', '{"player_id":"01a2ae9c-3e65-7db7-ae85-0afa467cd330","ruleset":"modern-1","scenario":"modern.easy","seed":"827a19ebe58bb00b9dc73359a4811c0a","ranked":true,"turn_seconds":1,"definition":{"tunnels":["..........",".........."],"waves":[{"turn":3,"count":1,"armor":3,"bee_type":"bee"},{"turn":4,"count":1,"armor":3,"bee_type":"wasp"},{"turn":5,"count":1,"armor":3,"bee_type":"bee"},{"turn":7,"count":1,"armor":3,"bee_type":"bee"},{"turn":8,"count":1,"armor":3,"bee_type":"wasp"},{"turn":9,"count":1,"armor":3,"bee_type":"bee"},{"turn":11,"count":1,"armor":3,"bee_type":"bee"},{"turn":12,"count":1,"armor":3,"bee_type":"wasp"},{"turn":13,"count":1,"armor":3,"bee_type":"bee"},{"turn":15,"count":1,"armor":3,"bee_type":"bee"},{"turn":16,"count":1,"armor":15,"bee_type":"boss"}],"food":2,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","fire","wall","hungry","protector","tank","scuba","queen","slow","scary","ninja","laser"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]}}');
INSERT INTO public.events VALUES ('01a2ae9c-4fa3-7294-bfd6-cf2f2ce6859c', '2026-12-25 19:10:09.317+00', -1220587019734317848, 2, 'ant_placed', '{"ant_type":"harvester","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2ae9c-4fa3-7294-bfd6-cf2f2ce6859c', '2026-12-25 19:10:10.323+00', 6656642065521888982, 3, 'turn_advanced', '{"by":"clock"}');
INSERT INTO public.games VALUES ('01a2ae9c-3e7a-7f19-a17b-fe8931d03d6e', '01a2ae9c-3e65-7db7-ae85-0afa467cd330', '2026-12-25 19:10:04.922+00', '2026-12-25 19:10:04.93+00', '2026-12-25 19:10:04.93+00', NULL, 5710187150354676528, 12, 9, 200, 6, 5, 2, 9995, NULL, true, 'won', 'bees_vanquished', 'modern.test', 'modern-1', '21fd4a7db618656aa4a5ee9ffff04c31', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('01a2ae9c-3e88-725f-88e8-5241825c246e', '01a2ae9c-3e6b-7a9d-93c2-c7cd184a1d96', '2026-12-25 19:10:04.936+00', '2026-12-25 19:10:04.939+00', '2026-12-25 19:10:04.939+00', NULL, 3611340900911339799, 12, 9, 200, 6, 5, 2, 9995, NULL, true, 'won', 'bees_vanquished', 'modern.test', 'modern-1', 'e7752d86f564955132c9be578f74b025', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('01a2ae9c-3e8d-732e-b7db-addeb39d2fe6', '01a2ae9c-3e71-7e30-a6d3-43564e53a176', '2026-12-25 19:10:04.941+00', '2026-12-25 19:10:04.942+00', '2026-12-25 19:10:04.942+00', NULL, -2682037716001924414, 10, 8, 200, 0, 4, 2, 10020, NULL, true, 'won', 'bees_vanquished', 'default', 'classic-1', '32aa0b3253e681c61a0a7cb416bfdbb5', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('01a2ae9c-3e90-74a7-8c8e-162ed2f77a71', '01a2ae9c-3e65-7db7-ae85-0afa467cd330', '2026-12-25 19:10:04.944+00', '2026-12-25 19:10:04.946+00', '2026-12-25 19:10:04.946+00', NULL, 4887701847637429821, 15, 13, 200, 13, 2, 0, 0, NULL, false, 'lost', 'queen_reached', 'modern.easy-water', 'modern-1', 'café', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('01a2ae9c-3e94-7952-a900-cf4c4482e2c4', '01a2ae9c-3e65-7db7-ae85-0afa467cd330', '2026-12-25 19:10:04.948+00', '2026-12-25 19:10:04.954+00', '2026-12-25 19:10:04.954+00', NULL, -492392810378316594, 34, 23, 200, 56, 64, 5, 9720, NULL, false, 'won', 'bees_vanquished', NULL, 'modern-1', '7', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('01a2ae9c-3e9d-7c4c-9c68-cd24227b8fb7', '01a2ae9c-3e6b-7a9d-93c2-c7cd184a1d96', '2026-12-25 19:10:04.957+00', '2026-12-25 19:10:04.957+00', NULL, NULL, -268666857213042918, 15, 4, 200, 56, 64, 2, 200, NULL, false, 'active', NULL, NULL, 'modern-1', '7', '01a2ae9c-3e94-7952-a900-cf4c4482e2c4', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('01a2ae9c-3ea7-75a6-b4ed-f248bc0f0772', '01a2ae9c-3e65-7db7-ae85-0afa467cd330', '2026-12-25 19:10:04.967+00', '2026-12-25 19:10:04.969+00', '2026-12-25 19:10:04.969+00', NULL, 8706256814495803566, 32, 21, 200, 56, 64, 5, 9760, NULL, true, 'won', 'bees_vanquished', 'thorn-gate', 'modern-1', 'f3582953c6ae052dce06249c1d9b7cec', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('01a2ae9c-3eb2-7522-a0d4-69d53321c3a6', '01a2ae9c-3e71-7e30-a6d3-43564e53a176', '2026-12-25 19:10:04.978+00', '2026-12-25 19:10:04.979+00', '2026-12-25 19:10:04.979+00', NULL, 7957592178006583207, 7, 5, 200, 0, 4, 1, 9980, NULL, true, 'won', 'bees_vanquished', 'hidden-one', 'classic-1', 'f1af6cdbe9586612a2aaf5d431c6d723', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('01a2ae9c-3ebb-795c-bab4-08cd72642a33', '01a2ae9c-3e65-7db7-ae85-0afa467cd330', '2026-12-25 19:10:04.987+00', '2026-12-25 19:10:04.99+00', NULL, NULL, 6790416973633928822, 7, 4, 200, 1, 5, 0, 0, NULL, true, 'active', NULL, 'modern.test', 'modern-1', '1141b646438782cc6d8930dfb0b0e87b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('01a2ae9c-3ee3-7cdd-964c-14fed3b73dae', '01a2ae9c-3e6d-766b-b559-c617a2079cf1', '2026-12-25 19:10:05.027+00', '2026-12-25 19:10:05.032+00', '2026-12-25 19:10:05.032+00', NULL, 3419947106219270743, 10, 8, 200, 0, 4, 2, 10020, NULL, false, 'won', 'bees_vanquished', 'default', 'classic-1', 'ef66f740d1dc05ba99d80a1192f7be72b2d404f3390ab4c86ed84f6ba61d82a8', NULL, 'week-9', '3fe75d86-daa9-4fe8-8090-edd80bf61867', 1, 1);
INSERT INTO public.games VALUES ('01a2ae9c-3ef1-728d-b82a-fc14f17e07ef', '01a2ae9c-3e6d-766b-b559-c617a2079cf1', '2026-12-25 19:10:05.041+00', '2026-12-25 19:10:05.043+00', '2026-12-25 19:10:05.043+00', NULL, 6228576379130881843, 11, 10, 200, 4, 0, 0, 0, NULL, false, 'lost', 'queen_reached', 'default', 'classic-1', 'edb47d16568b1cfa09e7fa2264f9e5913923a64918707e8cd9b8003d755d4515', NULL, 'week-9', '3fe75d86-daa9-4fe8-8090-edd80bf61867', 1, 2);
INSERT INTO public.games VALUES ('01a2ae9c-3ef6-7e1b-9a2b-88d247dbbb6c', '01a2ae9c-3e6d-766b-b559-c617a2079cf1', '2026-12-25 19:10:05.046+00', '2026-12-25 19:10:05.048+00', '2026-12-25 19:10:05.048+00', NULL, 1548201532761041204, 10, 8, 200, 0, 4, 2, 10020, NULL, false, 'won', 'bees_vanquished', 'default', 'classic-1', '76d8a54065b90a7d53ae6dfad634886b474f9ee0326e0100ce457c0a7199c9f7', NULL, 'week-9', '3fe75d86-daa9-4fe8-8090-edd80bf61867', 2, 1);
INSERT INTO public.games VALUES ('01a2ae9c-3efc-7097-91fb-43279e318ebc', '01a2ae9c-3e6d-766b-b559-c617a2079cf1', '2026-12-25 19:10:05.052+00', '2026-12-25 19:10:05.055+00', '2026-12-25 19:10:05.055+00', NULL, -7772560092085450158, 10, 8, 200, 0, 4, 2, 10020, NULL, false, 'won', 'bees_vanquished', 'default', 'classic-1', 'd8a4ba1fe5f012e6c88fe9a7f3c7e74ab5d0fbc77c87563271ca637565bfdc55', NULL, 'week-9', '3fe75d86-daa9-4fe8-8090-edd80bf61867', 2, 2);
INSERT INTO public.games VALUES ('01a2ae9c-3f02-75bb-9005-7fe496693aed', '01a2ae9c-3e6f-702b-b680-8cdad444b555', '2026-12-25 19:10:05.058+00', '2026-12-25 19:10:05.06+00', '2026-12-25 19:10:05.06+00', NULL, -4877871687316100252, 10, 8, 200, 0, 4, 2, 10020, NULL, false, 'won', 'bees_vanquished', 'default', 'classic-1', '02b465a405d636391fe5011b840c36f5b4dad5b79fccfc8e0fb3d782119bcfb8', NULL, 'week-9', '3082a096-bc53-4ab0-9eb2-48c8ced9758c', 1, 1);
INSERT INTO public.games VALUES ('01a2ae9c-3f07-72f8-98d7-beddd6d91e41', '01a2ae9c-3e6f-702b-b680-8cdad444b555', '2026-12-25 19:10:05.063+00', '2026-12-25 19:10:05.064+00', NULL, NULL, 5778695568477263379, 4, 2, 200, 0, 4, 0, 0, NULL, false, 'active', NULL, 'default', 'classic-1', '87ed59c8d6512337e955a5fe7904dfd9da05c71592abcff79f5220a8826508f9', NULL, 'week-9', '3082a096-bc53-4ab0-9eb2-48c8ced9758c', 1, 2);
INSERT INTO public.games VALUES ('01a2ae9c-3f1d-74ec-93cd-adcd572f83d9', '01a2ae9c-3e71-7e30-a6d3-43564e53a176', '2026-12-25 19:10:05.085+00', '2026-12-25 19:10:05.087+00', '2026-12-25 19:10:05.087+00', NULL, 6430911754932169471, 10, 8, 200, 0, 4, 2, 10020, NULL, false, 'won', 'bees_vanquished', 'default', 'classic-1', 'e70ca51f0ad589c96a6e68999b2ad82b132ffa6be1bcddd7126e04adac05462d', NULL, 'week-9', 'b02986bb-40cb-4a09-96a5-29d3a97d7b79', 1, 1);
INSERT INTO public.games VALUES ('01a2ae9c-3fa2-7b1f-b03f-abbf8c6e5899', '01a2ae9c-3e65-7db7-ae85-0afa467cd330', '2026-12-25 19:10:05.218+00', '2026-12-25 19:10:05.222+00', '2026-12-25 19:10:05.222+00', NULL, 3412216996971907714, 12, 9, 200, 6, 5, 2, 9995, NULL, false, 'won', 'bees_vanquished', 'modern.test', 'modern-1', '1cba3ee22a5c9241932de103568df03bfe742c9cfe712e5c8056f60df93e934a', NULL, 'standing-order', 'f4cf7fdc-c155-4347-85a9-0fc2f3850b60', 1, 1);
INSERT INTO public.games VALUES ('01a2ae9c-3fad-7b4b-a6ec-b52cf7a7d845', '01a2ae9c-3e65-7db7-ae85-0afa467cd330', '2026-12-25 19:10:05.229+00', '2026-12-25 19:10:05.232+00', NULL, NULL, -4991917692989166747, 5, 3, 200, 3, 2, 0, 0, NULL, false, 'active', NULL, 'modern.test', 'modern-1', 'f16e8d5a8995b51d728d833f53c936576c234e1bdb2f5c161736fee413423e54', NULL, 'standing-order', 'f4cf7fdc-c155-4347-85a9-0fc2f3850b60', 1, 2);
INSERT INTO public.games VALUES ('01a2ae9c-3fb4-701f-995c-9ff4acd9b599', '01a2ae9c-3e6d-766b-b559-c617a2079cf1', '2026-12-25 19:10:05.236+00', '2026-12-25 19:10:05.236+00', NULL, NULL, -3077318557798233840, 1, 0, 200, 2, 0, 0, 0, NULL, false, 'active', NULL, 'modern.test', 'modern-1', '1cba3ee22a5c9241932de103568df03bfe742c9cfe712e5c8056f60df93e934a', NULL, 'standing-order', '11384079-6e8b-4dd9-8d04-1b138ba09f1d', 1, 1);
INSERT INTO public.games VALUES ('01a2ae9c-3fbc-73a6-8326-94613ee629bc', '01a2ae9c-3e6f-702b-b680-8cdad444b555', '2026-12-25 19:10:05.244+00', '2026-12-25 19:10:05.246+00', '2026-12-25 19:10:05.246+00', NULL, 1896115202884661115, 10, 8, 200, 0, 4, 2, 10020, NULL, false, 'won', 'bees_vanquished', 'default', 'classic-1', '3a988de4aa412cf9f00e68353228da9a14f35ab653e772264928edcf0315a09f', NULL, 'for-all', '70e7174f-c50c-40db-b896-a9668163cead', 1, 1);
INSERT INTO public.games VALUES ('01a2ae9c-4fa3-7294-bfd6-cf2f2ce6859c', '01a2ae9c-3e65-7db7-ae85-0afa467cd330', '2026-12-25 19:10:09.315+00', '2026-12-25 19:10:10.323+00', NULL, '2026-12-25 19:10:11.323+00', 6656642065521888982, 3, 1, 200, 1, 2, 0, 0, 1, true, 'active', NULL, 'modern.easy', 'modern-1', '827a19ebe58bb00b9dc73359a4811c0a', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.goose_db_version VALUES (1, 0, true, '2026-12-25 19:10:02.819498');
INSERT INTO public.goose_db_version VALUES (2, 1, true, '2026-12-25 19:10:02.824446');
INSERT INTO public.goose_db_version VALUES (3, 2, true, '2026-12-25 19:10:02.863501');
INSERT INTO public.goose_db_version VALUES (4, 3, true, '2026-12-25 19:10:02.866475');
INSERT INTO public.goose_db_version VALUES (5, 4, true, '2026-12-25 19:10:02.89117');
INSERT INTO public.idempotency_keys VALUES ('01a2ae9c-3e65-7db7-ae85-0afa467cd330', 'opening', '\x5771c48c4e23c228844fcbd8c4b8e955509cd31c03ee6bd9732c38d7f2138112', '01a2ae9c-3e94-7952-a900-cf4c4482e2c4', 1, 15, '2026-12-25 19:10:04.95+00');
INSERT INTO public.players VALUES ('01a2ae9c-3e6d-766b-b559-c617a2079cf1', 'mei', 'mei', '2026-12-25 19:10:04.909+00', NULL, 0, 0);
INSERT INTO public.players VALUES ('01a2ae9c-3e6f-702b-b680-8cdad444b555', 'omar', 'omar', '2026-12-25 19:10:04.911+00', NULL, 0, 0);
INSERT INTO public.players VALUES ('01a2ae9c-3e78-768d-aae5-aa5575ec6454', 'newcomer', 'newcomer', '2026-12-25 19:10:04.92+00', NULL, 0, 0);
INSERT INTO public.players VALUES ('01a2ae9c-3e6b-7a9d-93c2-c7cd184a1d96', 'José', 'josé', '2026-12-25 19:10:04.907+00', NULL, 1, 1);
INSERT INTO public.players VALUES ('01a2ae9c-3e65-7db7-ae85-0afa467cd330', 'ada', 'ada', '2026-12-25 19:10:04.901+00', NULL, 2, 2);
INSERT INTO public.players VALUES ('01a2ae9c-3e71-7e30-a6d3-43564e53a176', 'renamed', 'renamed', '2026-12-25 19:10:04.913+00', NULL, 2, 2);
INSERT INTO public.retired_names VALUES ('rudename');
INSERT INTO public.revoked_tokens VALUES ('\xe873ed92f312fcb96e8af53096023b7fef64fea5e8bbcbcb2024ae807341e9c5');
INSERT INTO public.revoked_tokens VALUES ('\xd152b0eb32978503b4fb0014c8173b64e38de530bd6f4721b2f3269842defb08');
INSERT INTO public.scenarios VALUES ('thorn-gate', 'modern-1', 'Thorn Gate', 'Wasps, and a boss.', '01a2ae9c-3e65-7db7-ae85-0afa467cd330', '{"tunnels":["..........~."],"waves":[{"turn":0,"count":2,"armor":3,"bee_type":"bee"},{"turn":1,"count":2,"armor":14,"bee_type":"wasp"},{"turn":2,"count":1,"armor":60,"bee_type":"boss"}],"food":120,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","fire","wall","hungry","protector","tank","scuba","queen","slow","scary","ninja","laser","thorn","beacon"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}],"custom_ants":[{"id":"thorn","name":"Thorn Ant","food_cost":6,"armor":8,"container":true,"reflect":true},{"id":"beacon","food_cost":9,"armor":2,"throw":{"max_range":10,"damage":1,"effect":"scare","effect_turns":1},"inspire":true,"vital":true}]}', '2026-12-25 19:10:04.959+00', true, NULL, DEFAULT, DEFAULT);
INSERT INTO public.scenarios VALUES ('draft', 'classic-1', '', '', '01a2ae9c-3e65-7db7-ae85-0afa467cd330', '{"tunnels":["......"],"waves":[{"turn":2,"count":1,"armor":3}],"food":4,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]}', '2026-12-25 19:10:04.972+00', false, NULL, DEFAULT, DEFAULT);
INSERT INTO public.scenarios VALUES ('hidden-one', 'classic-1', 'A hidden title', '', '01a2ae9c-3e71-7e30-a6d3-43564e53a176', '{"tunnels":["......"],"waves":[{"turn":2,"count":1,"armor":3}],"food":4,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]}', '2026-12-25 19:10:04.976+00', true, '2026-12-25 19:10:05.263+00', DEFAULT, DEFAULT);
INSERT INTO public.schema_compatibility VALUES (true, 4);
INSERT INTO public.score_counts VALUES ('modern.test', '2026-12', 9995, 2);
INSERT INTO public.score_counts VALUES ('modern.test', '2026-12-25', 9995, 2);
INSERT INTO public.score_counts VALUES ('modern.test', '2026-W52', 9995, 2);
INSERT INTO public.score_counts VALUES ('modern.test', 'all', 9995, 2);
INSERT INTO public.score_counts VALUES ('default', '2026-12', 10020, 1);
INSERT INTO public.score_counts VALUES ('default', '2026-12-25', 10020, 1);
INSERT INTO public.score_counts VALUES ('default', '2026-W52', 10020, 1);
INSERT INTO public.score_counts VALUES ('default', 'all', 10020, 1);
INSERT INTO public.score_counts VALUES ('thorn-gate', '2026-12', 9760, 1);
INSERT INTO public.score_counts VALUES ('thorn-gate', '2026-12-25', 9760, 1);
INSERT INTO public.score_counts VALUES ('thorn-gate', '2026-W52', 9760, 1);
INSERT INTO public.score_counts VALUES ('thorn-gate', 'all', 9760, 1);
INSERT INTO public.score_counts VALUES ('hidden-one', '2026-12', 9980, 1);
INSERT INTO public.score_counts VALUES ('hidden-one', '2026-12-25', 9980, 1);
INSERT INTO public.score_counts VALUES ('hidden-one', '2026-W52', 9980, 1);
INSERT INTO public.score_counts VALUES ('hidden-one', 'all', 9980, 1);
INSERT INTO public.tokens VALUES ('01a2ae9c-3e65-7dc8-89d2-890f2e303123', '01a2ae9c-3e65-7db7-ae85-0afa467cd330', '\x210773a53a39b891830fec204b442af3de05f08a29c72711991ad5f2c9bb9f52', '', '2026-12-25 19:10:04.901+00', NULL);
INSERT INTO public.tokens VALUES ('01a2ae9c-3e6b-7aa8-a059-0adbca437966', '01a2ae9c-3e6b-7a9d-93c2-c7cd184a1d96', '\x90558e6b00ac3ca4522cd175cd529432d2641ae83847bc0a8fc7ba9b88b3fe94', '', '2026-12-25 19:10:04.907+00', NULL);
INSERT INTO public.tokens VALUES ('01a2ae9c-3e6d-7672-8930-bbfb3b613b31', '01a2ae9c-3e6d-766b-b559-c617a2079cf1', '\xbbb512ea7a22a71d8e7de45313e70fbacb1dcdda08bcc81aadebef5daacbf427', '', '2026-12-25 19:10:04.909+00', NULL);
INSERT INTO public.tokens VALUES ('01a2ae9c-3e6f-7036-b958-f8f9e20bddfc', '01a2ae9c-3e6f-702b-b680-8cdad444b555', '\x278c7b499b760898a129752c48311f9bad8e6645f2c8e454c9d929bbe9a9d63c', '', '2026-12-25 19:10:04.911+00', NULL);
INSERT INTO public.tokens VALUES ('01a2ae9c-3e71-7e36-bd69-47c7f7355e91', '01a2ae9c-3e71-7e30-a6d3-43564e53a176', '\x98beb9f0ef77ed2d5a38feea9aa3e5f4067d7c0dd05deebe3d087c5a58e3c637', '', '2026-12-25 19:10:04.913+00', NULL);
INSERT INTO public.tokens VALUES ('01a2ae9c-3e78-7695-8451-bad60963891c', '01a2ae9c-3e78-768d-aae5-aa5575ec6454', '\xb45a1a5faee277bed0da1a642c8aeef73ad6fbd1718f26ebeae181f824905413', '', '2026-12-25 19:10:04.92+00', NULL);
SELECT pg_catalog.setval('public.contest_entrants_number_seq', 9, true);
SELECT pg_catalog.setval('public.goose_db_version_id_seq', 5, true);
ALTER TABLE ONLY public.contest_attempts
    ADD CONSTRAINT contest_attempts_pkey PRIMARY KEY (entrant_id, attempt);
ALTER TABLE ONLY public.contest_entrants
    ADD CONSTRAINT contest_entrants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.contest_rounds
    ADD CONSTRAINT contest_rounds_game_id_key UNIQUE (game_id);
ALTER TABLE ONLY public.contest_rounds
    ADD CONSTRAINT contest_rounds_pkey PRIMARY KEY (entrant_id, attempt, round);
ALTER TABLE ONLY public.contests
    ADD CONSTRAINT contests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (player_id, period, scenario);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, version);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.retired_names
    ADD CONSTRAINT retired_names_pkey PRIMARY KEY (name_key);
ALTER TABLE ONLY public.revoked_tokens
    ADD CONSTRAINT revoked_tokens_pkey PRIMARY KEY (sha256);
ALTER TABLE ONLY public.scenarios
    ADD CONSTRAINT scenarios_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.schema_compatibility
    ADD CONSTRAINT schema_compatibility_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.score_counts
    ADD CONSTRAINT score_counts_pkey PRIMARY KEY (scenario, period, score);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_sha256_key UNIQUE (sha256);
CREATE INDEX contest_entrants_as_added ON public.contest_entrants USING btree (contest_id, number);
CREATE UNIQUE INDEX contest_entrants_by_code ON public.contest_entrants USING btree (code_sha256) WHERE (code_sha256 IS NOT NULL);
CREATE UNIQUE INDEX contest_entrants_by_key ON public.contest_entrants USING btree (key_sha256, contest_id) WHERE (key_sha256 IS NOT NULL);
CREATE UNIQUE INDEX contest_entrants_by_player ON public.contest_entrants USING btree (player_id, contest_id) WHERE (player_id IS NOT NULL);
CREATE INDEX contest_entrants_in_order ON public.contest_entrants USING btree (contest_id, place, id);
CREATE INDEX contest_entrants_with_longer ON public.contest_entrants USING btree (contest_id, closes_at) WHERE (closes_at IS NOT NULL);
CREATE INDEX contests_being_deleted ON public.contests USING btree (id) WHERE (deleted_at IS NOT NULL);
CREATE INDEX contests_by_organizer ON public.contests USING btree (organizer_id, created_at, id);
CREATE INDEX contests_open_to_all ON public.contests USING btree (closed, created_at, id) WHERE ((NOT roster) AND (hidden_at IS NULL));
CREATE INDEX contests_to_close ON public.contests USING btree (last_deadline) WHERE (NOT closed);
CREATE INDEX entries_in_order ON public.entries USING btree (scenario, period, ((- score)), finished_at, player_id);
CREATE INDEX games_by_deadline ON public.games USING btree (turn_deadline) WHERE (turn_deadline IS NOT NULL);
CREATE INDEX games_by_entrant ON public.games USING btree (entrant_id) WHERE (entrant_id IS NOT NULL);
CREATE INDEX games_by_player ON public.games USING btree (player_id, contest, status, ranked, id);
CREATE INDEX games_by_player_and_scenario ON public.games USING btree (player_id, scenario, status, ranked, id) WHERE ((contest IS NULL) AND (scenario IS NOT NULL));
CREATE INDEX games_by_scenario ON public.games USING btree (scenario, status, ranked, id) WHERE ((contest IS NULL) AND (scenario IS NOT NULL));
CREATE INDEX games_by_status ON public.games USING btree (contest, status, ranked, id);
CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (created_at);
CREATE INDEX players_being_deleted ON public.players USING btree (id) WHERE (deleted_at IS NOT NULL);
CREATE INDEX scenarios_by_age ON public.scenarios USING btree (ruleset, created_at, id) WHERE (listed AND (hidden_at IS NULL));
CREATE INDEX scenarios_by_author ON public.scenarios USING btree (author_id, id);
CREATE INDEX scenarios_by_author_and_age ON public.scenarios USING btree (author_id, listed, ruleset, created_at, id) WHERE (hidden_at IS NULL);
CREATE INDEX scenarios_by_author_and_id ON public.scenarios USING btree (author_id, listed, ruleset, id) WHERE (hidden_at IS NULL);
CREATE INDEX scenarios_by_id ON public.scenarios USING btree (ruleset, id) WHERE (listed AND (hidden_at IS NULL));
CREATE INDEX scenarios_by_words ON public.scenarios USING gin (words);
CREATE INDEX tokens_by_player ON public.tokens USING btree (player_id, id);
CREATE TRIGGER events_never_change BEFORE UPDATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_update();
CREATE TRIGGER names_are_not_retired AFTER INSERT OR UPDATE OF name_key ON public.players FOR EACH ROW EXECUTE FUNCTION public.refuse_retired_name();
CREATE TRIGGER revoked_tokens_are_remembered AFTER DELETE ON public.tokens FOR EACH ROW EXECUTE FUNCTION public.remember_revoked_token();
CREATE TRIGGER score_counts_are_not_zero AFTER INSERT OR UPDATE ON public.score_counts FOR EACH ROW WHEN ((new.players = 0)) EXECUTE FUNCTION public.drop_score_count();
ALTER TABLE ONLY public.contest_attempts
    ADD CONSTRAINT contest_attempts_entrant_id_fkey FOREIGN KEY (entrant_id) REFERENCES public.contest_entrants(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.contest_entrants
    ADD CONSTRAINT contest_entrants_contest_id_fkey FOREIGN KEY (contest_id) REFERENCES public.contests(id);
ALTER TABLE ONLY public.contest_entrants
    ADD CONSTRAINT contest_entrants_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.contest_rounds
    ADD CONSTRAINT contest_rounds_entrant_id_fkey FOREIGN KEY (entrant_id) REFERENCES public.contest_entrants(id);
ALTER TABLE ONLY public.contests
    ADD CONSTRAINT contests_organizer_id_fkey FOREIGN KEY (organizer_id) REFERENCES public.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.scenarios
    ADD CONSTRAINT scenarios_author_id_fkey FOREIGN KEY (author_id) REFERENCES public.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
