-- A database as release 3 wrote it: pg_dump --no-owner --no-privileges --inserts. Never regenerate it.
-- So that nothing is swept, the grants, the app's token, the feed and the idempotency key are dated 2200.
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
CREATE FUNCTION public.announce_contest() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    insert into feed_inbox (type, at, contest) values ('contest_closed', greatest(new.latest_deadline, new.created_at), new.id);
    return null;
end $$;
CREATE FUNCTION public.announce_scenario() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    insert into feed_inbox (type, at, scenario, player_id) values ('scenario_published', new.created_at, new.id, new.author_id);
    return null;
end $$;
CREATE FUNCTION public.contest_lock(contest text) RETURNS bigint
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN ((('x'::text || "left"(encode(sha256(convert_to(contest, 'UTF8'::name)), 'hex'::text), 16)))::bit(64))::bigint;
CREATE FUNCTION public.count_places() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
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
CREATE FUNCTION public.drop_score_count() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    delete from score_counts where (scenario, period, score) = (new.scenario, new.period, new.score);
    return null;
end $$;
CREATE FUNCTION public.entrant_may_move(contest text, entrant uuid, game_attempt integer, player uuid, ends_game boolean) RETURNS boolean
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
      and game_attempt <> all(e.voided_attempts) and not c.closed and clock_timestamp() < greatest(c.closes_at, e.closes_at);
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
    insert into revoked_tokens values (old.token_sha256) on conflict do nothing;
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
    state_checksum bigint NOT NULL,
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
    round integer,
    final_score integer GENERATED ALWAYS AS (
CASE
    WHEN (status <> 'active'::text) THEN score
    ELSE NULL::integer
END) STORED,
    move_period timestamp with time zone GENERATED ALWAYS AS (
CASE
    WHEN ((status = 'active'::text) AND (contest IS NULL)) THEN date_bin('00:10:00'::interval, updated_at, '2000-01-01 00:00:00+00'::timestamp with time zone)
    ELSE NULL::timestamp with time zone
END) STORED,
    imported boolean DEFAULT false NOT NULL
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
CREATE TABLE public.contest_assistants (
    contest_id text NOT NULL COLLATE pg_catalog."C",
    player_id uuid NOT NULL,
    accepted boolean DEFAULT false NOT NULL
);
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
END) STORED NOT NULL,
    code text,
    extra_attempts integer DEFAULT 0 NOT NULL,
    voided_attempts integer[] DEFAULT '{}'::integer[] NOT NULL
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
CREATE TABLE public.contest_log (
    contest_id text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    player_id uuid,
    action text NOT NULL,
    entrant_id uuid,
    member_id uuid,
    old_value text DEFAULT ''::text NOT NULL,
    new_value text DEFAULT ''::text NOT NULL
);
ALTER TABLE public.contest_log ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.contest_log_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.contest_place_counts (
    contest_id text NOT NULL COLLATE pg_catalog."C",
    shift integer NOT NULL,
    prefix bigint NOT NULL,
    entrants integer NOT NULL
)
WITH (fillfactor='70');
ALTER TABLE ONLY public.contest_place_counts REPLICA IDENTITY FULL;
CREATE VIEW public.contest_place_prefixes AS
 SELECT contest_entrants.contest_id,
    shift.shift,
    (contest_entrants.place >> shift.shift) AS prefix
   FROM public.contest_entrants,
    unnest(ARRAY[0, 6, 12]) shift(shift)
  WHERE (contest_entrants.place < 1);
CREATE TABLE public.contest_rounds (
    entrant_id uuid NOT NULL,
    attempt integer NOT NULL,
    round integer NOT NULL,
    game_id uuid,
    finished boolean DEFAULT false NOT NULL,
    won boolean DEFAULT false NOT NULL,
    score integer DEFAULT 0 NOT NULL,
    cut_off boolean DEFAULT false NOT NULL,
    abandoned boolean DEFAULT false NOT NULL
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
    latest_deadline timestamp with time zone NOT NULL,
    entrant_count integer DEFAULT 0 NOT NULL,
    visibility text DEFAULT 'private'::text NOT NULL,
    counts_unfinished boolean DEFAULT true NOT NULL,
    next_deadline timestamp with time zone,
    CONSTRAINT contests_visibility_check CHECK ((visibility = ANY (ARRAY['private'::text, 'entrants'::text, 'public'::text]))),
    CONSTRAINT dailies_have_no_organizer CHECK (((id !~~ 'daily.%'::text) OR (organizer_id IS NULL)))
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
CREATE TABLE public.feed_inbox (
    id bigint NOT NULL,
    type text NOT NULL,
    at timestamp with time zone NOT NULL,
    scenario text COLLATE pg_catalog."C",
    player_id uuid,
    game_id uuid,
    contest text COLLATE pg_catalog."C",
    score integer,
    board_best integer
);
ALTER TABLE public.feed_inbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.feed_inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.feed_items (
    number bigint NOT NULL,
    nonce integer DEFAULT floor((random() * (2147483647)::double precision)) NOT NULL,
    numbered_at timestamp with time zone DEFAULT now() NOT NULL,
    type text COLLATE pg_catalog."C",
    at timestamp with time zone,
    scenario text COLLATE pg_catalog."C",
    player_id uuid,
    game_id uuid,
    contest text COLLATE pg_catalog."C",
    score integer,
    previous_score integer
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
CREATE TABLE public.grants (
    code_sha256 bytea NOT NULL,
    user_code text COLLATE pg_catalog."C",
    app text NOT NULL,
    redirect_uri text NOT NULL,
    code_challenge text NOT NULL,
    scopes text[] NOT NULL,
    answered_with uuid,
    denied boolean DEFAULT false NOT NULL,
    token_id uuid,
    expires_at timestamp with time zone NOT NULL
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
CREATE TABLE public.identities (
    issuer text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    player_id uuid NOT NULL,
    roster_key text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.players (
    id uuid NOT NULL,
    name text NOT NULL,
    name_key text COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    removed_at timestamp with time zone,
    games_finished bigint DEFAULT 0 NOT NULL,
    games_won bigint DEFAULT 0 NOT NULL,
    may_invite boolean DEFAULT false NOT NULL,
    CONSTRAINT players_check CHECK (((name_key IS NULL) = (removed_at IS NOT NULL)))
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
CREATE TABLE public.score_counts (
    scenario text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    score integer NOT NULL,
    players integer NOT NULL
)
WITH (fillfactor='70');
CREATE VIEW public.report_entries WITH (security_barrier='true') AS
 SELECT c.scenario,
    c.period,
        CASE length(c.period)
            WHEN 7 THEN 'month'::text
            WHEN 8 THEN 'week'::text
            WHEN 10 THEN 'day'::text
            ELSE 'all'::text
        END AS period_kind,
    c.rank,
    c.percentile,
    c.player_count,
    e.player_id,
    ( SELECT players.name
           FROM public.players
          WHERE (players.id = e.player_id)) AS player,
    c.score,
    e.status,
    e.turn,
    e.food_spent,
    e.bees_vanquished,
    e.game_id,
    e.finished_at
   FROM ( SELECT score_counts.scenario,
            score_counts.period,
            score_counts.score,
            (((sum(score_counts.players) OVER best_first - score_counts.players) + 1))::integer AS rank,
            round(((100.0 * ((sum(score_counts.players) OVER board - sum(score_counts.players) OVER best_first))::numeric) / (sum(score_counts.players) OVER board)::numeric), 1) AS percentile,
            (sum(score_counts.players) OVER board)::integer AS player_count
           FROM public.score_counts
          WHERE (NOT (score_counts.scenario IN ( SELECT scenarios.id
                   FROM public.scenarios
                  WHERE (scenarios.hidden_at IS NOT NULL))))
          WINDOW board AS (PARTITION BY score_counts.scenario, score_counts.period), best_first AS (board ORDER BY score_counts.score DESC)) c,
    LATERAL ( SELECT entries.player_id,
            entries.scenario,
            entries.period,
            entries.score,
            entries.finished_at,
            entries.game_id,
            entries.status,
            entries.turn,
            entries.food_spent,
            entries.bees_vanquished
           FROM public.entries
          WHERE ((entries.scenario = c.scenario) AND (entries.period = c.period) AND ((- entries.score) = (- c.score)))
          ORDER BY entries.finished_at) e;
CREATE VIEW public.report_games WITH (security_barrier='true') AS
 SELECT g.id,
    g.player_id,
    p.name AS player,
    g.ruleset,
    g.scenario,
    g.ranked,
    g.status,
    g.end_reason,
    g.score,
    g.turn,
    g.food_spent,
    g.bees_vanquished,
    g.forked_from,
    g.created_at,
    g.updated_at,
    g.finished_at
   FROM (public.games g
     JOIN public.players p ON ((p.id = g.player_id)))
  WHERE ((g.contest IS NULL) AND (p.removed_at IS NULL));
CREATE VIEW public.report_players WITH (security_barrier='true') AS
 SELECT p.id,
    p.name,
    p.created_at,
    p.games_finished,
    p.games_won
   FROM public.players p
  WHERE ((p.removed_at IS NULL) AND (EXISTS ( SELECT
           FROM public.games
          WHERE ((games.player_id = p.id) AND (games.contest IS NULL)))));
CREATE TABLE public.retired_names (
    name_key text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.revoked_tokens (
    sha256 bytea NOT NULL
);
CREATE TABLE public.schema_compatibility (
    only_row boolean DEFAULT true NOT NULL,
    oldest_program bigint NOT NULL,
    CONSTRAINT schema_compatibility_only_row_check CHECK (only_row)
);
CREATE TABLE public.tokens (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    token_sha256 bytea NOT NULL,
    label text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    sign_up_name_key text COLLATE pg_catalog."C",
    scopes text[],
    expires_at timestamp with time zone,
    app text DEFAULT ''::text NOT NULL,
    last_used_at timestamp with time zone
);
CREATE TABLE public.write_probes (
);
ALTER TABLE ONLY public.write_probes REPLICA IDENTITY FULL;
INSERT INTO public.contest_assistants VALUES ('week-9', '01a2cbf3-b0d5-7234-a984-cb98968402a8', true);
INSERT INTO public.contest_assistants VALUES ('week-9', '01a2cbf3-b0de-7aad-be42-e4409d2eddff', false);
INSERT INTO public.contest_attempts VALUES ('83c5c24e-a56a-4b79-8570-c5bf4992d729', 1, 0, 0, 0);
INSERT INTO public.contest_attempts VALUES ('5e294021-27a5-4635-a19d-526fb11c62b4', 1, 0, 0, 1);
INSERT INTO public.contest_attempts VALUES ('e6858dae-740a-47ab-b147-1df55019b1b0', 1, 0, 0, 1);
INSERT INTO public.contest_attempts VALUES ('bd4d5955-e861-439a-8416-51de75b9f356', 1, 0, 0, 1);
INSERT INTO public.contest_attempts VALUES ('a2a23fdd-f4d5-4080-8011-2e1df5d203b6', 1, 0, 0, 1);
INSERT INTO public.contest_attempts VALUES ('adbb4d06-3fec-4377-9bff-fa48f3836886', 1, 9960, 1, 1);
INSERT INTO public.contest_attempts VALUES ('a0d450af-b936-45bd-aff6-2b8d6baf2739', 1, 0, 0, 1);
INSERT INTO public.contest_attempts VALUES ('4f0eafe2-b693-43a7-9916-f073be50f27a', 1, 0, 0, 1);
INSERT INTO public.contest_attempts VALUES ('b3781e05-157c-4475-afa7-b08cb0fb010d', 1, 6520, 1, 1);
INSERT INTO public.contest_attempts VALUES ('02d7aacb-17df-4077-b1ae-327b84be5091', 1, 6520, 1, 1);
INSERT INTO public.contest_attempts VALUES ('ff401fee-f313-4eae-b895-35c0e197d1ff', 1, 6520, 1, 1);
INSERT INTO public.contest_attempts VALUES ('292a6cad-e8d7-4d5c-8920-05c7c0cc0eca', 1, 6520, 1, 1);
INSERT INTO public.contest_attempts VALUES ('9f6d7a10-cfd0-42c2-a749-82aaaf21613e', 1, 6520, 1, 1);
INSERT INTO public.contest_attempts VALUES ('ace7cd2b-285d-4ee0-93ca-b396c1c6199a', 1, 6520, 1, 1);
INSERT INTO public.contest_attempts VALUES ('f0ab147c-4496-4eb0-8b15-55ff9a8544b4', 1, 6520, 1, 1);
INSERT INTO public.contest_attempts VALUES ('ee2529cf-49da-4712-8119-633a38dea0f5', 1, 6520, 1, 1);
INSERT INTO public.contest_attempts VALUES ('675ddfb4-3728-40ed-b534-0d9be1524bea', 1, 6520, 1, 1);
INSERT INTO public.contest_attempts VALUES ('54a83e0c-6916-485d-8bee-2ff424548c4c', 1, 6520, 1, 1);
INSERT INTO public.contest_attempts VALUES ('cedd3fda-cbb1-4c24-962a-d2577e5f38b0', 1, 100, 0, 1);
INSERT INTO public.contest_attempts VALUES ('3c6bc942-be1f-4191-9647-b27be767bfcc', 2, 6520, 1, 1);
INSERT INTO public.contest_attempts VALUES ('592076a7-7e69-4627-a651-08c36befec44', 1, 6620, 1, 2);
INSERT INTO public.contest_attempts VALUES ('3c6bc942-be1f-4191-9647-b27be767bfcc', 1, 0, 0, 1);
INSERT INTO public.contest_attempts VALUES ('a132415e-1fa2-4ec9-8f40-3497e1df8e83', 1, 6520, 1, 1);
INSERT INTO public.contest_attempts VALUES ('9ebff6de-97cc-47eb-b847-8cdac586c8b8', 1, 0, 0, 1);
INSERT INTO public.contest_attempts VALUES ('971375ad-2d66-4f18-91f4-12a41ed7bdad', 1, 6520, 1, 1);
INSERT INTO public.contest_attempts VALUES ('67067e86-a569-417e-844f-d8ac61ad70dd', 1, 0, 0, 1);
INSERT INTO public.contest_attempts VALUES ('2fa8f2a8-392c-433a-8d03-c92d1fdf263f', 1, 6520, 1, 1);
INSERT INTO public.contest_attempts VALUES ('a39e131f-8d2c-4a6f-be3a-bc56eabe4beb', 1, 0, 0, 1);
INSERT INTO public.contest_attempts VALUES ('03a293ae-7f7d-4f3b-9cf0-cd7a03d915da', 1, 6520, 1, 1);
INSERT INTO public.contest_attempts VALUES ('b8085936-ae92-4d8b-af8e-96666830ec1c', 1, 0, 0, 1);
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('83c5c24e-a56a-4b79-8570-c5bf4992d729', 'last-term', 1, '00123', '00123', '\x918775ea5e8d79972d04a74a7ddc5e77d73b2461a685f6da2c0b33f69da30dfc', '\xa6bf06f8a9d1ed1489869117d61aa65f74bed9ff568f6f9cc192b577b2eb6953', true, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 0, 0, 0, 0, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('7a758859-8deb-4fad-b278-f4b270f4ce37', 'carried-over', 2, '00123', '00123', '\x918775ea5e8d79972d04a74a7ddc5e77d73b2461a685f6da2c0b33f69da30dfc', '\x1dba307053ea804b43fd3cc856a42d06ddc6202cd6e8e409e8f8cbefef08b0cc', false, NULL, false, NULL, false, 0, 0, 0, 0, 0, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('5e294021-27a5-4635-a19d-526fb11c62b4', 'daily.2026-12-28', 3, NULL, NULL, NULL, NULL, false, '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', true, NULL, false, 1, 0, 0, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('e6858dae-740a-47ab-b147-1df55019b1b0', 'daily.2026-12-28', 4, NULL, NULL, NULL, NULL, false, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 1, 0, 0, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('bd4d5955-e861-439a-8416-51de75b9f356', 'daily.2026-12-28', 5, NULL, NULL, NULL, NULL, false, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 1, 0, 0, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('a2a23fdd-f4d5-4080-8011-2e1df5d203b6', 'daily.2026-12-29', 6, NULL, NULL, NULL, NULL, false, '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', true, NULL, false, 1, 0, 0, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('adbb4d06-3fec-4377-9bff-fa48f3836886', 'daily.2026-12-30', 8, NULL, NULL, NULL, NULL, false, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 1, 9960, 1, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('a0d450af-b936-45bd-aff6-2b8d6baf2739', 'daily.2026-12-30', 9, NULL, NULL, NULL, NULL, false, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 1, 0, 0, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('4f0eafe2-b693-43a7-9916-f073be50f27a', 'daily.2026-12-30', 7, NULL, NULL, NULL, NULL, false, '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', true, NULL, false, 1, 0, 0, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('5aff509d-a189-49ca-962f-d4d00797cbfd', 'upcoming-private', 10, '00123', '00123', '\x918775ea5e8d79972d04a74a7ddc5e77d73b2461a685f6da2c0b33f69da30dfc', '\x18289934bb6c4459d50f0defaeae59270abbb97d8840b9731f57249ec58dcbaf', true, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 0, 0, 0, 0, 0, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('e31a6569-2707-4e7b-8498-25fc667dda3a', 'upcoming-private', 11, '00456', '00456', '\xd76de53a585d6cb3c8afa5b5446cf62e95d4dfd1bc2e21d1b9d882cedd2de024', '\x7f87ae7355bafb850139735e5f3bfadb4d46d0ce90de1bc4a7b13bc2cbfd0270', true, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 0, 0, 0, 0, 0, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('1b4c7b93-6149-42ab-b47f-c148be8d07cd', 'upcoming-entrants', 12, '00123', '00123', '\x918775ea5e8d79972d04a74a7ddc5e77d73b2461a685f6da2c0b33f69da30dfc', '\x70b6ddc9a44d2f8441f16b4b7b8d7799a48737f3fd403bad856e2166f96bdd31', true, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 0, 0, 0, 0, 0, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('71fc43c6-4169-4834-a109-166b567778b5', 'upcoming-entrants', 13, '00456', '00456', '\xd76de53a585d6cb3c8afa5b5446cf62e95d4dfd1bc2e21d1b9d882cedd2de024', '\xa0079b99057e1c71fe0bd5ff38c059fd2ef878d774e5f60a2b0da862ef7472d7', true, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 0, 0, 0, 0, 0, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('89e921f9-708e-4bdb-960e-183a4af3bdfa', 'upcoming-public', 14, '00123', '00123', '\x918775ea5e8d79972d04a74a7ddc5e77d73b2461a685f6da2c0b33f69da30dfc', '\xbbfbdd09aac631244474f9e17c80677dec9cf67c9c55832448dde080c000dafe', true, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 0, 0, 0, 0, 0, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('3401779d-28ae-4369-bfb9-d6040e06ccaf', 'upcoming-public', 15, '00456', '00456', '\xd76de53a585d6cb3c8afa5b5446cf62e95d4dfd1bc2e21d1b9d882cedd2de024', '\xcd9f763d527501e475d7d61a724a05fb9e13f37f0d1a2a6fec5f50acdfa3f84f', true, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 0, 0, 0, 0, 0, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('b9e15f74-e2b6-4ec3-a159-bcf5ea90a3c2', 'open-private', 17, '00456', '00456', '\xd76de53a585d6cb3c8afa5b5446cf62e95d4dfd1bc2e21d1b9d882cedd2de024', '\xdfc3af6066c62261d2b5c60ebb41d7d3bb3ad716b533ab444ccd7aaad6125e93', true, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 0, 0, 0, 0, 0, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('b3781e05-157c-4475-afa7-b08cb0fb010d', 'open-private', 16, '00123', '00123', '\x918775ea5e8d79972d04a74a7ddc5e77d73b2461a685f6da2c0b33f69da30dfc', '\x232ab6810c712a10fa1d981a7ffa4838924d0958427cbbdbee260483e4760336', true, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 1, 6520, 1, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('ae232bfc-40e3-4d62-a964-2688a6ad9d6a', 'open-entrants', 19, '00456', '00456', '\xd76de53a585d6cb3c8afa5b5446cf62e95d4dfd1bc2e21d1b9d882cedd2de024', '\xa14779cdf4ac6136cbfa6b62d612899df08a0b846120207eecbbc02196995e31', true, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 0, 0, 0, 0, 0, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('02d7aacb-17df-4077-b1ae-327b84be5091', 'open-entrants', 18, '00123', '00123', '\x918775ea5e8d79972d04a74a7ddc5e77d73b2461a685f6da2c0b33f69da30dfc', '\x8919d215a8bdc94e94267e95890866a1bfeeef050997ca2e5aa7566aa97e89b5', true, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 1, 6520, 1, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('86a4e05e-3771-4c5a-927f-0f619162d637', 'open-public', 21, '00456', '00456', '\xd76de53a585d6cb3c8afa5b5446cf62e95d4dfd1bc2e21d1b9d882cedd2de024', '\xc21139ec673b59c1aa5a24d955f0a1f24bc9f07676a59579c06757dddb37a007', true, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 0, 0, 0, 0, 0, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('ff401fee-f313-4eae-b895-35c0e197d1ff', 'open-public', 20, '00123', '00123', '\x918775ea5e8d79972d04a74a7ddc5e77d73b2461a685f6da2c0b33f69da30dfc', '\xb65803a43439a6b2f5bab38d9d6f7925db4886d14900302886c06ebd1fe08f8e', true, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 1, 6520, 1, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('25aac3ed-4e14-425b-a38e-304389e44ad5', 'grading-private', 23, '00456', '00456', '\xd76de53a585d6cb3c8afa5b5446cf62e95d4dfd1bc2e21d1b9d882cedd2de024', '\x61df4d9758ab9eb9b0d7c8e4ef80ae4f2a14bbd2bf54a9847e87c086dd1a53b4', true, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 0, 0, 0, 0, 0, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('292a6cad-e8d7-4d5c-8920-05c7c0cc0eca', 'grading-private', 22, '00123', '00123', '\x918775ea5e8d79972d04a74a7ddc5e77d73b2461a685f6da2c0b33f69da30dfc', '\x965768686fab223d15cdd8620cfa2c88a4908834592378639bcda8896ad59d21', true, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 1, 6520, 1, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('0762596e-322e-45dd-8724-36bb83e2742d', 'grading-entrants', 25, '00456', '00456', '\xd76de53a585d6cb3c8afa5b5446cf62e95d4dfd1bc2e21d1b9d882cedd2de024', '\xe9a56706b8fc35d34c140059422207b564d82698ed12731d67295293f757bda6', true, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 0, 0, 0, 0, 0, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('9f6d7a10-cfd0-42c2-a749-82aaaf21613e', 'grading-entrants', 24, '00123', '00123', '\x918775ea5e8d79972d04a74a7ddc5e77d73b2461a685f6da2c0b33f69da30dfc', '\x974dd50498b6f5671f169e06a56af6b8e3f8d2992e38012c347f7b27dbf8d75e', true, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 1, 6520, 1, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('0ba8331d-b087-48b8-8e8d-b4edfded4323', 'grading-public', 27, '00456', '00456', '\xd76de53a585d6cb3c8afa5b5446cf62e95d4dfd1bc2e21d1b9d882cedd2de024', '\x2e276d8c77318cc38c9814c13243f56e135c7d26a3fb9b262138a63fbbeb9580', true, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 0, 0, 0, 0, 0, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('ace7cd2b-285d-4ee0-93ca-b396c1c6199a', 'grading-public', 26, '00123', '00123', '\x918775ea5e8d79972d04a74a7ddc5e77d73b2461a685f6da2c0b33f69da30dfc', '\xa408575284d47ba24b50852811cb7d415f6c061912c435f2e253f4c7e6758829', true, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 1, 6520, 1, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('5e44c4f2-8d2b-4884-8411-b984e4ed3594', 'closed-private', 29, '00456', '00456', '\xd76de53a585d6cb3c8afa5b5446cf62e95d4dfd1bc2e21d1b9d882cedd2de024', '\xd423d5ce2e883ee893f8634c67a175c0473a4750c6adaedb20153353757f9e9c', true, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 0, 0, 0, 0, 0, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('f0ab147c-4496-4eb0-8b15-55ff9a8544b4', 'closed-private', 28, '00123', '00123', '\x918775ea5e8d79972d04a74a7ddc5e77d73b2461a685f6da2c0b33f69da30dfc', '\x84cae840e5f267689415ab1c7f20793244dfddc0726a63e4cf10aeafb603d399', true, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 1, 6520, 1, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('d575a3dd-2ca2-4760-a127-535b44b0e411', 'closed-entrants', 31, '00456', '00456', '\xd76de53a585d6cb3c8afa5b5446cf62e95d4dfd1bc2e21d1b9d882cedd2de024', '\xf88df974b4b4e6c6e34ccdca8f216bd15743d878dc3c388a76024292c8c41c91', true, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 0, 0, 0, 0, 0, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('ee2529cf-49da-4712-8119-633a38dea0f5', 'closed-entrants', 30, '00123', '00123', '\x918775ea5e8d79972d04a74a7ddc5e77d73b2461a685f6da2c0b33f69da30dfc', '\xf2150e302d0758e21c9567692e3ac0be7b1c2fe6ee93ac1c281ba165fc7c4cd4', true, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 1, 6520, 1, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('d20e6616-5160-424f-9e70-24282471644c', 'closed-public', 33, '00456', '00456', '\xd76de53a585d6cb3c8afa5b5446cf62e95d4dfd1bc2e21d1b9d882cedd2de024', '\x9fe08f1b82f28a563114665809ef82a287dc5cb3d7a070d5c43da56b2a3676ab', true, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 0, 0, 0, 0, 0, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('675ddfb4-3728-40ed-b534-0d9be1524bea', 'closed-public', 32, '00123', '00123', '\x918775ea5e8d79972d04a74a7ddc5e77d73b2461a685f6da2c0b33f69da30dfc', '\xce491c2e5d7d1495b062908babebf2e364cc66a45e04c88a21e40254fbf45bf1', true, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 1, 6520, 1, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('2949af84-3768-4d13-b444-9588e0908087', 'week-9', 38, '00999', '00999', '\xc7f0aff1a38b81677a733cd05b193c9a23821ba7434e508b57d67a518a24912b', '\x63f959753b8677015449555d33eed5e8ba0cd0aac96e7bc118692cf06d2dbfba', false, NULL, false, NULL, false, 0, 0, 0, 0, 0, DEFAULT, 'FVJN-RNST-SQHS-ERC3', 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('cedd3fda-cbb1-4c24-962a-d2577e5f38b0', 'week-9', 37, '00800', '00800', '\x2028f3666541b88d4787b41114d0b952e50986d241654415a03768b88d00ac34', '\x47b160281a7319af2c57fede1f91e315292a8d671baaa2a45c08f903cf48837f', true, NULL, true, NULL, false, 1, 100, 0, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('54a83e0c-6916-485d-8bee-2ff424548c4c', 'week-9', 36, '00789', '00789', '\x207c47592ad18c318a67bec60398464570240b1bc3127b997e52ec29c378a1d7', '\xdd110ead8ddb7d6b182b16582a19b3a636574bb474c5d28f2c1bfe3bef211b41', true, '01a2cbf3-b1c2-7ef6-932b-0e682cc42044', true, NULL, true, 1, 6520, 1, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('3c6bc942-be1f-4191-9647-b27be767bfcc', 'week-9', 35, '00456', '00456', '\xd76de53a585d6cb3c8afa5b5446cf62e95d4dfd1bc2e21d1b9d882cedd2de024', '\x07bb232d4dd93ab214e378ddef77f23d726ff69f631ff63391e7953313f7a6f1', true, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 2, 6520, 1, 1, 2, DEFAULT, NULL, 1, '{1}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('592076a7-7e69-4627-a651-08c36befec44', 'week-9', 34, '00123', '00123', '\x918775ea5e8d79972d04a74a7ddc5e77d73b2461a685f6da2c0b33f69da30dfc', '\xab4f2af94205e2f404525277022d12e3463f7dd7ecf099c32d5a934a2cd98bad', true, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 1, 6620, 1, 2, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('d053636d-c0c8-42a4-9e6f-b9d79d29f983', 'next-term', 40, '00321', '00321', '\x8c149b427f00541843125c432913659245da28001c90fd3f9331553c5f994ec4', '\x68c9b149a7007feb002f8560e2db06ab4294fa7ad3514bc712d64ca53b406179', false, NULL, false, '2200-02-01 00:00:00+00', false, 0, 0, 0, 0, 0, DEFAULT, '09FP-1JYF-CYPC-F6G5', 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('98a3440d-e4a3-40e9-92bd-bdbc3270e4fd', 'next-term', 41, 'Lin@example.edu', 'lin@example.edu', '\xab1f13300b5e9666d55e76455e09de3265b0e888ded7a41100389620777464f6', '\xff841b7e35cee25c6a8c8951bee1e3a4aa4d306b89afc1dae68a5a70a89c98fb', false, NULL, false, NULL, false, 0, 0, 0, 0, 0, DEFAULT, 'WAGN-7XC5-0QSF-ACGY', 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('159cb815-6b28-4b44-8483-190fa505d82c', 'handed-over', 42, '00321', '00321', '\x8c149b427f00541843125c432913659245da28001c90fd3f9331553c5f994ec4', '\x36c66da13d0e0eedabf5bd72c7c1f26a17ac7c52a9b2471655ec8216d91340ac', false, NULL, false, NULL, false, 0, 0, 0, 0, 0, DEFAULT, '27CB-TH8F-CWCS-GHPB', 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('a132415e-1fa2-4ec9-8f40-3497e1df8e83', 'for-all', 43, NULL, NULL, NULL, NULL, false, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 1, 6520, 1, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('9ebff6de-97cc-47eb-b847-8cdac586c8b8', 'for-all', 44, NULL, NULL, NULL, NULL, false, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 1, 0, 0, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('971375ad-2d66-4f18-91f4-12a41ed7bdad', 'still-open', 45, NULL, NULL, NULL, NULL, false, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 1, 6520, 1, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('67067e86-a569-417e-844f-d8ac61ad70dd', 'still-open', 46, NULL, NULL, NULL, NULL, false, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 1, 0, 0, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('2fa8f2a8-392c-433a-8d03-c92d1fdf263f', 'hidden-cup', 47, NULL, NULL, NULL, NULL, false, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 1, 6520, 1, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('a39e131f-8d2c-4a6f-be3a-bc56eabe4beb', 'hidden-cup', 48, NULL, NULL, NULL, NULL, false, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 1, 0, 0, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('03a293ae-7f7d-4f3b-9cf0-cd7a03d915da', 'just-closed', 49, NULL, NULL, NULL, NULL, false, '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', true, NULL, false, 1, 6520, 1, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_entrants OVERRIDING SYSTEM VALUE VALUES ('b8085936-ae92-4d8b-af8e-96666830ec1c', 'just-closed', 50, NULL, NULL, NULL, NULL, false, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', true, NULL, false, 1, 0, 0, 1, 1, DEFAULT, NULL, 0, '{}');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('upcoming-private', 1, '2026-12-31 11:54:35.402991+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('upcoming-private', 2, '2026-12-31 11:54:35.41445+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('upcoming-private', 3, '2026-12-31 11:54:35.427636+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('upcoming-entrants', 4, '2026-12-31 11:54:35.439405+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('upcoming-entrants', 5, '2026-12-31 11:54:35.447322+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('upcoming-entrants', 6, '2026-12-31 11:54:35.453703+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('upcoming-public', 7, '2026-12-31 11:54:35.464624+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('upcoming-public', 8, '2026-12-31 11:54:35.467297+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('upcoming-public', 9, '2026-12-31 11:54:35.475754+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('open-private', 10, '2026-12-31 11:54:35.487512+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('open-private', 11, '2026-12-31 11:54:35.492578+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('open-private', 12, '2026-12-31 11:54:35.501462+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('open-entrants', 13, '2026-12-31 11:54:35.535794+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('open-entrants', 14, '2026-12-31 11:54:35.538771+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('open-entrants', 15, '2026-12-31 11:54:35.549414+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('open-public', 16, '2026-12-31 11:54:35.571583+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('open-public', 17, '2026-12-31 11:54:35.574577+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('open-public', 18, '2026-12-31 11:54:35.584089+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('grading-private', 19, '2026-12-31 11:54:35.60387+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('grading-private', 20, '2026-12-31 11:54:35.606628+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('grading-private', 21, '2026-12-31 11:54:35.612336+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('grading-private', 22, '2026-12-31 11:54:35.644166+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'closes_at', NULL, NULL, '2200-01-01T00:00:00.000Z', '2026-12-31T11:54:35.642Z');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('grading-entrants', 23, '2026-12-31 11:54:35.648609+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('grading-entrants', 24, '2026-12-31 11:54:35.65156+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('grading-entrants', 25, '2026-12-31 11:54:35.657164+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('grading-entrants', 26, '2026-12-31 11:54:35.688369+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'closes_at', NULL, NULL, '2200-01-01T00:00:00.000Z', '2026-12-31T11:54:35.686Z');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('grading-public', 27, '2026-12-31 11:54:35.692609+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('grading-public', 28, '2026-12-31 11:54:35.695399+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('grading-public', 29, '2026-12-31 11:54:35.701194+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('grading-public', 30, '2026-12-31 11:54:35.730302+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'closes_at', NULL, NULL, '2200-01-01T00:00:00.000Z', '2026-12-31T11:54:35.729Z');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('closed-private', 31, '2026-12-31 11:54:35.733334+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('closed-private', 32, '2026-12-31 11:54:35.735692+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('closed-private', 33, '2026-12-31 11:54:35.740625+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('closed-private', 34, '2026-12-31 11:54:35.753594+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'closed', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('closed-entrants', 35, '2026-12-31 11:54:35.75647+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('closed-entrants', 36, '2026-12-31 11:54:35.759068+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('closed-entrants', 37, '2026-12-31 11:54:35.764714+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('closed-entrants', 38, '2026-12-31 11:54:35.783048+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'closed', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('closed-public', 39, '2026-12-31 11:54:35.789079+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('closed-public', 40, '2026-12-31 11:54:35.791739+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('closed-public', 41, '2026-12-31 11:54:35.804105+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('closed-public', 42, '2026-12-31 11:54:35.829468+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'closed', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 43, '2026-12-31 11:54:35.834436+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 44, '2026-12-31 11:54:35.843901+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'assistant_added', NULL, '01a2cbf3-b0d5-7234-a984-cb98968402a8', '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 45, '2026-12-31 11:54:35.851862+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'assistant_added', NULL, '01a2cbf3-b0da-72bd-9b85-ecc726741ec9', '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 46, '2026-12-31 11:54:35.857657+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'assistant_removed', NULL, '01a2cbf3-b0da-72bd-9b85-ecc726741ec9', '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 47, '2026-12-31 11:54:35.872084+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'assistant_added', NULL, '01a2cbf3-b0de-7aad-be42-e4409d2eddff', '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 48, '2026-12-31 11:54:35.875715+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 49, '2026-12-31 11:54:35.890795+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 50, '2026-12-31 11:54:35.905918+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 51, '2026-12-31 11:54:35.917146+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 52, '2026-12-31 11:54:35.931365+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 53, '2026-12-31 11:54:35.937793+00', '01a2cbf3-b0d5-7234-a984-cb98968402a8', 'code_replaced', '2949af84-3768-4d13-b444-9588e0908087', NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 54, '2026-12-31 11:54:35.944173+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 55, '2026-12-31 11:54:35.954563+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrant_removed', 'fea61bf3-4df5-49ca-a0db-414976a21a83', NULL, 'typo', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 56, '2026-12-31 11:54:36.065295+00', '01a2cbf3-b0d5-7234-a984-cb98968402a8', 'key', '3c6bc942-be1f-4191-9647-b27be767bfcc', NULL, '00465', '00456');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 57, '2026-12-31 11:54:36.065503+00', '01a2cbf3-b0d5-7234-a984-cb98968402a8', 'voided_attempts', '3c6bc942-be1f-4191-9647-b27be767bfcc', NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 58, '2026-12-31 11:54:36.065703+00', '01a2cbf3-b0d5-7234-a984-cb98968402a8', 'extra_attempts', '3c6bc942-be1f-4191-9647-b27be767bfcc', NULL, '0', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 59, '2026-12-31 11:54:36.095018+00', '01a2cbf3-b0d5-7234-a984-cb98968402a8', 'disqualified', '54a83e0c-6916-485d-8bee-2ff424548c4c', NULL, 'false', 'true');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 60, '2026-12-31 11:54:36.127369+00', '01a2cbf3-b0d5-7234-a984-cb98968402a8', 'title', NULL, NULL, 'Week 9', 'Week nine');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('week-9', 61, '2026-12-31 11:54:36.127557+00', '01a2cbf3-b0d5-7234-a984-cb98968402a8', 'closes_at', NULL, NULL, '2200-01-01T00:00:00.000Z', '2026-12-31T11:54:36.124Z');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('next-term', 62, '2026-12-31 11:54:36.132797+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('next-term', 63, '2026-12-31 11:54:36.137175+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('next-term', 64, '2026-12-31 11:54:36.143768+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'closes_at', 'd053636d-c0c8-42a4-9e6f-b9d79d29f983', NULL, '', '2200-02-01T00:00:00.000Z');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('next-term', 65, '2026-12-31 11:54:36.147668+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('handed-over', 66, '2026-12-31 11:54:36.25648+00', '01a2cbf3-b0d5-7234-a984-cb98968402a8', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('handed-over', 67, '2026-12-31 11:54:36.340987+00', NULL, 'organizer', NULL, '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('handed-over', 68, '2026-12-31 11:54:36.357681+00', '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', 'entrants_added', NULL, NULL, '', '1');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('for-all', 69, '2026-12-31 11:54:36.365245+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('still-open', 70, '2026-12-31 11:54:36.409148+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('hidden-cup', 71, '2026-12-31 11:54:36.447232+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('just-closed', 72, '2026-12-31 11:54:36.48367+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'created', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('for-all', 73, '2026-12-31 11:54:36.592178+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'closed', NULL, NULL, '', '');
INSERT INTO public.contest_log OVERRIDING SYSTEM VALUE VALUES ('just-closed', 74, '2026-12-31 11:54:39.094688+00', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'closed', NULL, NULL, '', '');
INSERT INTO public.contest_place_counts VALUES ('daily.2026-12-28', 12, 0, 3);
INSERT INTO public.contest_place_counts VALUES ('daily.2026-12-28', 0, 0, 3);
INSERT INTO public.contest_place_counts VALUES ('daily.2026-12-28', 6, 0, 3);
INSERT INTO public.contest_place_counts VALUES ('daily.2026-12-29', 12, 0, 1);
INSERT INTO public.contest_place_counts VALUES ('daily.2026-12-29', 6, 0, 1);
INSERT INTO public.contest_place_counts VALUES ('daily.2026-12-29', 0, 0, 1);
INSERT INTO public.contest_place_counts VALUES ('daily.2026-12-30', 6, -156, 1);
INSERT INTO public.contest_place_counts VALUES ('daily.2026-12-30', 0, -9960, 1);
INSERT INTO public.contest_place_counts VALUES ('daily.2026-12-30', 12, -3, 1);
INSERT INTO public.contest_place_counts VALUES ('daily.2026-12-30', 12, 0, 2);
INSERT INTO public.contest_place_counts VALUES ('daily.2026-12-30', 0, 0, 2);
INSERT INTO public.contest_place_counts VALUES ('daily.2026-12-30', 6, 0, 2);
INSERT INTO public.contest_place_counts VALUES ('open-private', 12, -2, 1);
INSERT INTO public.contest_place_counts VALUES ('open-private', 0, -6520, 1);
INSERT INTO public.contest_place_counts VALUES ('open-private', 6, -102, 1);
INSERT INTO public.contest_place_counts VALUES ('open-entrants', 0, -6520, 1);
INSERT INTO public.contest_place_counts VALUES ('open-entrants', 6, -102, 1);
INSERT INTO public.contest_place_counts VALUES ('open-entrants', 12, -2, 1);
INSERT INTO public.contest_place_counts VALUES ('open-public', 12, -2, 1);
INSERT INTO public.contest_place_counts VALUES ('open-public', 0, -6520, 1);
INSERT INTO public.contest_place_counts VALUES ('open-public', 6, -102, 1);
INSERT INTO public.contest_place_counts VALUES ('grading-private', 12, -2, 1);
INSERT INTO public.contest_place_counts VALUES ('grading-private', 0, -6520, 1);
INSERT INTO public.contest_place_counts VALUES ('grading-private', 6, -102, 1);
INSERT INTO public.contest_place_counts VALUES ('grading-entrants', 6, -102, 1);
INSERT INTO public.contest_place_counts VALUES ('grading-entrants', 12, -2, 1);
INSERT INTO public.contest_place_counts VALUES ('grading-entrants', 0, -6520, 1);
INSERT INTO public.contest_place_counts VALUES ('grading-public', 0, -6520, 1);
INSERT INTO public.contest_place_counts VALUES ('grading-public', 6, -102, 1);
INSERT INTO public.contest_place_counts VALUES ('grading-public', 12, -2, 1);
INSERT INTO public.contest_place_counts VALUES ('closed-private', 6, -102, 1);
INSERT INTO public.contest_place_counts VALUES ('closed-private', 12, -2, 1);
INSERT INTO public.contest_place_counts VALUES ('closed-private', 0, -6520, 1);
INSERT INTO public.contest_place_counts VALUES ('closed-entrants', 0, -6520, 1);
INSERT INTO public.contest_place_counts VALUES ('closed-entrants', 12, -2, 1);
INSERT INTO public.contest_place_counts VALUES ('closed-entrants', 6, -102, 1);
INSERT INTO public.contest_place_counts VALUES ('closed-public', 12, -2, 1);
INSERT INTO public.contest_place_counts VALUES ('closed-public', 6, -102, 1);
INSERT INTO public.contest_place_counts VALUES ('closed-public', 0, -6520, 1);
INSERT INTO public.contest_place_counts VALUES ('week-9', 0, -100, 1);
INSERT INTO public.contest_place_counts VALUES ('week-9', 12, -1, 1);
INSERT INTO public.contest_place_counts VALUES ('week-9', 6, -2, 1);
INSERT INTO public.contest_place_counts VALUES ('week-9', 12, -2, 2);
INSERT INTO public.contest_place_counts VALUES ('week-9', 6, -102, 1);
INSERT INTO public.contest_place_counts VALUES ('week-9', 0, -6620, 1);
INSERT INTO public.contest_place_counts VALUES ('week-9', 6, -104, 1);
INSERT INTO public.contest_place_counts VALUES ('week-9', 0, -6520, 1);
INSERT INTO public.contest_place_counts VALUES ('for-all', 0, -6520, 1);
INSERT INTO public.contest_place_counts VALUES ('for-all', 6, -102, 1);
INSERT INTO public.contest_place_counts VALUES ('for-all', 12, -2, 1);
INSERT INTO public.contest_place_counts VALUES ('for-all', 0, 0, 1);
INSERT INTO public.contest_place_counts VALUES ('for-all', 6, 0, 1);
INSERT INTO public.contest_place_counts VALUES ('for-all', 12, 0, 1);
INSERT INTO public.contest_place_counts VALUES ('still-open', 12, -2, 1);
INSERT INTO public.contest_place_counts VALUES ('still-open', 6, -102, 1);
INSERT INTO public.contest_place_counts VALUES ('still-open', 0, -6520, 1);
INSERT INTO public.contest_place_counts VALUES ('still-open', 0, 0, 1);
INSERT INTO public.contest_place_counts VALUES ('still-open', 6, 0, 1);
INSERT INTO public.contest_place_counts VALUES ('still-open', 12, 0, 1);
INSERT INTO public.contest_place_counts VALUES ('hidden-cup', 0, -6520, 1);
INSERT INTO public.contest_place_counts VALUES ('hidden-cup', 12, -2, 1);
INSERT INTO public.contest_place_counts VALUES ('hidden-cup', 6, -102, 1);
INSERT INTO public.contest_place_counts VALUES ('hidden-cup', 6, 0, 1);
INSERT INTO public.contest_place_counts VALUES ('hidden-cup', 12, 0, 1);
INSERT INTO public.contest_place_counts VALUES ('hidden-cup', 0, 0, 1);
INSERT INTO public.contest_place_counts VALUES ('just-closed', 6, -102, 1);
INSERT INTO public.contest_place_counts VALUES ('just-closed', 0, -6520, 1);
INSERT INTO public.contest_place_counts VALUES ('just-closed', 12, -2, 1);
INSERT INTO public.contest_place_counts VALUES ('just-closed', 0, 0, 1);
INSERT INTO public.contest_place_counts VALUES ('just-closed', 6, 0, 1);
INSERT INTO public.contest_place_counts VALUES ('just-closed', 12, 0, 1);
INSERT INTO public.contest_rounds VALUES ('83c5c24e-a56a-4b79-8570-c5bf4992d729', 1, 1, '01a2cbf3-a082-7671-9b66-0b68b15ce7a7', false, false, 0, false, false);
INSERT INTO public.contest_rounds VALUES ('5e294021-27a5-4635-a19d-526fb11c62b4', 1, 1, '01a2cbf3-a4ba-791d-ac9c-3fb996c60c2c', true, false, 0, false, false);
INSERT INTO public.contest_rounds VALUES ('e6858dae-740a-47ab-b147-1df55019b1b0', 1, 1, '01a2cbf3-a4fe-78b7-ae92-c526940df49b', true, false, 0, false, false);
INSERT INTO public.contest_rounds VALUES ('bd4d5955-e861-439a-8416-51de75b9f356', 1, 1, '01a2cbf3-a517-7208-9cd6-6b6b69d627c6', true, false, 0, false, false);
INSERT INTO public.contest_rounds VALUES ('a2a23fdd-f4d5-4080-8011-2e1df5d203b6', 1, 1, '01a2cbf3-aa69-743a-8d89-122b5250fe79', true, false, 0, false, false);
INSERT INTO public.contest_rounds VALUES ('adbb4d06-3fec-4377-9bff-fa48f3836886', 1, 1, '01a2cbf3-acba-7a7d-a024-e31a72e4f56b', true, true, 9960, false, false);
INSERT INTO public.contest_rounds VALUES ('a0d450af-b936-45bd-aff6-2b8d6baf2739', 1, 1, '01a2cbf3-af26-7148-aac0-fd8ddb748a90', true, false, 0, false, false);
INSERT INTO public.contest_rounds VALUES ('4f0eafe2-b693-43a7-9916-f073be50f27a', 1, 1, '01a2cbf3-aca8-77bf-bf46-0abbe446e4f7', false, false, 0, true, false);
INSERT INTO public.contest_rounds VALUES ('b3781e05-157c-4475-afa7-b08cb0fb010d', 1, 1, '01a2cbf3-b278-7cdc-bae0-3da49be6e0d5', true, true, 6520, false, false);
INSERT INTO public.contest_rounds VALUES ('02d7aacb-17df-4077-b1ae-327b84be5091', 1, 1, '01a2cbf3-b2a9-7485-83f6-3595014f8f47', true, true, 6520, false, false);
INSERT INTO public.contest_rounds VALUES ('ff401fee-f313-4eae-b895-35c0e197d1ff', 1, 1, '01a2cbf3-b2cb-7701-8505-625573d15ead', true, true, 6520, false, false);
INSERT INTO public.contest_rounds VALUES ('292a6cad-e8d7-4d5c-8920-05c7c0cc0eca', 1, 1, '01a2cbf3-b2e2-7841-bb1f-976624aa1a35', true, true, 6520, false, false);
INSERT INTO public.contest_rounds VALUES ('9f6d7a10-cfd0-42c2-a749-82aaaf21613e', 1, 1, '01a2cbf3-b30f-70b0-a23c-d05e417bb6af', true, true, 6520, false, false);
INSERT INTO public.contest_rounds VALUES ('ace7cd2b-285d-4ee0-93ca-b396c1c6199a', 1, 1, '01a2cbf3-b33a-7d4d-b600-ecb408dab691', true, true, 6520, false, false);
INSERT INTO public.contest_rounds VALUES ('f0ab147c-4496-4eb0-8b15-55ff9a8544b4', 1, 1, '01a2cbf3-b361-7efe-8fc9-cc88f1368ea4', true, true, 6520, false, false);
INSERT INTO public.contest_rounds VALUES ('ee2529cf-49da-4712-8119-633a38dea0f5', 1, 1, '01a2cbf3-b37a-7768-a8dc-5ee613a12c36', true, true, 6520, false, false);
INSERT INTO public.contest_rounds VALUES ('675ddfb4-3728-40ed-b534-0d9be1524bea', 1, 1, '01a2cbf3-b3a8-7495-81ee-a133542a9e38', true, true, 6520, false, false);
INSERT INTO public.contest_rounds VALUES ('592076a7-7e69-4627-a651-08c36befec44', 1, 1, '01a2cbf3-b43b-7a92-b57a-77b1d8629f62', true, true, 6520, false, false);
INSERT INTO public.contest_rounds VALUES ('54a83e0c-6916-485d-8bee-2ff424548c4c', 1, 1, '01a2cbf3-b463-7cfc-8ff5-bcce93efd334', true, true, 6520, false, false);
INSERT INTO public.contest_rounds VALUES ('cedd3fda-cbb1-4c24-962a-d2577e5f38b0', 1, 1, NULL, true, false, 100, false, true);
INSERT INTO public.contest_rounds VALUES ('3c6bc942-be1f-4191-9647-b27be767bfcc', 2, 1, '01a2cbf3-b4a8-7643-945f-474487c25373', true, true, 6520, false, false);
INSERT INTO public.contest_rounds VALUES ('3c6bc942-be1f-4191-9647-b27be767bfcc', 1, 1, '01a2cbf3-b458-7b3a-8f75-f2ca216bed86', false, false, 0, true, false);
INSERT INTO public.contest_rounds VALUES ('592076a7-7e69-4627-a651-08c36befec44', 1, 2, '01a2cbf3-b44b-78e4-a365-aa5f8dd6c68a', false, false, 100, true, false);
INSERT INTO public.contest_rounds VALUES ('a132415e-1fa2-4ec9-8f40-3497e1df8e83', 1, 1, '01a2cbf3-b5de-7d58-8dd5-a36cf794d5d5', true, true, 6520, false, false);
INSERT INTO public.contest_rounds VALUES ('9ebff6de-97cc-47eb-b847-8cdac586c8b8', 1, 1, '01a2cbf3-b5ef-7d1c-86ea-9096dcbf1f8d', true, false, 0, false, false);
INSERT INTO public.contest_rounds VALUES ('971375ad-2d66-4f18-91f4-12a41ed7bdad', 1, 1, '01a2cbf3-b603-7637-b6be-8f1bec635bc2', true, true, 6520, false, false);
INSERT INTO public.contest_rounds VALUES ('67067e86-a569-417e-844f-d8ac61ad70dd', 1, 1, '01a2cbf3-b615-7b0e-9fb2-82ddf82fdc4c', true, false, 0, false, false);
INSERT INTO public.contest_rounds VALUES ('2fa8f2a8-392c-433a-8d03-c92d1fdf263f', 1, 1, '01a2cbf3-b628-7720-8b31-a17bed32d30f', true, true, 6520, false, false);
INSERT INTO public.contest_rounds VALUES ('a39e131f-8d2c-4a6f-be3a-bc56eabe4beb', 1, 1, '01a2cbf3-b639-7ae6-afa9-68a69f1c3185', true, false, 0, false, false);
INSERT INTO public.contest_rounds VALUES ('03a293ae-7f7d-4f3b-9cf0-cd7a03d915da', 1, 1, '01a2cbf3-b65b-72a1-813e-8638cbb34c18', true, true, 6520, false, false);
INSERT INTO public.contest_rounds VALUES ('b8085936-ae92-4d8b-af8e-96666830ec1c', 1, 1, '01a2cbf3-b67d-754c-a622-44b69b21b7a9', true, false, 0, false, false);
INSERT INTO public.contests VALUES ('upcoming-private', '', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 1, 1, true, false, false, '2ce512af264d278e7195de3169f5e7a4ba89edf4af8f9445fd932d60d5d6ee14', '\xa2c95ef81a6e9beced322de69ec2a7d3b69340100636976b5a11b88ae81bf488', '2026-12-31 11:54:35.402+00', '2199-01-01 00:00:00+00', '2200-01-01 00:00:00+00', false, NULL, NULL, '2200-01-01 00:00:00+00', 2, 'private', true, '2200-01-01 00:00:00+00');
INSERT INTO public.contests VALUES ('last-term', '', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'default', 1, 1, true, false, false, '29de2971155a9ffb1d091c9d3bb6192c45d8be3b4adc6aebabfc63e083751bcf', '\x1df62f482f1c6ecc33acb44ad8ebdcaa3fa030b705cf456209fb110160d82f3d', '2026-12-27 11:54:30.879+00', '2026-12-27 11:54:30.879+00', '2026-12-27 11:54:31.003+00', true, NULL, NULL, '2026-12-27 11:54:31.003+00', 1, 'private', false, NULL);
INSERT INTO public.contests VALUES ('carried-over', '', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'default', 1, 1, true, false, false, '168447dfebe2e3e1f2811410c946b483f1d0c0ce9e5a725a92a67fada72a071e', '\x1df62f482f1c6ecc33acb44ad8ebdcaa3fa030b705cf456209fb110160d82f3d', '2026-12-27 11:54:31.014+00', '2026-12-27 11:54:31.014+00', '2200-01-01 00:00:00+00', false, NULL, NULL, '2200-01-01 00:00:00+00', 1, 'private', true, '2200-01-01 00:00:00+00');
INSERT INTO public.contests VALUES ('upcoming-entrants', '', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 1, 1, true, false, false, 'f64542e4bd5a1c1e47418adbdeb593ccd95bce4f029b59013328551a68e64e33', '\xddcb3df7ed7b2d8f82ef0efce1270e46c84b9a918ecc51cec670047e4c7e396d', '2026-12-31 11:54:35.439+00', '2199-01-01 00:00:00+00', '2200-01-01 00:00:00+00', false, NULL, NULL, '2200-01-01 00:00:00+00', 2, 'entrants', true, '2200-01-01 00:00:00+00');
INSERT INTO public.contests VALUES ('closed-private', '', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 1, 1, true, false, false, '7082429d94edf31e15bb529b22e7c64865aec4a1e3f5b8148e2492f241ce42a7', '\xcd10059c0f77404b8962f809f16d4d2411c0528b2dd04fc27e0b9447a0b3a0da', '2026-12-31 11:54:35.733+00', '2026-12-31 11:54:35.733+00', '2026-12-31 11:54:35.751+00', true, NULL, NULL, '2026-12-31 11:54:35.751+00', 2, 'private', true, NULL);
INSERT INTO public.contests VALUES ('daily.2026-12-28', 'Daily challenge, 28 Dec 2026', 'There is no harvest, and too little food to guard every tunnel. See where each bee enters, and spend no more on it than it takes.', NULL, 'daily.2026-12-28', 1, 1, false, false, false, 'e7921f6327056b1d9bdf87a3ae2eaf7510c5a077b5d6587341825357f76e95e7', '\x', '2026-12-28 11:54:31.953+00', '2026-12-28 00:00:00+00', '2026-12-29 00:00:00+00', true, NULL, NULL, '2026-12-29 00:00:00+00', 3, 'public', true, NULL);
INSERT INTO public.contests VALUES ('upcoming-public', '', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 1, 1, true, false, false, 'a103a1f9e213310a6cfb386289458a7520e46a0b4b44a429497b225be97762e2', '\xac4fdddb1caf365651f32a4d9604a456a517ac120b1305024462ace32b2fd7a1', '2026-12-31 11:54:35.464+00', '2199-01-01 00:00:00+00', '2200-01-01 00:00:00+00', false, NULL, NULL, '2200-01-01 00:00:00+00', 2, 'public', true, '2200-01-01 00:00:00+00');
INSERT INTO public.contests VALUES ('daily.2026-12-29', 'Daily challenge, 29 Dec 2026', 'There is no harvest, and too little food to guard every tunnel. See where each bee enters, and spend no more on it than it takes.', NULL, 'daily.2026-12-29', 1, 1, false, false, false, 'aa2f92201c381d91e7606045f52188e2b243ae7d1f0dc810336ac773029db13f', '\x', '2026-12-29 11:54:33.417+00', '2026-12-29 00:00:00+00', '2026-12-30 00:00:00+00', true, NULL, NULL, '2026-12-30 00:00:00+00', 1, 'public', true, NULL);
INSERT INTO public.contests VALUES ('open-private', '', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 1, 1, true, false, false, '5cfc2fa1d2c10184c0f53718c519b62dcd5612bd9031428ef90e5fa09283c819', '\xcd10059c0f77404b8962f809f16d4d2411c0528b2dd04fc27e0b9447a0b3a0da', '2026-12-31 11:54:35.487+00', '2026-12-31 11:54:35.487+00', '2200-01-01 00:00:00+00', false, NULL, NULL, '2200-01-01 00:00:00+00', 2, 'private', true, '2200-01-01 00:00:00+00');
INSERT INTO public.contests VALUES ('daily.2026-12-30', 'Daily challenge, 30 Dec 2026', 'There is no harvest, and too little food to guard every tunnel. See where each bee enters, and spend no more on it than it takes.', NULL, 'daily.2026-12-30', 1, 1, false, false, false, '74325d2a17bddd841712050d341ede0a4fe499875625a606e56cbd3a761d9239', '\x', '2026-12-30 11:54:33.998+00', '2026-12-30 00:00:00+00', '2026-12-31 00:00:00+00', true, NULL, NULL, '2026-12-31 00:00:00+00', 3, 'public', true, NULL);
INSERT INTO public.contests VALUES ('grading-entrants', '', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 1, 1, true, false, false, '95ce323dc5f9353776668a4803d11a6f2ace28642122135f4bf32366dd2e9f4c', '\x5fdd6014b23f52f947d2a8109310f6bb269cc08fd72a3daf467835c3eee976a0', '2026-12-31 11:54:35.648+00', '2026-12-31 11:54:35.648+00', '2026-12-31 11:54:35.686+00', false, NULL, NULL, '2026-12-31 11:54:35.686+00', 2, 'entrants', true, NULL);
INSERT INTO public.contests VALUES ('open-entrants', '', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 1, 1, true, false, false, 'a77186e7947537332771431fefb0262d0bad4ec023d5368f9364610515c7f895', '\x5fdd6014b23f52f947d2a8109310f6bb269cc08fd72a3daf467835c3eee976a0', '2026-12-31 11:54:35.535+00', '2026-12-31 11:54:35.535+00', '2200-01-01 00:00:00+00', false, NULL, NULL, '2200-01-01 00:00:00+00', 2, 'entrants', true, '2200-01-01 00:00:00+00');
INSERT INTO public.contests VALUES ('open-public', '', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 1, 1, true, false, false, 'c52bab2a49f8fdb073d0ffacb1d6b0906df6b2a895d3631836fb07e75b181dda', '\x4f9cec487d52d61206927e78cf676d7b4de7972bd81c098fda4ee69370269232', '2026-12-31 11:54:35.571+00', '2026-12-31 11:54:35.571+00', '2200-01-01 00:00:00+00', false, NULL, NULL, '2200-01-01 00:00:00+00', 2, 'public', true, '2200-01-01 00:00:00+00');
INSERT INTO public.contests VALUES ('closed-public', '', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 1, 1, true, false, false, '1b26f7f6d5e10c770cb7e13cbeda5b97b60fddd9a8951dcab540ad75150cad33', '\x4f9cec487d52d61206927e78cf676d7b4de7972bd81c098fda4ee69370269232', '2026-12-31 11:54:35.788+00', '2026-12-31 11:54:35.788+00', '2026-12-31 11:54:35.827+00', true, NULL, NULL, '2026-12-31 11:54:35.827+00', 2, 'public', true, NULL);
INSERT INTO public.contests VALUES ('grading-private', '', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 1, 1, true, false, false, 'aa76cd96bf8a738a1f197cf2e97595de98b92dd855aad11ae9b25e23739b8c46', '\xcd10059c0f77404b8962f809f16d4d2411c0528b2dd04fc27e0b9447a0b3a0da', '2026-12-31 11:54:35.603+00', '2026-12-31 11:54:35.603+00', '2026-12-31 11:54:35.642+00', false, NULL, NULL, '2026-12-31 11:54:35.642+00', 2, 'private', true, NULL);
INSERT INTO public.contests VALUES ('closed-entrants', '', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 1, 1, true, false, false, '8272d61d42ebcde00847bf235a1b1dbdb7192e5cb9c12376eea0561fc6a573a3', '\x5fdd6014b23f52f947d2a8109310f6bb269cc08fd72a3daf467835c3eee976a0', '2026-12-31 11:54:35.756+00', '2026-12-31 11:54:35.756+00', '2026-12-31 11:54:35.779+00', true, NULL, NULL, '2026-12-31 11:54:35.779+00', 2, 'entrants', true, NULL);
INSERT INTO public.contests VALUES ('grading-public', '', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 1, 1, true, false, false, 'f7c3fddedb4eb6daac48157c2a155f1f5420c0cd15a18f94a890c6e025e7bbdc', '\x4f9cec487d52d61206927e78cf676d7b4de7972bd81c098fda4ee69370269232', '2026-12-31 11:54:35.692+00', '2026-12-31 11:54:35.692+00', '2026-12-31 11:54:35.729+00', false, NULL, NULL, '2026-12-31 11:54:35.729+00', 2, 'public', true, NULL);
INSERT INTO public.contests VALUES ('week-9', 'Week nine', 'Two rounds.', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 2, 1, true, true, true, '4f3ff43622fa3ecdfef2d22c3368cd87222b216205515856386f830db820ae98', '\xe4ab6a975b9d342489928dfdb6198d5218e0e457ac7ff6852eb9219c455a1817', '2026-12-31 11:54:35.834+00', '2026-12-31 11:54:35.834+00', '2026-12-31 11:54:36.124+00', false, NULL, NULL, '2026-12-31 11:54:36.124+00', 5, 'private', true, NULL);
INSERT INTO public.contests VALUES ('next-term', '', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 1, 1, true, false, false, '3f70c56e75e62d4cf9eadff5b22782e62284fa43dfb0d9bed04135f5955e1572', '\xcd10059c0f77404b8962f809f16d4d2411c0528b2dd04fc27e0b9447a0b3a0da', '2026-12-31 11:54:36.132+00', '2026-12-31 11:54:36.132+00', '2200-01-01 00:00:00+00', false, NULL, NULL, '2200-02-01 00:00:00+00', 2, 'private', true, '2200-01-01 00:00:00+00');
INSERT INTO public.contests VALUES ('still-open', 'Still open', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 1, 1, false, false, false, '2712d1eb6af37a4a2ec8d83c48125cc2fa076946527e3ce8cc91938258cf9ff5', '\xe551d5c0b240747a660cf219e146fd469177a18cab8e7994f42caba177e222b1', '2026-12-31 11:54:36.409+00', '2026-12-31 11:54:36.409+00', '2200-01-01 00:00:00+00', false, NULL, NULL, '2200-01-01 00:00:00+00', 2, 'public', true, '2200-01-01 00:00:00+00');
INSERT INTO public.contests VALUES ('handed-over', '', '', '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', 'sprint', 1, 1, true, false, false, '719ee6acc24d44aa187fe612b8811114bec7f136e9f8a0a49c2108e321899948', '\xcd10059c0f77404b8962f809f16d4d2411c0528b2dd04fc27e0b9447a0b3a0da', '2026-12-31 11:54:36.256+00', '2026-12-31 11:54:36.256+00', '2200-01-01 00:00:00+00', false, NULL, NULL, '2200-01-01 00:00:00+00', 1, 'private', true, '2200-01-01 00:00:00+00');
INSERT INTO public.contests VALUES ('for-all', 'For all', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 1, 1, false, false, false, '52ad46d6c7f0390d2cc66544c5f20204741831377e80556a1f88657ce8cee42f', '\xe72a4752e5a54e51daed5c2073dbfad5460f4807dabf2b5a58861299f972eed9', '2026-12-31 11:54:36.365+00', '2026-12-31 11:54:36.365+00', '2026-12-31 11:54:36.587+00', true, NULL, NULL, '2026-12-31 11:54:36.587+00', 2, 'public', true, NULL);
INSERT INTO public.contests VALUES ('just-closed', 'Just closed', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 1, 1, false, false, false, 'bf26382d5d9b576deb854a88f27fa1d4761d70eb1935e56b2de5e7694e8e47d5', '\x5c167956e7bb54eb0f47343ec0e0384b0c87e0be14f1385b3ceef368a3e286dc', '2026-12-31 11:54:36.483+00', '2026-12-31 11:54:36.483+00', '2026-12-31 11:54:39.086+00', true, NULL, NULL, '2026-12-31 11:54:39.086+00', 2, 'public', true, NULL);
INSERT INTO public.contests VALUES ('hidden-cup', 'Hidden cup', '', '01a2cbf3-a010-7aea-987c-c567fe0d0875', 'sprint', 1, 1, false, false, false, 'aabc2bda5103fb1bb5d85bc9f24cfd03352a5617b701295213a50d930de9fcfd', '\xe5376555333309a00763a244c5d283a3099cf5dca70ecd2d28e258ef8bfcf9e0', '2026-12-31 11:54:36.447+00', '2026-12-31 11:54:36.447+00', '2200-01-01 00:00:00+00', false, '2026-12-31 11:54:36.647016+00', NULL, '2200-01-01 00:00:00+00', 2, 'public', true, '2200-01-01 00:00:00+00');
INSERT INTO public.entries VALUES ('01a2cbf3-b0d5-7234-a984-cb98968402a8', 'sprint', '2026-12', 0, '2026-12-31 11:54:35.156+00', '01a2cbf3-b105-7ad8-9643-f126536769d6', 'lost', 4, 0, 0);
INSERT INTO public.entries VALUES ('01a2cbf3-b0d5-7234-a984-cb98968402a8', 'sprint', '2026-12-31', 0, '2026-12-31 11:54:35.156+00', '01a2cbf3-b105-7ad8-9643-f126536769d6', 'lost', 4, 0, 0);
INSERT INTO public.entries VALUES ('01a2cbf3-b0d5-7234-a984-cb98968402a8', 'sprint', '2026-W53', 0, '2026-12-31 11:54:35.156+00', '01a2cbf3-b105-7ad8-9643-f126536769d6', 'lost', 4, 0, 0);
INSERT INTO public.entries VALUES ('01a2cbf3-b0d5-7234-a984-cb98968402a8', 'sprint', 'all', 0, '2026-12-31 11:54:35.156+00', '01a2cbf3-b105-7ad8-9643-f126536769d6', 'lost', 4, 0, 0);
INSERT INTO public.entries VALUES ('01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', 'sprint', '2026-12', 6520, '2026-12-31 11:54:35.188+00', '01a2cbf3-b12b-72cd-97b6-453750df4988', 'won', 3, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', 'sprint', '2026-12-31', 6520, '2026-12-31 11:54:35.188+00', '01a2cbf3-b12b-72cd-97b6-453750df4988', 'won', 3, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', 'sprint', '2026-W53', 6520, '2026-12-31 11:54:35.188+00', '01a2cbf3-b12b-72cd-97b6-453750df4988', 'won', 3, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', 'sprint', 'all', 6520, '2026-12-31 11:54:35.188+00', '01a2cbf3-b12b-72cd-97b6-453750df4988', 'won', 3, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'sprint', '2026-12', 6520, '2026-12-31 11:54:35.198+00', '01a2cbf3-b13a-7022-ae5b-07da57f8801a', 'won', 3, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'sprint', '2026-12-31', 6520, '2026-12-31 11:54:35.198+00', '01a2cbf3-b13a-7022-ae5b-07da57f8801a', 'won', 3, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'sprint', '2026-W53', 6520, '2026-12-31 11:54:35.198+00', '01a2cbf3-b13a-7022-ae5b-07da57f8801a', 'won', 3, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'sprint', 'all', 6520, '2026-12-31 11:54:35.198+00', '01a2cbf3-b13a-7022-ae5b-07da57f8801a', 'won', 3, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'orphan', '2026-12', 0, '2026-12-31 11:54:35.213+00', '01a2cbf3-b149-7871-8ee9-76af78e5f004', 'lost', 4, 0, 0);
INSERT INTO public.entries VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'orphan', '2026-12-31', 0, '2026-12-31 11:54:35.213+00', '01a2cbf3-b149-7871-8ee9-76af78e5f004', 'lost', 4, 0, 0);
INSERT INTO public.entries VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'orphan', '2026-W53', 0, '2026-12-31 11:54:35.213+00', '01a2cbf3-b149-7871-8ee9-76af78e5f004', 'lost', 4, 0, 0);
INSERT INTO public.entries VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'orphan', 'all', 0, '2026-12-31 11:54:35.213+00', '01a2cbf3-b149-7871-8ee9-76af78e5f004', 'lost', 4, 0, 0);
INSERT INTO public.entries VALUES ('01a2cbf3-b0d5-7234-a984-cb98968402a8', 'hidden-one', '2026-12', 6520, '2026-12-31 11:54:35.223+00', '01a2cbf3-b153-770b-a120-e9a430b4e030', 'won', 3, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-b0d5-7234-a984-cb98968402a8', 'hidden-one', '2026-12-31', 6520, '2026-12-31 11:54:35.223+00', '01a2cbf3-b153-770b-a120-e9a430b4e030', 'won', 3, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-b0d5-7234-a984-cb98968402a8', 'hidden-one', '2026-W53', 6520, '2026-12-31 11:54:35.223+00', '01a2cbf3-b153-770b-a120-e9a430b4e030', 'won', 3, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-b0d5-7234-a984-cb98968402a8', 'hidden-one', 'all', 6520, '2026-12-31 11:54:35.223+00', '01a2cbf3-b153-770b-a120-e9a430b4e030', 'won', 3, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', 'default', '2026-12', 10020, '2026-12-31 11:54:35.23+00', '01a2cbf3-b15a-73c9-a48c-8321447530a8', 'won', 8, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', 'default', '2026-12-31', 10020, '2026-12-31 11:54:35.23+00', '01a2cbf3-b15a-73c9-a48c-8321447530a8', 'won', 8, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', 'default', '2026-W53', 10020, '2026-12-31 11:54:35.23+00', '01a2cbf3-b15a-73c9-a48c-8321447530a8', 'won', 8, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', 'default', 'all', 10020, '2026-12-31 11:54:35.23+00', '01a2cbf3-b15a-73c9-a48c-8321447530a8', 'won', 8, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', 'thorn-gate', '2026-12', 9740, '2026-12-31 11:54:35.244+00', '01a2cbf3-b166-7e0a-92a2-47c3a06014aa', 'won', 22, 64, 5);
INSERT INTO public.entries VALUES ('01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', 'thorn-gate', '2026-12-31', 9740, '2026-12-31 11:54:35.244+00', '01a2cbf3-b166-7e0a-92a2-47c3a06014aa', 'won', 22, 64, 5);
INSERT INTO public.entries VALUES ('01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', 'thorn-gate', '2026-W53', 9740, '2026-12-31 11:54:35.244+00', '01a2cbf3-b166-7e0a-92a2-47c3a06014aa', 'won', 22, 64, 5);
INSERT INTO public.entries VALUES ('01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', 'thorn-gate', 'all', 9740, '2026-12-31 11:54:35.244+00', '01a2cbf3-b166-7e0a-92a2-47c3a06014aa', 'won', 22, 64, 5);
INSERT INTO public.entries VALUES ('01a2cbf3-b0de-7aad-be42-e4409d2eddff', 'orphan', '2026-12', 6520, '2026-12-31 11:54:39.07+00', '01a2cbf3-c051-79fd-90b8-a18742a03b33', 'won', 3, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-b0de-7aad-be42-e4409d2eddff', 'orphan', '2026-12-31', 6520, '2026-12-31 11:54:39.07+00', '01a2cbf3-c051-79fd-90b8-a18742a03b33', 'won', 3, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-b0de-7aad-be42-e4409d2eddff', 'orphan', '2026-W53', 6520, '2026-12-31 11:54:39.07+00', '01a2cbf3-c051-79fd-90b8-a18742a03b33', 'won', 3, 4, 2);
INSERT INTO public.entries VALUES ('01a2cbf3-b0de-7aad-be42-e4409d2eddff', 'orphan', 'all', 6520, '2026-12-31 11:54:39.07+00', '01a2cbf3-c051-79fd-90b8-a18742a03b33', 'won', 3, 4, 2);
INSERT INTO public.events VALUES ('01a2cbf3-a082-7671-9b66-0b68b15ce7a7', '2026-12-31 11:54:30.914+00', -5875444496865436439, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"default","seed":"4558865c16eb71cb640f68e8ffab4a1f3a94b22930395ffeb5bafb1a8d0db740","ranked":false,"definition":{"tunnels":["........"],"waves":[{"turn":2,"count":1,"armor":3},{"turn":3,"count":1,"armor":3}],"food":4,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"last-term","entrant":"83c5c24e-a56a-4b79-8570-c5bf4992d729","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-a082-7671-9b66-0b68b15ce7a7', '2026-12-31 11:54:30.93+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-a082-7671-9b66-0b68b15ce7a7', '2026-12-31 11:54:30.93+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a082-7671-9b66-0b68b15ce7a7', '2026-12-31 11:54:30.93+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a082-7671-9b66-0b68b15ce7a7', '2026-12-31 11:54:30.93+00', NULL, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a082-7671-9b66-0b68b15ce7a7', '2026-12-31 11:54:30.93+00', NULL, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a082-7671-9b66-0b68b15ce7a7', '2026-12-31 11:54:30.93+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a082-7671-9b66-0b68b15ce7a7', '2026-12-31 11:54:30.93+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a082-7671-9b66-0b68b15ce7a7', '2026-12-31 11:54:30.93+00', -978898242434150197, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a4ba-791d-ac9c-3fb996c60c2c', '2026-12-31 11:54:31.994+00', 1677159866150150481, 1, 'game_created', '{"player_id":"01a2cbf3-a03e-7b71-bc70-a90d4c822e6a","ruleset":"modern-1","scenario":"daily.2026-12-28","seed":"158bbcce48ce5de02424a2656198a83d2495f7d55099b9adc20e870764923902","ranked":false,"definition":{"tunnels":["...~..~.","...~..~.","...~..~.","...~..~.","...~..~.","...~..~.","...~..~."],"waves":[{"turn":0,"count":1,"armor":34,"bee_type":"boss"},{"turn":5,"count":1,"armor":42,"bee_type":"boss"},{"turn":10,"count":1,"armor":49,"bee_type":"boss"},{"turn":14,"count":1,"armor":57,"bee_type":"boss"}],"food":90,"max_turns":200,"allowed_ants":["thrower","short","ninja","wall","protector","slow"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]},"contest":{"id":"daily.2026-12-28","entrant":"5e294021-27a5-4635-a19d-526fb11c62b4","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-a4ba-791d-ac9c-3fb996c60c2c', '2026-12-31 11:54:32.005+00', NULL, 2, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a4ba-791d-ac9c-3fb996c60c2c', '2026-12-31 11:54:32.005+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a4ba-791d-ac9c-3fb996c60c2c', '2026-12-31 11:54:32.005+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a4ba-791d-ac9c-3fb996c60c2c', '2026-12-31 11:54:32.005+00', NULL, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a4ba-791d-ac9c-3fb996c60c2c', '2026-12-31 11:54:32.005+00', NULL, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a4ba-791d-ac9c-3fb996c60c2c', '2026-12-31 11:54:32.005+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a4ba-791d-ac9c-3fb996c60c2c', '2026-12-31 11:54:32.005+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a4ba-791d-ac9c-3fb996c60c2c', '2026-12-31 11:54:32.005+00', 9182604174607880867, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a4fe-78b7-ae92-c526940df49b', '2026-12-31 11:54:32.062+00', 6696509698658020161, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"modern-1","scenario":"daily.2026-12-28","seed":"38a31f335405a17c67f5d95420250a02daef3664942b68460068286c812b0e21","ranked":false,"definition":{"tunnels":["...~..~.","...~..~.","...~..~.","...~..~.","...~..~.","...~..~.","...~..~."],"waves":[{"turn":0,"count":1,"armor":34,"bee_type":"boss"},{"turn":5,"count":1,"armor":42,"bee_type":"boss"},{"turn":10,"count":1,"armor":49,"bee_type":"boss"},{"turn":14,"count":1,"armor":57,"bee_type":"boss"}],"food":90,"max_turns":200,"allowed_ants":["thrower","short","ninja","wall","protector","slow"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]},"contest":{"id":"daily.2026-12-28","entrant":"e6858dae-740a-47ab-b147-1df55019b1b0","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-a4fe-78b7-ae92-c526940df49b', '2026-12-31 11:54:32.069+00', NULL, 2, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a4fe-78b7-ae92-c526940df49b', '2026-12-31 11:54:32.069+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a4fe-78b7-ae92-c526940df49b', '2026-12-31 11:54:32.069+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a4fe-78b7-ae92-c526940df49b', '2026-12-31 11:54:32.069+00', NULL, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a4fe-78b7-ae92-c526940df49b', '2026-12-31 11:54:32.069+00', NULL, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a4fe-78b7-ae92-c526940df49b', '2026-12-31 11:54:32.069+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a4fe-78b7-ae92-c526940df49b', '2026-12-31 11:54:32.069+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a4fe-78b7-ae92-c526940df49b', '2026-12-31 11:54:32.069+00', 4651938054234962553, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 2, 'ant_placed', '{"ant_type":"slow","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 3, 'ant_placed', '{"ant_type":"scary","place":"tunnel_0_1"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 4, 'ant_placed', '{"ant_type":"beacon","place":"tunnel_0_2"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 5, 'ant_placed', '{"ant_type":"queen","place":"tunnel_0_3"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 6, 'ant_placed', '{"ant_type":"tank","place":"tunnel_0_3"}');
INSERT INTO public.events VALUES ('01a2cbf3-a517-7208-9cd6-6b6b69d627c6', '2026-12-31 11:54:32.087+00', -5901497803044561073, 1, 'game_created', '{"player_id":"01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4","ruleset":"modern-1","scenario":"daily.2026-12-28","seed":"524b3c36ef90e43ae0720e68a6153cff283594b2a1a43c859834dbc0eba09450","ranked":false,"definition":{"tunnels":["...~..~.","...~..~.","...~..~.","...~..~.","...~..~.","...~..~.","...~..~."],"waves":[{"turn":0,"count":1,"armor":34,"bee_type":"boss"},{"turn":5,"count":1,"armor":42,"bee_type":"boss"},{"turn":10,"count":1,"armor":49,"bee_type":"boss"},{"turn":14,"count":1,"armor":57,"bee_type":"boss"}],"food":90,"max_turns":200,"allowed_ants":["thrower","short","ninja","wall","protector","slow"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]},"contest":{"id":"daily.2026-12-28","entrant":"bd4d5955-e861-439a-8416-51de75b9f356","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-a517-7208-9cd6-6b6b69d627c6', '2026-12-31 11:54:32.098+00', NULL, 2, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a517-7208-9cd6-6b6b69d627c6', '2026-12-31 11:54:32.098+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a517-7208-9cd6-6b6b69d627c6', '2026-12-31 11:54:32.098+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a517-7208-9cd6-6b6b69d627c6', '2026-12-31 11:54:32.098+00', NULL, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a517-7208-9cd6-6b6b69d627c6', '2026-12-31 11:54:32.098+00', NULL, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a517-7208-9cd6-6b6b69d627c6', '2026-12-31 11:54:32.098+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a517-7208-9cd6-6b6b69d627c6', '2026-12-31 11:54:32.098+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-a517-7208-9cd6-6b6b69d627c6', '2026-12-31 11:54:32.098+00', -5623816664204068385, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-aa69-743a-8d89-122b5250fe79', '2026-12-31 11:54:33.449+00', -5300742030243690535, 1, 'game_created', '{"player_id":"01a2cbf3-a03e-7b71-bc70-a90d4c822e6a","ruleset":"modern-1","scenario":"daily.2026-12-29","seed":"f33f12bdee84939c136e8030e5a919c1d1e9bccc857286fb1576896ecc02031a","ranked":false,"definition":{"tunnels":[".........",".........",".........",".........",".........",".........",".........","........."],"waves":[{"turn":0,"count":1,"armor":18,"bee_type":"bee"},{"turn":3,"count":2,"armor":23,"bee_type":"bee"},{"turn":5,"count":1,"armor":28,"bee_type":"bee"}],"food":84,"max_turns":200,"allowed_ants":["fire","tank","wall","scary"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]},"contest":{"id":"daily.2026-12-29","entrant":"a2a23fdd-f4d5-4080-8011-2e1df5d203b6","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-aa69-743a-8d89-122b5250fe79', '2026-12-31 11:54:33.463+00', NULL, 2, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-aa69-743a-8d89-122b5250fe79', '2026-12-31 11:54:33.463+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-aa69-743a-8d89-122b5250fe79', '2026-12-31 11:54:33.463+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-aa69-743a-8d89-122b5250fe79', '2026-12-31 11:54:33.463+00', NULL, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-aa69-743a-8d89-122b5250fe79', '2026-12-31 11:54:33.463+00', NULL, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-aa69-743a-8d89-122b5250fe79', '2026-12-31 11:54:33.463+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-aa69-743a-8d89-122b5250fe79', '2026-12-31 11:54:33.463+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-aa69-743a-8d89-122b5250fe79', '2026-12-31 11:54:33.463+00', NULL, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-aa69-743a-8d89-122b5250fe79', '2026-12-31 11:54:33.463+00', 7140575172264779356, 10, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-aca8-77bf-bf46-0abbe446e4f7', '2026-12-31 11:54:34.024+00', 1646979221118595961, 1, 'game_created', '{"player_id":"01a2cbf3-a03e-7b71-bc70-a90d4c822e6a","ruleset":"modern-1","scenario":"daily.2026-12-30","seed":"ef8ac4ce407d1f228513a7db4dcac652e736792f46c8f0fcaf443b42d987a17b","ranked":false,"definition":{"tunnels":[".~~.....",".~~.....",".~~.....",".~~.....",".~~.....",".~~....."],"waves":[{"turn":0,"count":1,"armor":10,"bee_type":"bee"},{"turn":4,"count":1,"armor":14,"bee_type":"wasp"},{"turn":7,"count":2,"armor":18,"bee_type":"wasp"}],"food":78,"max_turns":200,"allowed_ants":["long","ninja","laser","wall","scary","queen"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]},"contest":{"id":"daily.2026-12-30","entrant":"4f0eafe2-b693-43a7-9916-f073be50f27a","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-aca8-77bf-bf46-0abbe446e4f7', '2026-12-31 11:54:34.033+00', NULL, 2, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-aca8-77bf-bf46-0abbe446e4f7', '2026-12-31 11:54:34.033+00', 4155813467485607393, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 7, 'ant_placed', '{"ant_type":"ninja","place":"tunnel_0_5"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 8, 'ant_placed', '{"ant_type":"hungry","place":"tunnel_0_6"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 9, 'ant_placed', '{"ant_type":"fire","place":"tunnel_0_7"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 10, 'ant_placed', '{"ant_type":"laser","place":"tunnel_0_8"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 11, 'ant_placed', '{"ant_type":"thorn","place":"tunnel_0_8"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 12, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 13, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.042+00', 2404567454719746761, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"modern-1","scenario":"daily.2026-12-30","seed":"62d570898ab866a721a8ce0d9cd77ed344e7ad925bcafe2ac1ea4bf05d1a69a5","ranked":false,"definition":{"tunnels":[".~~.....",".~~.....",".~~.....",".~~.....",".~~.....",".~~....."],"waves":[{"turn":0,"count":1,"armor":10,"bee_type":"bee"},{"turn":4,"count":1,"armor":14,"bee_type":"wasp"},{"turn":7,"count":2,"armor":18,"bee_type":"wasp"}],"food":78,"max_turns":200,"allowed_ants":["long","ninja","laser","wall","scary","queen"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]},"contest":{"id":"daily.2026-12-30","entrant":"adbb4d06-3fec-4377-9bff-fa48f3836886","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.433+00', NULL, 2, 'ant_placed', '{"ant_type":"queen","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.433+00', NULL, 3, 'ant_placed', '{"ant_type":"queen","place":"tunnel_0_3"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.433+00', -3005438509091050777, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.455+00', 4673969195358877378, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.471+00', 275852473741744011, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.488+00', 7033142814279299749, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.51+00', NULL, 8, 'ant_placed', '{"ant_type":"queen","place":"tunnel_0_4"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.51+00', 5199857914461800584, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.523+00', -7096557508969902175, 10, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.558+00', 4493980444840586462, 11, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.578+00', NULL, 12, 'ant_placed', '{"ant_type":"queen","place":"tunnel_1_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.578+00', NULL, 13, 'ant_placed', '{"ant_type":"queen","place":"tunnel_1_3"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.578+00', NULL, 14, 'ant_placed', '{"ant_type":"queen","place":"tunnel_1_4"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.578+00', NULL, 15, 'ant_placed', '{"ant_type":"long","place":"tunnel_1_6"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.578+00', 8230852122890598558, 16, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.593+00', -2258847867308850299, 17, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.608+00', -7265243782437629407, 18, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.624+00', NULL, 19, 'ant_removed', '{"place":"tunnel_0_4"}');
INSERT INTO public.events VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '2026-12-31 11:54:34.624+00', 453081574994100779, 20, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-af26-7148-aac0-fd8ddb748a90', '2026-12-31 11:54:34.662+00', 5635184704422755976, 1, 'game_created', '{"player_id":"01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4","ruleset":"modern-1","scenario":"daily.2026-12-30","seed":"4963a578988de403eb62726dc3ff7b147633add421070dd31de7ba252a7c8875","ranked":false,"definition":{"tunnels":[".~~.....",".~~.....",".~~.....",".~~.....",".~~.....",".~~....."],"waves":[{"turn":0,"count":1,"armor":10,"bee_type":"bee"},{"turn":4,"count":1,"armor":14,"bee_type":"wasp"},{"turn":7,"count":2,"armor":18,"bee_type":"wasp"}],"food":78,"max_turns":200,"allowed_ants":["long","ninja","laser","wall","scary","queen"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]},"contest":{"id":"daily.2026-12-30","entrant":"a0d450af-b936-45bd-aff6-2b8d6baf2739","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-af26-7148-aac0-fd8ddb748a90', '2026-12-31 11:54:34.676+00', NULL, 2, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-af26-7148-aac0-fd8ddb748a90', '2026-12-31 11:54:34.676+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-af26-7148-aac0-fd8ddb748a90', '2026-12-31 11:54:34.676+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-af26-7148-aac0-fd8ddb748a90', '2026-12-31 11:54:34.676+00', NULL, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-af26-7148-aac0-fd8ddb748a90', '2026-12-31 11:54:34.676+00', NULL, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-af26-7148-aac0-fd8ddb748a90', '2026-12-31 11:54:34.676+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-af26-7148-aac0-fd8ddb748a90', '2026-12-31 11:54:34.676+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-af26-7148-aac0-fd8ddb748a90', '2026-12-31 11:54:34.676+00', 7752878500193310862, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b105-7ad8-9643-f126536769d6', '2026-12-31 11:54:35.141+00', -7181741675968349058, 1, 'game_created', '{"player_id":"01a2cbf3-b0d5-7234-a984-cb98968402a8","ruleset":"classic-1","scenario":"sprint","seed":"075c09afe1b8cbcfafec1f2baf1dcaff","ranked":true,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]}}');
INSERT INTO public.events VALUES ('01a2cbf3-b105-7ad8-9643-f126536769d6', '2026-12-31 11:54:35.156+00', NULL, 2, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b105-7ad8-9643-f126536769d6', '2026-12-31 11:54:35.156+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b105-7ad8-9643-f126536769d6', '2026-12-31 11:54:35.156+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b105-7ad8-9643-f126536769d6', '2026-12-31 11:54:35.156+00', -7649516358307671164, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b12b-72cd-97b6-453750df4988', '2026-12-31 11:54:35.179+00', -7293529835891432767, 1, 'game_created', '{"player_id":"01a2cbf3-a03e-7b71-bc70-a90d4c822e6a","ruleset":"classic-1","scenario":"sprint","seed":"15c44020dc64fd7bc5f1bed388aa19cc","ranked":true,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]}}');
INSERT INTO public.events VALUES ('01a2cbf3-b12b-72cd-97b6-453750df4988', '2026-12-31 11:54:35.188+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b12b-72cd-97b6-453750df4988', '2026-12-31 11:54:35.188+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b12b-72cd-97b6-453750df4988', '2026-12-31 11:54:35.188+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b12b-72cd-97b6-453750df4988', '2026-12-31 11:54:35.188+00', -2880555885867431247, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b13a-7022-ae5b-07da57f8801a', '2026-12-31 11:54:35.194+00', 6990622432295340907, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"sprint","seed":"6db2cbedcd443c4bd399151ee43ca5b3","ranked":true,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]}}');
INSERT INTO public.events VALUES ('01a2cbf3-b13a-7022-ae5b-07da57f8801a', '2026-12-31 11:54:35.198+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b13a-7022-ae5b-07da57f8801a', '2026-12-31 11:54:35.198+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b13a-7022-ae5b-07da57f8801a', '2026-12-31 11:54:35.198+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b13a-7022-ae5b-07da57f8801a', '2026-12-31 11:54:35.198+00', -3029802833520820205, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b149-7871-8ee9-76af78e5f004', '2026-12-31 11:54:35.209+00', 4693740519557380371, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"orphan","seed":"f80f3218116c85aa126bc9585e023e59","ranked":true,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]}}');
INSERT INTO public.events VALUES ('01a2cbf3-b149-7871-8ee9-76af78e5f004', '2026-12-31 11:54:35.213+00', NULL, 2, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b149-7871-8ee9-76af78e5f004', '2026-12-31 11:54:35.213+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b149-7871-8ee9-76af78e5f004', '2026-12-31 11:54:35.213+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b149-7871-8ee9-76af78e5f004', '2026-12-31 11:54:35.213+00', 5004197803011383096, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 14, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 15, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 16, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 17, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 18, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 19, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 20, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 21, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 22, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 23, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 24, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 25, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 26, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b153-770b-a120-e9a430b4e030', '2026-12-31 11:54:35.219+00', -8518901086021583040, 1, 'game_created', '{"player_id":"01a2cbf3-b0d5-7234-a984-cb98968402a8","ruleset":"classic-1","scenario":"hidden-one","seed":"da42bd52fa6807c7dd5b4d990e0e8df7","ranked":true,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]}}');
INSERT INTO public.events VALUES ('01a2cbf3-b153-770b-a120-e9a430b4e030', '2026-12-31 11:54:35.223+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b153-770b-a120-e9a430b4e030', '2026-12-31 11:54:35.223+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b153-770b-a120-e9a430b4e030', '2026-12-31 11:54:35.223+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b153-770b-a120-e9a430b4e030', '2026-12-31 11:54:35.223+00', 3295746846726561406, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b15a-73c9-a48c-8321447530a8', '2026-12-31 11:54:35.226+00', 8969550723028599392, 1, 'game_created', '{"player_id":"01a2cbf3-a03e-7b71-bc70-a90d4c822e6a","ruleset":"classic-1","scenario":"default","seed":"96f0cbfd8d62f35b891a7b11057c4a87","ranked":true,"definition":{"tunnels":["........"],"waves":[{"turn":2,"count":1,"armor":3},{"turn":3,"count":1,"armor":3}],"food":4,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]}}');
INSERT INTO public.events VALUES ('01a2cbf3-b15a-73c9-a48c-8321447530a8', '2026-12-31 11:54:35.23+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b15a-73c9-a48c-8321447530a8', '2026-12-31 11:54:35.23+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b15a-73c9-a48c-8321447530a8', '2026-12-31 11:54:35.23+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b15a-73c9-a48c-8321447530a8', '2026-12-31 11:54:35.23+00', NULL, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b15a-73c9-a48c-8321447530a8', '2026-12-31 11:54:35.23+00', NULL, 6, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b15a-73c9-a48c-8321447530a8', '2026-12-31 11:54:35.23+00', NULL, 7, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b15a-73c9-a48c-8321447530a8', '2026-12-31 11:54:35.23+00', NULL, 8, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b15a-73c9-a48c-8321447530a8', '2026-12-31 11:54:35.23+00', NULL, 9, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b15a-73c9-a48c-8321447530a8', '2026-12-31 11:54:35.23+00', 6520022887715674768, 10, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.238+00', -7444896287736621957, 1, 'game_created', '{"player_id":"01a2cbf3-a03e-7b71-bc70-a90d4c822e6a","ruleset":"modern-1","scenario":"thorn-gate","seed":"92f093adbca100952cc3706da46da1bb","ranked":true,"definition":{"tunnels":["..........~."],"waves":[{"turn":0,"count":2,"armor":3,"bee_type":"bee"},{"turn":1,"count":2,"armor":14,"bee_type":"wasp"},{"turn":2,"count":1,"armor":60,"bee_type":"boss"}],"food":120,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","fire","wall","hungry","protector","tank","scuba","queen","slow","scary","ninja","laser","thorn","beacon"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}],"custom_ants":[{"id":"thorn","name":"Thorn Ant","food_cost":6,"armor":8,"container":true,"reflect":true},{"id":"beacon","food_cost":9,"armor":2,"throw":{"max_range":10,"damage":1,"effect":"scare","effect_turns":1},"inspire":true,"vital":true}]}}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 27, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 28, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 29, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 30, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 31, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', NULL, 32, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '2026-12-31 11:54:35.244+00', 1091490846480589795, 33, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 1, 'game_created', '{"player_id":"01a2cbf3-a03e-7b71-bc70-a90d4c822e6a","ruleset":"modern-1","seed":"7","ranked":false,"imported":true,"definition":{"tunnels":["..........~."],"waves":[{"turn":0,"count":2,"armor":3,"bee_type":"bee"},{"turn":1,"count":2,"armor":14,"bee_type":"wasp"},{"turn":2,"count":1,"armor":60,"bee_type":"boss"}],"food":120,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","fire","wall","hungry","protector","tank","scuba","queen","slow","scary","ninja","laser","thorn","beacon"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}],"custom_ants":[{"id":"thorn","name":"Thorn Ant","food_cost":6,"armor":8,"container":true,"reflect":true},{"id":"beacon","food_cost":9,"armor":2,"throw":{"max_range":10,"damage":1,"effect":"scare","effect_turns":1},"inspire":true,"vital":true}]}}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 2, 'ant_placed', '{"ant_type":"slow","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 3, 'ant_placed', '{"ant_type":"scary","place":"tunnel_0_1"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 4, 'ant_placed', '{"ant_type":"beacon","place":"tunnel_0_2"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 5, 'ant_placed', '{"ant_type":"queen","place":"tunnel_0_3"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 6, 'ant_placed', '{"ant_type":"tank","place":"tunnel_0_3"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 7, 'ant_placed', '{"ant_type":"ninja","place":"tunnel_0_5"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 8, 'ant_placed', '{"ant_type":"hungry","place":"tunnel_0_6"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 9, 'ant_placed', '{"ant_type":"fire","place":"tunnel_0_7"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 10, 'ant_placed', '{"ant_type":"laser","place":"tunnel_0_8"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 11, 'ant_placed', '{"ant_type":"thorn","place":"tunnel_0_8"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 12, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 13, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 14, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 15, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 16, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 17, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 18, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 19, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 20, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 21, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 22, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 23, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 24, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 25, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 26, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 27, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 28, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 29, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 30, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 31, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 32, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', NULL, 33, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '2026-12-31 11:54:35.257+00', -492392810378316594, 34, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b17f-7082-9ac6-83e126643dfe', '2026-12-31 11:54:35.263+00', NULL, 1, 'game_created', '{"player_id":"01a2cbf3-a03e-7b71-bc70-a90d4c822e6a","ruleset":"classic-1","scenario":"sprint","seed":"075c09afe1b8cbcfafec1f2baf1dcaff","ranked":false,"forked_from":"01a2cbf3-b105-7ad8-9643-f126536769d6","definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]}}');
INSERT INTO public.events VALUES ('01a2cbf3-b17f-7082-9ac6-83e126643dfe', '2026-12-31 11:54:35.263+00', -5395912669741096719, 2, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b17f-7082-9ac6-83e126643dfe', '2026-12-31 11:54:35.266+00', 1568540168177125394, 3, 'game_resigned', '{}');
INSERT INTO public.events VALUES ('01a2cbf3-b188-7889-a0ba-0127504d2b0d', '2026-12-31 11:54:35.272+00', 6459895201651118728, 1, 'game_created', '{"player_id":"01a2cbf3-a03e-7b71-bc70-a90d4c822e6a","ruleset":"classic-1","scenario":"default","seed":"7","ranked":false,"definition":{"tunnels":["........"],"waves":[{"turn":2,"count":1,"armor":3},{"turn":3,"count":1,"armor":3}],"food":4,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]}}');
INSERT INTO public.events VALUES ('01a2cbf3-b188-7889-a0ba-0127504d2b0d', '2026-12-31 11:54:35.274+00', -7444190785023488540, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b278-7cdc-bae0-3da49be6e0d5', '2026-12-31 11:54:35.512+00', -8027385714100706536, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"sprint","seed":"4b3608e937a88449e0ead3f706f86125ba8435538a0187c2d60bf9f8af7a25f8","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"open-private","entrant":"b3781e05-157c-4475-afa7-b08cb0fb010d","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b278-7cdc-bae0-3da49be6e0d5', '2026-12-31 11:54:35.523+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b278-7cdc-bae0-3da49be6e0d5', '2026-12-31 11:54:35.523+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b278-7cdc-bae0-3da49be6e0d5', '2026-12-31 11:54:35.523+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b278-7cdc-bae0-3da49be6e0d5', '2026-12-31 11:54:35.523+00', 2549985856915995112, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b2a9-7485-83f6-3595014f8f47', '2026-12-31 11:54:35.561+00', -2402060672368184219, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"sprint","seed":"0729611fc20ced65b83eb9e17468b8fd07191015abe068e12bf237dde8201a6b","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"open-entrants","entrant":"02d7aacb-17df-4077-b1ae-327b84be5091","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b2a9-7485-83f6-3595014f8f47', '2026-12-31 11:54:35.564+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b2a9-7485-83f6-3595014f8f47', '2026-12-31 11:54:35.564+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b2a9-7485-83f6-3595014f8f47', '2026-12-31 11:54:35.564+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b2a9-7485-83f6-3595014f8f47', '2026-12-31 11:54:35.564+00', 8240239661173031056, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b2cb-7701-8505-625573d15ead', '2026-12-31 11:54:35.595+00', -7709319276276494134, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"sprint","seed":"c2a2b992b429f11df8334af3a63289b627c8d673e5dc1bdd7bd1749a07f9ac68","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"open-public","entrant":"ff401fee-f313-4eae-b895-35c0e197d1ff","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b2cb-7701-8505-625573d15ead', '2026-12-31 11:54:35.599+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b2cb-7701-8505-625573d15ead', '2026-12-31 11:54:35.599+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b2cb-7701-8505-625573d15ead', '2026-12-31 11:54:35.599+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b2cb-7701-8505-625573d15ead', '2026-12-31 11:54:35.599+00', 7717380294471315183, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b2e2-7841-bb1f-976624aa1a35', '2026-12-31 11:54:35.618+00', -1676227872056970488, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"sprint","seed":"52e353fd9951545d029b8148431b2a493674737164f9b82219d69f4a5fdbb2bc","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"grading-private","entrant":"292a6cad-e8d7-4d5c-8920-05c7c0cc0eca","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b2e2-7841-bb1f-976624aa1a35', '2026-12-31 11:54:35.621+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b2e2-7841-bb1f-976624aa1a35', '2026-12-31 11:54:35.621+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b2e2-7841-bb1f-976624aa1a35', '2026-12-31 11:54:35.621+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b2e2-7841-bb1f-976624aa1a35', '2026-12-31 11:54:35.621+00', -2571181020731215841, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b30f-70b0-a23c-d05e417bb6af', '2026-12-31 11:54:35.663+00', 1472690396869200373, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"sprint","seed":"8eb166de6987308ba28234622b4b22a882ac096671b4eb53472e0356dfb3d1cd","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"grading-entrants","entrant":"9f6d7a10-cfd0-42c2-a749-82aaaf21613e","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b30f-70b0-a23c-d05e417bb6af', '2026-12-31 11:54:35.666+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b30f-70b0-a23c-d05e417bb6af', '2026-12-31 11:54:35.666+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b30f-70b0-a23c-d05e417bb6af', '2026-12-31 11:54:35.666+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b30f-70b0-a23c-d05e417bb6af', '2026-12-31 11:54:35.666+00', -703708841100046763, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b33a-7d4d-b600-ecb408dab691', '2026-12-31 11:54:35.706+00', -3942260845053322988, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"sprint","seed":"cbac25a003ba0991b449710adb68248e8d3789977f23004d8a5d4c799d1486c5","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"grading-public","entrant":"ace7cd2b-285d-4ee0-93ca-b396c1c6199a","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b33a-7d4d-b600-ecb408dab691', '2026-12-31 11:54:35.709+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b33a-7d4d-b600-ecb408dab691', '2026-12-31 11:54:35.709+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b33a-7d4d-b600-ecb408dab691', '2026-12-31 11:54:35.709+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b33a-7d4d-b600-ecb408dab691', '2026-12-31 11:54:35.709+00', 8392969007853847315, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b361-7efe-8fc9-cc88f1368ea4', '2026-12-31 11:54:35.745+00', 1292076955253202593, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"sprint","seed":"b54ac51d36e0194ae83d188466e43506a84400cdf8abfa7c5f320b91ccd85f04","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"closed-private","entrant":"f0ab147c-4496-4eb0-8b15-55ff9a8544b4","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b361-7efe-8fc9-cc88f1368ea4', '2026-12-31 11:54:35.748+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b361-7efe-8fc9-cc88f1368ea4', '2026-12-31 11:54:35.748+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b361-7efe-8fc9-cc88f1368ea4', '2026-12-31 11:54:35.748+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b361-7efe-8fc9-cc88f1368ea4', '2026-12-31 11:54:35.748+00', 2462142979304829514, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b37a-7768-a8dc-5ee613a12c36', '2026-12-31 11:54:35.77+00', -1484153479130784904, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"sprint","seed":"b4a8df1c71f42a1da069cc0a64a7b98d3c8da7bcd5e246f13cdcfa8b72c510ef","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"closed-entrants","entrant":"ee2529cf-49da-4712-8119-633a38dea0f5","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b37a-7768-a8dc-5ee613a12c36', '2026-12-31 11:54:35.773+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b37a-7768-a8dc-5ee613a12c36', '2026-12-31 11:54:35.773+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b37a-7768-a8dc-5ee613a12c36', '2026-12-31 11:54:35.773+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b37a-7768-a8dc-5ee613a12c36', '2026-12-31 11:54:35.773+00', 4758735749435503503, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b3a8-7495-81ee-a133542a9e38', '2026-12-31 11:54:35.816+00', 4704563142741431243, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"sprint","seed":"242ea120472e6b45fda093221e53c903828ba35010457d8278e85027ccd01d0d","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"closed-public","entrant":"675ddfb4-3728-40ed-b534-0d9be1524bea","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b3a8-7495-81ee-a133542a9e38', '2026-12-31 11:54:35.82+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b3a8-7495-81ee-a133542a9e38', '2026-12-31 11:54:35.82+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b3a8-7495-81ee-a133542a9e38', '2026-12-31 11:54:35.82+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b3a8-7495-81ee-a133542a9e38', '2026-12-31 11:54:35.82+00', 4475192123939259491, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b43b-7a92-b57a-77b1d8629f62', '2026-12-31 11:54:35.963+00', 1019139500844818813, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"sprint","seed":"6e576aeef60b5db524ef076ef945810445fb84ca517ce5a2cbbea516abb39fb3","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"week-9","entrant":"592076a7-7e69-4627-a651-08c36befec44","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b43b-7a92-b57a-77b1d8629f62', '2026-12-31 11:54:35.971+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b43b-7a92-b57a-77b1d8629f62', '2026-12-31 11:54:35.971+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b43b-7a92-b57a-77b1d8629f62', '2026-12-31 11:54:35.971+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b43b-7a92-b57a-77b1d8629f62', '2026-12-31 11:54:35.971+00', 4545774664712369272, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b44b-78e4-a365-aa5f8dd6c68a', '2026-12-31 11:54:35.979+00', 8373722232379131511, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"sprint","seed":"44b47b0d925b776b73688296e9d6fee7b8706e3faf5ec9cac5db7db1d8bfacac","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"week-9","entrant":"592076a7-7e69-4627-a651-08c36befec44","attempt":1,"round":2}}');
INSERT INTO public.events VALUES ('01a2cbf3-b44b-78e4-a365-aa5f8dd6c68a', '2026-12-31 11:54:35.987+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b44b-78e4-a365-aa5f8dd6c68a', '2026-12-31 11:54:35.987+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b44b-78e4-a365-aa5f8dd6c68a', '2026-12-31 11:54:35.987+00', 9219024876722046345, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b458-7b3a-8f75-f2ca216bed86', '2026-12-31 11:54:35.992+00', 1019139500844818813, 1, 'game_created', '{"player_id":"01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4","ruleset":"classic-1","scenario":"sprint","seed":"6e576aeef60b5db524ef076ef945810445fb84ca517ce5a2cbbea516abb39fb3","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"week-9","entrant":"3c6bc942-be1f-4191-9647-b27be767bfcc","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b458-7b3a-8f75-f2ca216bed86', '2026-12-31 11:54:35.998+00', -2229529172723745237, 2, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b463-7cfc-8ff5-bcce93efd334', '2026-12-31 11:54:36.003+00', 1019139500844818813, 1, 'game_created', '{"player_id":"01a2cbf3-b1c2-7ef6-932b-0e682cc42044","ruleset":"classic-1","scenario":"sprint","seed":"6e576aeef60b5db524ef076ef945810445fb84ca517ce5a2cbbea516abb39fb3","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"week-9","entrant":"54a83e0c-6916-485d-8bee-2ff424548c4c","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b463-7cfc-8ff5-bcce93efd334', '2026-12-31 11:54:36.012+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b463-7cfc-8ff5-bcce93efd334', '2026-12-31 11:54:36.012+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b463-7cfc-8ff5-bcce93efd334', '2026-12-31 11:54:36.012+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b463-7cfc-8ff5-bcce93efd334', '2026-12-31 11:54:36.012+00', 4545774664712369272, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b4a8-7643-945f-474487c25373', '2026-12-31 11:54:36.072+00', -6322491086456569802, 1, 'game_created', '{"player_id":"01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4","ruleset":"classic-1","scenario":"sprint","seed":"27965282022b8e41edffac21c96b6ee3b1601ba83eeab02d333a37dfcffad2ba","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"week-9","entrant":"3c6bc942-be1f-4191-9647-b27be767bfcc","attempt":2,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b4a8-7643-945f-474487c25373', '2026-12-31 11:54:36.082+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b4a8-7643-945f-474487c25373', '2026-12-31 11:54:36.082+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b4a8-7643-945f-474487c25373', '2026-12-31 11:54:36.082+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b4a8-7643-945f-474487c25373', '2026-12-31 11:54:36.082+00', -2324788054025456587, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b5de-7d58-8dd5-a36cf794d5d5', '2026-12-31 11:54:36.382+00', -7396271951375107303, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"sprint","seed":"4ec030ba889857d7191adc8cb3e2f03afd93e1db3d00249c659e0f6eebb5943a","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"for-all","entrant":"a132415e-1fa2-4ec9-8f40-3497e1df8e83","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b5de-7d58-8dd5-a36cf794d5d5', '2026-12-31 11:54:36.387+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b5de-7d58-8dd5-a36cf794d5d5', '2026-12-31 11:54:36.387+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b5de-7d58-8dd5-a36cf794d5d5', '2026-12-31 11:54:36.387+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b5de-7d58-8dd5-a36cf794d5d5', '2026-12-31 11:54:36.387+00', 1417976230217853794, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b5ef-7d1c-86ea-9096dcbf1f8d', '2026-12-31 11:54:36.399+00', -4401903628021988212, 1, 'game_created', '{"player_id":"01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4","ruleset":"classic-1","scenario":"sprint","seed":"471662848c33fd64becb99045ba29d7831fdd0c5660087f5d77317945c39f1d1","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"for-all","entrant":"9ebff6de-97cc-47eb-b847-8cdac586c8b8","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b5ef-7d1c-86ea-9096dcbf1f8d', '2026-12-31 11:54:36.404+00', NULL, 2, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b5ef-7d1c-86ea-9096dcbf1f8d', '2026-12-31 11:54:36.404+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b5ef-7d1c-86ea-9096dcbf1f8d', '2026-12-31 11:54:36.404+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b5ef-7d1c-86ea-9096dcbf1f8d', '2026-12-31 11:54:36.404+00', 219000627646387995, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b603-7637-b6be-8f1bec635bc2', '2026-12-31 11:54:36.419+00', 3393392051947214803, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"sprint","seed":"69d4482093d365a1284e52eaa6477caa2db09201960e781fc0984afdaab98b25","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"still-open","entrant":"971375ad-2d66-4f18-91f4-12a41ed7bdad","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b603-7637-b6be-8f1bec635bc2', '2026-12-31 11:54:36.427+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b603-7637-b6be-8f1bec635bc2', '2026-12-31 11:54:36.427+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b603-7637-b6be-8f1bec635bc2', '2026-12-31 11:54:36.427+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b603-7637-b6be-8f1bec635bc2', '2026-12-31 11:54:36.427+00', -4325337028904804571, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b615-7b0e-9fb2-82ddf82fdc4c', '2026-12-31 11:54:36.437+00', -2851954953901600208, 1, 'game_created', '{"player_id":"01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4","ruleset":"classic-1","scenario":"sprint","seed":"cdd4825f4cb60f601c183dfc05459bbae6c0a7dbd0971c6cbe55f2a50f7dd717","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"still-open","entrant":"67067e86-a569-417e-844f-d8ac61ad70dd","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b615-7b0e-9fb2-82ddf82fdc4c', '2026-12-31 11:54:36.442+00', NULL, 2, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b615-7b0e-9fb2-82ddf82fdc4c', '2026-12-31 11:54:36.442+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b615-7b0e-9fb2-82ddf82fdc4c', '2026-12-31 11:54:36.442+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b615-7b0e-9fb2-82ddf82fdc4c', '2026-12-31 11:54:36.442+00', -3655269470879688776, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b628-7720-8b31-a17bed32d30f', '2026-12-31 11:54:36.456+00', -5840043465575226231, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"sprint","seed":"2b592907d1ad5664b04da36f42a5e2f7a095a3a31bdf7b35d198e9875bc93f80","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"hidden-cup","entrant":"2fa8f2a8-392c-433a-8d03-c92d1fdf263f","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b628-7720-8b31-a17bed32d30f', '2026-12-31 11:54:36.461+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b628-7720-8b31-a17bed32d30f', '2026-12-31 11:54:36.461+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b628-7720-8b31-a17bed32d30f', '2026-12-31 11:54:36.461+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b628-7720-8b31-a17bed32d30f', '2026-12-31 11:54:36.461+00', -1529821624731800091, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b639-7ae6-afa9-68a69f1c3185', '2026-12-31 11:54:36.473+00', -8629912689900295385, 1, 'game_created', '{"player_id":"01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4","ruleset":"classic-1","scenario":"sprint","seed":"322d7a69f3291adb5b696b0db813ea30980034ae91580a3d1be891625122bae6","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"hidden-cup","entrant":"a39e131f-8d2c-4a6f-be3a-bc56eabe4beb","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b639-7ae6-afa9-68a69f1c3185', '2026-12-31 11:54:36.478+00', NULL, 2, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b639-7ae6-afa9-68a69f1c3185', '2026-12-31 11:54:36.478+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b639-7ae6-afa9-68a69f1c3185', '2026-12-31 11:54:36.478+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b639-7ae6-afa9-68a69f1c3185', '2026-12-31 11:54:36.478+00', 6248353369266950430, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b65b-72a1-813e-8638cbb34c18', '2026-12-31 11:54:36.507+00', 1790060792170644235, 1, 'game_created', '{"player_id":"01a2cbf3-a041-7eca-be5c-2eff9c882ec1","ruleset":"classic-1","scenario":"sprint","seed":"9be708c1fcd47a1560e4a57489542d61fe3ec2f24a89441aa65b9d644266b011","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"just-closed","entrant":"03a293ae-7f7d-4f3b-9cf0-cd7a03d915da","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b65b-72a1-813e-8638cbb34c18', '2026-12-31 11:54:36.513+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-b65b-72a1-813e-8638cbb34c18', '2026-12-31 11:54:36.513+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b65b-72a1-813e-8638cbb34c18', '2026-12-31 11:54:36.513+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b65b-72a1-813e-8638cbb34c18', '2026-12-31 11:54:36.513+00', 3111183889258759642, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b67d-754c-a622-44b69b21b7a9', '2026-12-31 11:54:36.541+00', 2612857338395802952, 1, 'game_created', '{"player_id":"01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4","ruleset":"classic-1","scenario":"sprint","seed":"c5b89d4dfb5cecdd4fed3bd90a157c2f463435a77e204fee64a155e7f7a06bc5","ranked":false,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]},"contest":{"id":"just-closed","entrant":"b8085936-ae92-4d8b-af8e-96666830ec1c","attempt":1,"round":1}}');
INSERT INTO public.events VALUES ('01a2cbf3-b67d-754c-a622-44b69b21b7a9', '2026-12-31 11:54:36.552+00', NULL, 2, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b67d-754c-a622-44b69b21b7a9', '2026-12-31 11:54:36.552+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b67d-754c-a622-44b69b21b7a9', '2026-12-31 11:54:36.552+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-b67d-754c-a622-44b69b21b7a9', '2026-12-31 11:54:36.552+00', 1392059915491758292, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-c051-79fd-90b8-a18742a03b33', '2026-12-31 11:54:39.057+00', -5692501762457220996, 1, 'game_created', '{"player_id":"01a2cbf3-b0de-7aad-be42-e4409d2eddff","ruleset":"classic-1","scenario":"orphan","seed":"23964ad518c79460c41ef1eb3d6aab61","ranked":true,"definition":{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]}}');
INSERT INTO public.events VALUES ('01a2cbf3-c051-79fd-90b8-a18742a03b33', '2026-12-31 11:54:39.07+00', NULL, 2, 'ant_placed', '{"ant_type":"thrower","place":"tunnel_0_0"}');
INSERT INTO public.events VALUES ('01a2cbf3-c051-79fd-90b8-a18742a03b33', '2026-12-31 11:54:39.07+00', NULL, 3, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-c051-79fd-90b8-a18742a03b33', '2026-12-31 11:54:39.07+00', NULL, 4, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-c051-79fd-90b8-a18742a03b33', '2026-12-31 11:54:39.07+00', -2868828023606392237, 5, 'turn_advanced', '{"by":"player"}');
INSERT INTO public.events VALUES ('01a2cbf3-c07b-792c-b883-7b0b31d3fc28', '2026-12-31 11:54:39.099+00', -2520699299612663402, 1, 'game_created', '{"player_id":"01a2cbf3-b0da-72bd-9b85-ecc726741ec9","ruleset":"classic-1","scenario":"full","seed":"7","ranked":false,"turn_seconds":2,"definition":{"tunnels":["........","........","........"],"waves":[{"turn":2,"count":1,"armor":3},{"turn":3,"count":1,"armor":3},{"turn":5,"count":1,"armor":3},{"turn":7,"count":1,"armor":3},{"turn":9,"count":1,"armor":3},{"turn":11,"count":1,"armor":3},{"turn":13,"count":1,"armor":3},{"turn":15,"count":8,"armor":3}],"food":4,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]}}');
INSERT INTO public.events VALUES ('01a2cbf3-c07b-792c-b883-7b0b31d3fc28', '2026-12-31 11:54:39.104+00', -8199916032047702611, 2, 'ant_placed', '{"ant_type":"harvester","place":"tunnel_0_0"}');
INSERT INTO public.feed_inbox OVERRIDING SYSTEM VALUE VALUES (13, 'game_finished', '2026-12-31 11:54:39.07+00', 'orphan', '01a2cbf3-b0de-7aad-be42-e4409d2eddff', '01a2cbf3-c051-79fd-90b8-a18742a03b33', NULL, 6520, 0);
INSERT INTO public.feed_inbox OVERRIDING SYSTEM VALUE VALUES (14, 'contest_closed', '2026-12-31 11:54:39.086+00', NULL, NULL, NULL, 'just-closed', NULL, NULL);
INSERT INTO public.feed_items VALUES (0, 955769338, '2200-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.feed_items VALUES (1, 530099826, '2200-01-01 00:00:00+00', 'scenario_published', '2026-12-31 11:54:35.113+00', 'sprint', '01a2cbf3-a010-7aea-987c-c567fe0d0875', NULL, NULL, NULL, NULL);
INSERT INTO public.feed_items VALUES (3, 1398239003, '2200-01-01 00:00:00+00', 'scenario_published', '2026-12-31 11:54:35.133+00', 'hidden-one', '01a2cbf3-b0d5-7234-a984-cb98968402a8', NULL, NULL, NULL, NULL);
INSERT INTO public.feed_items VALUES (4, 1512716663, '2200-01-01 00:00:00+00', 'game_finished', '2026-12-31 11:54:35.156+00', 'sprint', '01a2cbf3-b0d5-7234-a984-cb98968402a8', '01a2cbf3-b105-7ad8-9643-f126536769d6', NULL, 0, NULL);
INSERT INTO public.feed_items VALUES (5, 728827151, '2200-01-01 00:00:00+00', 'record', '2026-12-31 11:54:35.156+00', 'sprint', '01a2cbf3-b0d5-7234-a984-cb98968402a8', '01a2cbf3-b105-7ad8-9643-f126536769d6', NULL, 0, NULL);
INSERT INTO public.feed_items VALUES (6, 1413336687, '2200-01-01 00:00:00+00', 'game_finished', '2026-12-31 11:54:35.188+00', 'sprint', '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', '01a2cbf3-b12b-72cd-97b6-453750df4988', NULL, 6520, NULL);
INSERT INTO public.feed_items VALUES (7, 1038918886, '2200-01-01 00:00:00+00', 'record', '2026-12-31 11:54:35.188+00', 'sprint', '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', '01a2cbf3-b12b-72cd-97b6-453750df4988', NULL, 6520, 0);
INSERT INTO public.feed_items VALUES (8, 447881867, '2200-01-01 00:00:00+00', 'game_finished', '2026-12-31 11:54:35.198+00', 'sprint', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '01a2cbf3-b13a-7022-ae5b-07da57f8801a', NULL, 6520, NULL);
INSERT INTO public.feed_items VALUES (10, 542405298, '2200-01-01 00:00:00+00', 'game_finished', '2026-12-31 11:54:35.213+00', 'orphan', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '01a2cbf3-b149-7871-8ee9-76af78e5f004', NULL, 0, NULL);
INSERT INTO public.feed_items VALUES (11, 745395808, '2200-01-01 00:00:00+00', 'record', '2026-12-31 11:54:35.213+00', 'orphan', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '01a2cbf3-b149-7871-8ee9-76af78e5f004', NULL, 0, NULL);
INSERT INTO public.feed_items VALUES (12, 1319024010, '2200-01-01 00:00:00+00', 'game_finished', '2026-12-31 11:54:35.223+00', 'hidden-one', '01a2cbf3-b0d5-7234-a984-cb98968402a8', '01a2cbf3-b153-770b-a120-e9a430b4e030', NULL, 6520, NULL);
INSERT INTO public.feed_items VALUES (13, 1838829548, '2200-01-01 00:00:00+00', 'record', '2026-12-31 11:54:35.223+00', 'hidden-one', '01a2cbf3-b0d5-7234-a984-cb98968402a8', '01a2cbf3-b153-770b-a120-e9a430b4e030', NULL, 6520, NULL);
INSERT INTO public.feed_items VALUES (14, 1654978017, '2200-01-01 00:00:00+00', 'game_finished', '2026-12-31 11:54:35.23+00', 'default', '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', '01a2cbf3-b15a-73c9-a48c-8321447530a8', NULL, 10020, NULL);
INSERT INTO public.feed_items VALUES (15, 1013663965, '2200-01-01 00:00:00+00', 'record', '2026-12-31 11:54:35.23+00', 'default', '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', '01a2cbf3-b15a-73c9-a48c-8321447530a8', NULL, 10020, NULL);
INSERT INTO public.feed_items VALUES (16, 1376871897, '2200-01-01 00:00:00+00', 'game_finished', '2026-12-31 11:54:35.244+00', 'thorn-gate', '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', '01a2cbf3-b166-7e0a-92a2-47c3a06014aa', NULL, 9740, NULL);
INSERT INTO public.feed_items VALUES (17, 1934005527, '2200-01-01 00:00:00+00', 'record', '2026-12-31 11:54:35.244+00', 'thorn-gate', '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', '01a2cbf3-b166-7e0a-92a2-47c3a06014aa', NULL, 9740, NULL);
INSERT INTO public.feed_items VALUES (2, 1362564464, '2200-01-01 00:00:00+00', 'scenario_published', '2026-12-31 11:54:35.131+00', 'orphan', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.feed_items VALUES (9, 1961719206, '2200-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.feed_items VALUES (18, 495329313, '2200-01-01 00:00:00+00', 'contest_closed', '2026-12-31 11:54:36.587+00', NULL, NULL, NULL, 'for-all', NULL, NULL);
INSERT INTO public.games VALUES ('01a2cbf3-a082-7671-9b66-0b68b15ce7a7', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:30.914+00', '2026-12-31 11:54:30.93+00', NULL, NULL, -978898242434150197, 9, 7, 200, 0, 4, 1, 100, NULL, false, 'active', NULL, 'default', 'classic-1', '4558865c16eb71cb640f68e8ffab4a1f3a94b22930395ffeb5bafb1a8d0db740', NULL, 'last-term', '83c5c24e-a56a-4b79-8570-c5bf4992d729', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-a4ba-791d-ac9c-3fb996c60c2c', '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', '2026-12-31 11:54:31.994+00', '2026-12-31 11:54:32.005+00', '2026-12-31 11:54:32.005+00', NULL, 9182604174607880867, 9, 8, 200, 90, 0, 0, 0, NULL, false, 'lost', 'queen_reached', 'daily.2026-12-28', 'modern-1', '158bbcce48ce5de02424a2656198a83d2495f7d55099b9adc20e870764923902', NULL, 'daily.2026-12-28', '5e294021-27a5-4635-a19d-526fb11c62b4', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-a4fe-78b7-ae92-c526940df49b', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:32.062+00', '2026-12-31 11:54:32.069+00', '2026-12-31 11:54:32.069+00', NULL, 4651938054234962553, 9, 8, 200, 90, 0, 0, 0, NULL, false, 'lost', 'queen_reached', 'daily.2026-12-28', 'modern-1', '38a31f335405a17c67f5d95420250a02daef3664942b68460068286c812b0e21', NULL, 'daily.2026-12-28', 'e6858dae-740a-47ab-b147-1df55019b1b0', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-a517-7208-9cd6-6b6b69d627c6', '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', '2026-12-31 11:54:32.087+00', '2026-12-31 11:54:32.098+00', '2026-12-31 11:54:32.098+00', NULL, -5623816664204068385, 9, 8, 200, 90, 0, 0, 0, NULL, false, 'lost', 'queen_reached', 'daily.2026-12-28', 'modern-1', '524b3c36ef90e43ae0720e68a6153cff283594b2a1a43c859834dbc0eba09450', NULL, 'daily.2026-12-28', 'bd4d5955-e861-439a-8416-51de75b9f356', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-aa69-743a-8d89-122b5250fe79', '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', '2026-12-31 11:54:33.449+00', '2026-12-31 11:54:33.463+00', '2026-12-31 11:54:33.463+00', NULL, 7140575172264779356, 10, 9, 200, 84, 0, 0, 0, NULL, false, 'lost', 'queen_reached', 'daily.2026-12-29', 'modern-1', 'f33f12bdee84939c136e8030e5a919c1d1e9bccc857286fb1576896ecc02031a', NULL, 'daily.2026-12-29', 'a2a23fdd-f4d5-4080-8011-2e1df5d203b6', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-aca8-77bf-bf46-0abbe446e4f7', '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', '2026-12-31 11:54:34.024+00', '2026-12-31 11:54:34.033+00', NULL, NULL, 4155813467485607393, 3, 2, 200, 78, 0, 0, 0, NULL, false, 'active', NULL, 'daily.2026-12-30', 'modern-1', 'ef8ac4ce407d1f228513a7db4dcac652e736792f46c8f0fcaf443b42d987a17b', NULL, 'daily.2026-12-30', '4f0eafe2-b693-43a7-9916-f073be50f27a', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-acba-7a7d-a024-e31a72e4f56b', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:34.042+00', '2026-12-31 11:54:34.624+00', '2026-12-31 11:54:34.624+00', NULL, 453081574994100779, 20, 11, 200, 34, 44, 4, 9960, NULL, false, 'won', 'bees_vanquished', 'daily.2026-12-30', 'modern-1', '62d570898ab866a721a8ce0d9cd77ed344e7ad925bcafe2ac1ea4bf05d1a69a5', NULL, 'daily.2026-12-30', 'adbb4d06-3fec-4377-9bff-fa48f3836886', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-af26-7148-aac0-fd8ddb748a90', '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', '2026-12-31 11:54:34.662+00', '2026-12-31 11:54:34.676+00', '2026-12-31 11:54:34.676+00', NULL, 7752878500193310862, 9, 8, 200, 78, 0, 0, 0, NULL, false, 'lost', 'queen_reached', 'daily.2026-12-30', 'modern-1', '4963a578988de403eb62726dc3ff7b147633add421070dd31de7ba252a7c8875', NULL, 'daily.2026-12-30', 'a0d450af-b936-45bd-aff6-2b8d6baf2739', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b105-7ad8-9643-f126536769d6', '01a2cbf3-b0d5-7234-a984-cb98968402a8', '2026-12-31 11:54:35.141+00', '2026-12-31 11:54:35.156+00', '2026-12-31 11:54:35.156+00', NULL, -7649516358307671164, 5, 4, 20, 8, 0, 0, 0, NULL, true, 'lost', 'queen_reached', 'sprint', 'classic-1', '075c09afe1b8cbcfafec1f2baf1dcaff', NULL, NULL, NULL, NULL, NULL, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b12b-72cd-97b6-453750df4988', '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', '2026-12-31 11:54:35.179+00', '2026-12-31 11:54:35.188+00', '2026-12-31 11:54:35.188+00', NULL, -2880555885867431247, 5, 3, 20, 4, 4, 2, 6520, NULL, true, 'won', 'bees_vanquished', 'sprint', 'classic-1', '15c44020dc64fd7bc5f1bed388aa19cc', NULL, NULL, NULL, NULL, NULL, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b13a-7022-ae5b-07da57f8801a', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:35.194+00', '2026-12-31 11:54:35.198+00', '2026-12-31 11:54:35.198+00', NULL, -3029802833520820205, 5, 3, 20, 4, 4, 2, 6520, NULL, true, 'won', 'bees_vanquished', 'sprint', 'classic-1', '6db2cbedcd443c4bd399151ee43ca5b3', NULL, NULL, NULL, NULL, NULL, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b149-7871-8ee9-76af78e5f004', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:35.209+00', '2026-12-31 11:54:35.213+00', '2026-12-31 11:54:35.213+00', NULL, 5004197803011383096, 5, 4, 20, 8, 0, 0, 0, NULL, true, 'lost', 'queen_reached', 'orphan', 'classic-1', 'f80f3218116c85aa126bc9585e023e59', NULL, NULL, NULL, NULL, NULL, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b153-770b-a120-e9a430b4e030', '01a2cbf3-b0d5-7234-a984-cb98968402a8', '2026-12-31 11:54:35.219+00', '2026-12-31 11:54:35.223+00', '2026-12-31 11:54:35.223+00', NULL, 3295746846726561406, 5, 3, 20, 4, 4, 2, 6520, NULL, true, 'won', 'bees_vanquished', 'hidden-one', 'classic-1', 'da42bd52fa6807c7dd5b4d990e0e8df7', NULL, NULL, NULL, NULL, NULL, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b15a-73c9-a48c-8321447530a8', '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', '2026-12-31 11:54:35.226+00', '2026-12-31 11:54:35.23+00', '2026-12-31 11:54:35.23+00', NULL, 6520022887715674768, 10, 8, 200, 0, 4, 2, 10020, NULL, true, 'won', 'bees_vanquished', 'default', 'classic-1', '96f0cbfd8d62f35b891a7b11057c4a87', NULL, NULL, NULL, NULL, NULL, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b166-7e0a-92a2-47c3a06014aa', '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', '2026-12-31 11:54:35.238+00', '2026-12-31 11:54:35.244+00', '2026-12-31 11:54:35.244+00', NULL, 1091490846480589795, 33, 22, 200, 56, 64, 5, 9740, NULL, true, 'won', 'bees_vanquished', 'thorn-gate', 'modern-1', '92f093adbca100952cc3706da46da1bb', NULL, NULL, NULL, NULL, NULL, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b179-703a-8641-7c9349b62972', '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', '2026-12-31 11:54:35.257+00', '2026-12-31 11:54:35.257+00', '2026-12-31 11:54:35.257+00', NULL, -492392810378316594, 34, 23, 200, 56, 64, 5, 9720, NULL, false, 'won', 'bees_vanquished', NULL, 'modern-1', '7', NULL, NULL, NULL, NULL, NULL, DEFAULT, DEFAULT, true);
INSERT INTO public.games VALUES ('01a2cbf3-b17f-7082-9ac6-83e126643dfe', '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', '2026-12-31 11:54:35.263+00', '2026-12-31 11:54:35.266+00', '2026-12-31 11:54:35.266+00', NULL, 1568540168177125394, 3, 1, 20, 8, 0, 0, 0, NULL, false, 'lost', 'resigned', 'sprint', 'classic-1', '075c09afe1b8cbcfafec1f2baf1dcaff', '01a2cbf3-b105-7ad8-9643-f126536769d6', NULL, NULL, NULL, NULL, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b188-7889-a0ba-0127504d2b0d', '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', '2026-12-31 11:54:35.272+00', '2026-12-31 11:54:35.274+00', NULL, NULL, -7444190785023488540, 2, 0, 200, 0, 4, 0, 0, NULL, false, 'active', NULL, 'default', 'classic-1', '7', NULL, NULL, NULL, NULL, NULL, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b278-7cdc-bae0-3da49be6e0d5', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:35.512+00', '2026-12-31 11:54:35.523+00', '2026-12-31 11:54:35.523+00', NULL, 2549985856915995112, 5, 3, 20, 4, 4, 2, 6520, NULL, false, 'won', 'bees_vanquished', 'sprint', 'classic-1', '4b3608e937a88449e0ead3f706f86125ba8435538a0187c2d60bf9f8af7a25f8', NULL, 'open-private', 'b3781e05-157c-4475-afa7-b08cb0fb010d', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b2a9-7485-83f6-3595014f8f47', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:35.561+00', '2026-12-31 11:54:35.564+00', '2026-12-31 11:54:35.564+00', NULL, 8240239661173031056, 5, 3, 20, 4, 4, 2, 6520, NULL, false, 'won', 'bees_vanquished', 'sprint', 'classic-1', '0729611fc20ced65b83eb9e17468b8fd07191015abe068e12bf237dde8201a6b', NULL, 'open-entrants', '02d7aacb-17df-4077-b1ae-327b84be5091', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b2cb-7701-8505-625573d15ead', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:35.595+00', '2026-12-31 11:54:35.599+00', '2026-12-31 11:54:35.599+00', NULL, 7717380294471315183, 5, 3, 20, 4, 4, 2, 6520, NULL, false, 'won', 'bees_vanquished', 'sprint', 'classic-1', 'c2a2b992b429f11df8334af3a63289b627c8d673e5dc1bdd7bd1749a07f9ac68', NULL, 'open-public', 'ff401fee-f313-4eae-b895-35c0e197d1ff', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b2e2-7841-bb1f-976624aa1a35', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:35.618+00', '2026-12-31 11:54:35.621+00', '2026-12-31 11:54:35.621+00', NULL, -2571181020731215841, 5, 3, 20, 4, 4, 2, 6520, NULL, false, 'won', 'bees_vanquished', 'sprint', 'classic-1', '52e353fd9951545d029b8148431b2a493674737164f9b82219d69f4a5fdbb2bc', NULL, 'grading-private', '292a6cad-e8d7-4d5c-8920-05c7c0cc0eca', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b30f-70b0-a23c-d05e417bb6af', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:35.663+00', '2026-12-31 11:54:35.666+00', '2026-12-31 11:54:35.666+00', NULL, -703708841100046763, 5, 3, 20, 4, 4, 2, 6520, NULL, false, 'won', 'bees_vanquished', 'sprint', 'classic-1', '8eb166de6987308ba28234622b4b22a882ac096671b4eb53472e0356dfb3d1cd', NULL, 'grading-entrants', '9f6d7a10-cfd0-42c2-a749-82aaaf21613e', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b33a-7d4d-b600-ecb408dab691', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:35.706+00', '2026-12-31 11:54:35.709+00', '2026-12-31 11:54:35.709+00', NULL, 8392969007853847315, 5, 3, 20, 4, 4, 2, 6520, NULL, false, 'won', 'bees_vanquished', 'sprint', 'classic-1', 'cbac25a003ba0991b449710adb68248e8d3789977f23004d8a5d4c799d1486c5', NULL, 'grading-public', 'ace7cd2b-285d-4ee0-93ca-b396c1c6199a', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b361-7efe-8fc9-cc88f1368ea4', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:35.745+00', '2026-12-31 11:54:35.748+00', '2026-12-31 11:54:35.748+00', NULL, 2462142979304829514, 5, 3, 20, 4, 4, 2, 6520, NULL, false, 'won', 'bees_vanquished', 'sprint', 'classic-1', 'b54ac51d36e0194ae83d188466e43506a84400cdf8abfa7c5f320b91ccd85f04', NULL, 'closed-private', 'f0ab147c-4496-4eb0-8b15-55ff9a8544b4', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b37a-7768-a8dc-5ee613a12c36', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:35.77+00', '2026-12-31 11:54:35.773+00', '2026-12-31 11:54:35.773+00', NULL, 4758735749435503503, 5, 3, 20, 4, 4, 2, 6520, NULL, false, 'won', 'bees_vanquished', 'sprint', 'classic-1', 'b4a8df1c71f42a1da069cc0a64a7b98d3c8da7bcd5e246f13cdcfa8b72c510ef', NULL, 'closed-entrants', 'ee2529cf-49da-4712-8119-633a38dea0f5', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b3a8-7495-81ee-a133542a9e38', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:35.816+00', '2026-12-31 11:54:35.82+00', '2026-12-31 11:54:35.82+00', NULL, 4475192123939259491, 5, 3, 20, 4, 4, 2, 6520, NULL, false, 'won', 'bees_vanquished', 'sprint', 'classic-1', '242ea120472e6b45fda093221e53c903828ba35010457d8278e85027ccd01d0d', NULL, 'closed-public', '675ddfb4-3728-40ed-b534-0d9be1524bea', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b43b-7a92-b57a-77b1d8629f62', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:35.963+00', '2026-12-31 11:54:35.971+00', '2026-12-31 11:54:35.971+00', NULL, 4545774664712369272, 5, 3, 20, 4, 4, 2, 6520, NULL, false, 'won', 'bees_vanquished', 'sprint', 'classic-1', '6e576aeef60b5db524ef076ef945810445fb84ca517ce5a2cbbea516abb39fb3', NULL, 'week-9', '592076a7-7e69-4627-a651-08c36befec44', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b44b-78e4-a365-aa5f8dd6c68a', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:35.979+00', '2026-12-31 11:54:35.987+00', NULL, NULL, 9219024876722046345, 4, 2, 20, 4, 4, 1, 100, NULL, false, 'active', NULL, 'sprint', 'classic-1', '44b47b0d925b776b73688296e9d6fee7b8706e3faf5ec9cac5db7db1d8bfacac', NULL, 'week-9', '592076a7-7e69-4627-a651-08c36befec44', 1, 2, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b458-7b3a-8f75-f2ca216bed86', '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', '2026-12-31 11:54:35.992+00', '2026-12-31 11:54:35.998+00', NULL, NULL, -2229529172723745237, 2, 1, 20, 8, 0, 0, 0, NULL, false, 'active', NULL, 'sprint', 'classic-1', '6e576aeef60b5db524ef076ef945810445fb84ca517ce5a2cbbea516abb39fb3', NULL, 'week-9', '3c6bc942-be1f-4191-9647-b27be767bfcc', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b463-7cfc-8ff5-bcce93efd334', '01a2cbf3-b1c2-7ef6-932b-0e682cc42044', '2026-12-31 11:54:36.003+00', '2026-12-31 11:54:36.012+00', '2026-12-31 11:54:36.012+00', NULL, 4545774664712369272, 5, 3, 20, 4, 4, 2, 6520, NULL, false, 'won', 'bees_vanquished', 'sprint', 'classic-1', '6e576aeef60b5db524ef076ef945810445fb84ca517ce5a2cbbea516abb39fb3', NULL, 'week-9', '54a83e0c-6916-485d-8bee-2ff424548c4c', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b4a8-7643-945f-474487c25373', '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', '2026-12-31 11:54:36.072+00', '2026-12-31 11:54:36.082+00', '2026-12-31 11:54:36.082+00', NULL, -2324788054025456587, 5, 3, 20, 4, 4, 2, 6520, NULL, false, 'won', 'bees_vanquished', 'sprint', 'classic-1', '27965282022b8e41edffac21c96b6ee3b1601ba83eeab02d333a37dfcffad2ba', NULL, 'week-9', '3c6bc942-be1f-4191-9647-b27be767bfcc', 2, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b5de-7d58-8dd5-a36cf794d5d5', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:36.382+00', '2026-12-31 11:54:36.387+00', '2026-12-31 11:54:36.387+00', NULL, 1417976230217853794, 5, 3, 20, 4, 4, 2, 6520, NULL, false, 'won', 'bees_vanquished', 'sprint', 'classic-1', '4ec030ba889857d7191adc8cb3e2f03afd93e1db3d00249c659e0f6eebb5943a', NULL, 'for-all', 'a132415e-1fa2-4ec9-8f40-3497e1df8e83', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b5ef-7d1c-86ea-9096dcbf1f8d', '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', '2026-12-31 11:54:36.399+00', '2026-12-31 11:54:36.404+00', '2026-12-31 11:54:36.404+00', NULL, 219000627646387995, 5, 4, 20, 8, 0, 0, 0, NULL, false, 'lost', 'queen_reached', 'sprint', 'classic-1', '471662848c33fd64becb99045ba29d7831fdd0c5660087f5d77317945c39f1d1', NULL, 'for-all', '9ebff6de-97cc-47eb-b847-8cdac586c8b8', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b603-7637-b6be-8f1bec635bc2', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:36.419+00', '2026-12-31 11:54:36.427+00', '2026-12-31 11:54:36.427+00', NULL, -4325337028904804571, 5, 3, 20, 4, 4, 2, 6520, NULL, false, 'won', 'bees_vanquished', 'sprint', 'classic-1', '69d4482093d365a1284e52eaa6477caa2db09201960e781fc0984afdaab98b25', NULL, 'still-open', '971375ad-2d66-4f18-91f4-12a41ed7bdad', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b615-7b0e-9fb2-82ddf82fdc4c', '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', '2026-12-31 11:54:36.437+00', '2026-12-31 11:54:36.442+00', '2026-12-31 11:54:36.442+00', NULL, -3655269470879688776, 5, 4, 20, 8, 0, 0, 0, NULL, false, 'lost', 'queen_reached', 'sprint', 'classic-1', 'cdd4825f4cb60f601c183dfc05459bbae6c0a7dbd0971c6cbe55f2a50f7dd717', NULL, 'still-open', '67067e86-a569-417e-844f-d8ac61ad70dd', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b628-7720-8b31-a17bed32d30f', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:36.456+00', '2026-12-31 11:54:36.461+00', '2026-12-31 11:54:36.461+00', NULL, -1529821624731800091, 5, 3, 20, 4, 4, 2, 6520, NULL, false, 'won', 'bees_vanquished', 'sprint', 'classic-1', '2b592907d1ad5664b04da36f42a5e2f7a095a3a31bdf7b35d198e9875bc93f80', NULL, 'hidden-cup', '2fa8f2a8-392c-433a-8d03-c92d1fdf263f', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b639-7ae6-afa9-68a69f1c3185', '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', '2026-12-31 11:54:36.473+00', '2026-12-31 11:54:36.478+00', '2026-12-31 11:54:36.478+00', NULL, 6248353369266950430, 5, 4, 20, 8, 0, 0, 0, NULL, false, 'lost', 'queen_reached', 'sprint', 'classic-1', '322d7a69f3291adb5b696b0db813ea30980034ae91580a3d1be891625122bae6', NULL, 'hidden-cup', 'a39e131f-8d2c-4a6f-be3a-bc56eabe4beb', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b65b-72a1-813e-8638cbb34c18', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '2026-12-31 11:54:36.507+00', '2026-12-31 11:54:36.513+00', '2026-12-31 11:54:36.513+00', NULL, 3111183889258759642, 5, 3, 20, 4, 4, 2, 6520, NULL, false, 'won', 'bees_vanquished', 'sprint', 'classic-1', '9be708c1fcd47a1560e4a57489542d61fe3ec2f24a89441aa65b9d644266b011', NULL, 'just-closed', '03a293ae-7f7d-4f3b-9cf0-cd7a03d915da', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-b67d-754c-a622-44b69b21b7a9', '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', '2026-12-31 11:54:36.541+00', '2026-12-31 11:54:36.552+00', '2026-12-31 11:54:36.552+00', NULL, 1392059915491758292, 5, 4, 20, 8, 0, 0, 0, NULL, false, 'lost', 'queen_reached', 'sprint', 'classic-1', 'c5b89d4dfb5cecdd4fed3bd90a157c2f463435a77e204fee64a155e7f7a06bc5', NULL, 'just-closed', 'b8085936-ae92-4d8b-af8e-96666830ec1c', 1, 1, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-c051-79fd-90b8-a18742a03b33', '01a2cbf3-b0de-7aad-be42-e4409d2eddff', '2026-12-31 11:54:39.057+00', '2026-12-31 11:54:39.07+00', '2026-12-31 11:54:39.07+00', NULL, -2868828023606392237, 5, 3, 20, 4, 4, 2, 6520, NULL, true, 'won', 'bees_vanquished', 'orphan', 'classic-1', '23964ad518c79460c41ef1eb3d6aab61', NULL, NULL, NULL, NULL, NULL, DEFAULT, DEFAULT, false);
INSERT INTO public.games VALUES ('01a2cbf3-c07b-792c-b883-7b0b31d3fc28', '01a2cbf3-b0da-72bd-9b85-ecc726741ec9', '2026-12-31 11:54:39.099+00', '2026-12-31 11:54:39.104+00', NULL, '2026-12-31 11:54:41.104+00', -8199916032047702611, 2, 0, 200, 2, 2, 0, 0, 2, false, 'active', NULL, 'full', 'classic-1', '7', NULL, NULL, NULL, NULL, NULL, DEFAULT, DEFAULT, false);
INSERT INTO public.goose_db_version VALUES (1, 0, true, '2026-12-27 11:54:30.638345');
INSERT INTO public.goose_db_version VALUES (2, 1, true, '2026-12-27 11:54:30.650752');
INSERT INTO public.goose_db_version VALUES (3, 2, true, '2026-12-27 11:54:30.707976');
INSERT INTO public.goose_db_version VALUES (4, 3, true, '2026-12-27 11:54:30.710733');
INSERT INTO public.goose_db_version VALUES (5, 4, true, '2026-12-27 11:54:30.742999');
INSERT INTO public.goose_db_version VALUES (6, 5, true, '2026-12-28 11:54:31.518376');
INSERT INTO public.goose_db_version VALUES (7, 6, true, '2026-12-28 11:54:31.526954');
INSERT INTO public.goose_db_version VALUES (8, 7, true, '2026-12-28 11:54:31.542835');
INSERT INTO public.goose_db_version VALUES (9, 8, true, '2026-12-28 11:54:31.561014');
INSERT INTO public.goose_db_version VALUES (10, 9, true, '2026-12-28 11:54:31.571032');
INSERT INTO public.goose_db_version VALUES (11, 10, true, '2026-12-28 11:54:31.609481');
INSERT INTO public.goose_db_version VALUES (12, 11, true, '2026-12-28 11:54:31.611557');
INSERT INTO public.goose_db_version VALUES (13, 12, true, '2026-12-28 11:54:31.624421');
INSERT INTO public.goose_db_version VALUES (14, 13, true, '2026-12-28 11:54:31.638117');
INSERT INTO public.grants VALUES ('\x90bee9f2b859c97ed201fb8f6ef7e62721f906bcb548c7ab435d44ae89c5ae51', NULL, 'Colony Viewer', 'https://app.example.org/back', '7w_YNF9DSfIdPf_pRjSq646_kPr-2-o9NAl16JGghdM', '{play,compete}', '01a2cbf3-b0d5-7242-ad3d-a101a10b7970', false, NULL, '2200-01-01 00:00:00+00');
INSERT INTO public.grants VALUES ('\x89b29c899196716b1179a2f16f27deae5d1e797964d7e9a7b47bcbb5af3ab547', NULL, 'Colony Viewer', 'https://app.example.org/back', '7w_YNF9DSfIdPf_pRjSq646_kPr-2-o9NAl16JGghdM', '{play,compete}', '01a2cbf3-b0d5-7242-ad3d-a101a10b7970', false, '01a2cbf3-b728-7548-9bc4-c3596f7c9d0c', '2200-01-01 00:00:00+00');
INSERT INTO public.grants VALUES ('\x866e54b8aaeb04e69aa34dd30d6043f70fb6b444da5d3fe5f545395f688a7b1f', 'WSZPWKDN', 'ants', '', '', '{play,publish}', NULL, false, NULL, '2200-01-01 00:00:00+00');
INSERT INTO public.grants VALUES ('\xfff9079fe37bdafe012df4406dfc2722e00fab928df8fed2857404a5e25a040c', 'TCGVRLKC', 'ants', '', '', '{play,publish}', '01a2cbf3-b0d5-7242-ad3d-a101a10b7970', false, NULL, '2200-01-01 00:00:00+00');
INSERT INTO public.grants VALUES ('\x8c1a4c6447d6cebfa8747bfd64787ce5672d5a15d361a49facdd32effc5a3de3', 'KDGQFZKL', 'ants', '', '', '{play,publish}', '01a2cbf3-b0d5-7242-ad3d-a101a10b7970', true, NULL, '2200-01-01 00:00:00+00');
INSERT INTO public.idempotency_keys VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'YUGGVKMOZEJYE3C57Z77GU7G5O', '\x9c64805171b996194f6375b7549e93b03b6e29b2c9ea765575e9933a1a851672', '01a2cbf3-acba-7a7d-a024-e31a72e4f56b', 1, 4, '2200-01-01 00:00:00+00');
INSERT INTO public.idempotency_keys VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'PGI2PH2WLP2BMTY4KAUPWA73JL', '\x8c8a1ca7447aea408c89abff9571eed58067bb166140769514e6d72cb1d38743', '01a2cbf3-acba-7a7d-a024-e31a72e4f56b', 4, 5, '2200-01-01 00:00:00+00');
INSERT INTO public.idempotency_keys VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'XTLBKEOP6KF4V74GUHTMAHWAZ3', '\xd379fc867bf03cb52787d0407802b478642367a33d718ba27e9484aef7b09500', '01a2cbf3-acba-7a7d-a024-e31a72e4f56b', 5, 6, '2200-01-01 00:00:00+00');
INSERT INTO public.idempotency_keys VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '227UA7CTG7HHVP4VTLKDHFAEXM', '\x58c0731115372a34c156e0cbe290c19ff5cef07c127bed6935d70e58d5acf6a9', '01a2cbf3-acba-7a7d-a024-e31a72e4f56b', 6, 7, '2200-01-01 00:00:00+00');
INSERT INTO public.idempotency_keys VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'YWFCK3VTT54OJG536OUE7LXVFA', '\x620e37406feae4bd6bf146c5b921f0c258fb362a37ef682ec44653f6c488120f', '01a2cbf3-acba-7a7d-a024-e31a72e4f56b', 7, 9, '2200-01-01 00:00:00+00');
INSERT INTO public.idempotency_keys VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'NT3BNYJA5IMRVBIFXZ655QSKEO', '\x8ba78850076cb9e2a99db97b9c176feaacf6bd8f8757cf97a34a816ae067c55d', '01a2cbf3-acba-7a7d-a024-e31a72e4f56b', 9, 10, '2200-01-01 00:00:00+00');
INSERT INTO public.idempotency_keys VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'XF5EY5UAHJVXWGDY73DTDAO6G4', '\x52799d54a7b3b56075deb83f12517364b3185f3c775097cf2ec787c2fc1406cb', '01a2cbf3-acba-7a7d-a024-e31a72e4f56b', 10, 11, '2200-01-01 00:00:00+00');
INSERT INTO public.idempotency_keys VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'WXGTTGOF247GDEPOZE7GYMSYE5', '\xdfe7e84ce2b9bce2effac2f4d33dbdc50c6b699cf95505b3ab6d494892460c1b', '01a2cbf3-acba-7a7d-a024-e31a72e4f56b', 11, 16, '2200-01-01 00:00:00+00');
INSERT INTO public.idempotency_keys VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'VGVYYI74RTZ4LP3AHSQNLJGFSS', '\xc49bfd999486890b3cf7b864ddbc35fde01b6c53569b9d443bfc6de75d4a3779', '01a2cbf3-acba-7a7d-a024-e31a72e4f56b', 16, 17, '2200-01-01 00:00:00+00');
INSERT INTO public.idempotency_keys VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'UJ2TBTBNG7KYHBC4OTRES7MH2H', '\x8e662d161e892f2d43666422c3129308def89f8c15d40fba5db5fc5e5b7ae3d4', '01a2cbf3-acba-7a7d-a024-e31a72e4f56b', 17, 18, '2200-01-01 00:00:00+00');
INSERT INTO public.idempotency_keys VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'FGMXDRZXPAUCMNA7TSFAW5GTVS', '\x9ddc20ac526a5e0acedffac3dd7b4f8f42bf49eb68af66a72e44dc6da3fdb0cc', '01a2cbf3-acba-7a7d-a024-e31a72e4f56b', 18, 20, '2200-01-01 00:00:00+00');
INSERT INTO public.idempotency_keys VALUES ('01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', 'opening', '\xcfec7bde22a09bbf314b710d28d9ef9a913295afe4c98b6aea7a041bb9459187', '01a2cbf3-b188-7889-a0ba-0127504d2b0d', 1, 2, '2200-01-01 00:00:00+00');
INSERT INTO public.identities VALUES ('https://login.example.edu', '248289761001', '01a2cbf3-b0d8-7ade-a756-41a75432e1c7', 'lin@example.edu');
INSERT INTO public.players VALUES ('01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', 'omar', 'omar', '2026-12-31 11:54:30.862+00', NULL, 0, 0, false);
INSERT INTO public.players VALUES ('01a2cbf3-b0d8-7ade-a756-41a75432e1c7', 'lin', 'lin', '2026-12-31 11:54:35.096+00', NULL, 0, 0, false);
INSERT INTO public.players VALUES ('01a2cbf3-b0da-72bd-9b85-ecc726741ec9', 'tick', 'tick', '2026-12-31 11:54:35.098+00', NULL, 0, 0, false);
INSERT INTO public.players VALUES ('01a2cbf3-a041-7eca-be5c-2eff9c882ec1', 'mei', 'mei', '2026-12-31 11:54:30.849+00', NULL, 2, 1, false);
INSERT INTO public.players VALUES ('01a2cbf3-b0d5-7234-a984-cb98968402a8', 'José', 'josé', '2026-12-31 11:54:35.093+00', NULL, 2, 1, false);
INSERT INTO public.players VALUES ('01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', 'ada', 'ada', '2026-12-31 11:54:30.846+00', NULL, 3, 3, false);
INSERT INTO public.players VALUES ('01a2cbf3-b1c2-7ef6-932b-0e682cc42044', 'renamed', 'renamed', '2026-12-31 11:54:35.33+00', NULL, 0, 0, false);
INSERT INTO public.players VALUES ('01a2cbf3-a010-7aea-987c-c567fe0d0875', 'grace', 'grace', '2026-12-31 11:54:30.8+00', NULL, 0, 0, true);
INSERT INTO public.players VALUES ('01a2cbf3-b0de-7aad-be42-e4409d2eddff', 'late', 'late', '2026-12-31 11:54:35.102+00', NULL, 1, 1, false);
INSERT INTO public.retired_names VALUES ('rudename');
INSERT INTO public.revoked_tokens VALUES ('\xfc93106e45c28fb67336c7b7f4bdfdc33a05b4fb6f59d0dd5d9a012a64914eaf');
INSERT INTO public.revoked_tokens VALUES ('\xaaa9b3811183d46d42e6d6d1e6f3edeee63fd6920144ff9f9c05723a88ec3437');
INSERT INTO public.scenarios VALUES ('daily.2026-12-28', 'modern-1', 'Daily challenge, 28 Dec 2026', 'There is no harvest, and too little food to guard every tunnel. See where each bee enters, and spend no more on it than it takes.', NULL, '{"tunnels":["...~..~.","...~..~.","...~..~.","...~..~.","...~..~.","...~..~.","...~..~."],"waves":[{"turn":0,"count":1,"armor":34,"bee_type":"boss"},{"turn":5,"count":1,"armor":42,"bee_type":"boss"},{"turn":10,"count":1,"armor":49,"bee_type":"boss"},{"turn":14,"count":1,"armor":57,"bee_type":"boss"}],"food":90,"max_turns":200,"allowed_ants":["thrower","short","ninja","wall","protector","slow"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]}', '2026-12-28 11:54:31.953+00', false, NULL, DEFAULT, DEFAULT);
INSERT INTO public.scenarios VALUES ('daily.2026-12-29', 'modern-1', 'Daily challenge, 29 Dec 2026', 'There is no harvest, and too little food to guard every tunnel. See where each bee enters, and spend no more on it than it takes.', NULL, '{"tunnels":[".........",".........",".........",".........",".........",".........",".........","........."],"waves":[{"turn":0,"count":1,"armor":18,"bee_type":"bee"},{"turn":3,"count":2,"armor":23,"bee_type":"bee"},{"turn":5,"count":1,"armor":28,"bee_type":"bee"}],"food":84,"max_turns":200,"allowed_ants":["fire","tank","wall","scary"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]}', '2026-12-29 11:54:33.417+00', false, NULL, DEFAULT, DEFAULT);
INSERT INTO public.scenarios VALUES ('daily.2026-12-30', 'modern-1', 'Daily challenge, 30 Dec 2026', 'There is no harvest, and too little food to guard every tunnel. See where each bee enters, and spend no more on it than it takes.', NULL, '{"tunnels":[".~~.....",".~~.....",".~~.....",".~~.....",".~~.....",".~~....."],"waves":[{"turn":0,"count":1,"armor":10,"bee_type":"bee"},{"turn":4,"count":1,"armor":14,"bee_type":"wasp"},{"turn":7,"count":2,"armor":18,"bee_type":"wasp"}],"food":78,"max_turns":200,"allowed_ants":["long","ninja","laser","wall","scary","queen"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}]}', '2026-12-30 11:54:33.998+00', false, NULL, DEFAULT, DEFAULT);
INSERT INTO public.scenarios VALUES ('sprint', 'classic-1', 'Sprint', 'Two bees & one <tunnel>.', '01a2cbf3-a010-7aea-987c-c567fe0d0875', '{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]}', '2026-12-31 11:54:35.113+00', true, NULL, DEFAULT, DEFAULT);
INSERT INTO public.scenarios VALUES ('thorn-gate', 'modern-1', 'Thorn Gate', '', '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', '{"tunnels":["..........~."],"waves":[{"turn":0,"count":2,"armor":3,"bee_type":"bee"},{"turn":1,"count":2,"armor":14,"bee_type":"wasp"},{"turn":2,"count":1,"armor":60,"bee_type":"boss"}],"food":120,"max_turns":200,"allowed_ants":["harvester","thrower","short","long","fire","wall","hungry","protector","tank","scuba","queen","slow","scary","ninja","laser","thorn","beacon"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":3,"armor":1,"throw":{"max_range":31,"damage":1}},{"id":"short","food_cost":2,"armor":1,"throw":{"max_range":3,"damage":1}},{"id":"long","food_cost":2,"armor":1,"throw":{"min_range":5,"max_range":31,"damage":1}},{"id":"fire","food_cost":5,"armor":3,"blast":3,"reflect":true},{"id":"wall","food_cost":4,"armor":4},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"protector","food_cost":4,"armor":2,"container":true},{"id":"tank","food_cost":6,"armor":2,"strike":1,"container":true},{"id":"scuba","food_cost":6,"armor":1,"throw":{"max_range":31,"damage":1},"watersafe":true},{"id":"queen","food_cost":7,"armor":1,"throw":{"max_range":31,"damage":1},"inspire":true,"vital":true},{"id":"slow","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"slow","effect_turns":5}},{"id":"scary","food_cost":6,"armor":1,"throw":{"max_range":31,"effect":"scare","effect_turns":2}},{"id":"ninja","food_cost":5,"armor":1,"strike":1,"hidden":true},{"id":"laser","food_cost":10,"armor":1,"beam":2}],"custom_ants":[{"id":"thorn","name":"Thorn Ant","food_cost":6,"armor":8,"container":true,"reflect":true},{"id":"beacon","food_cost":9,"armor":2,"throw":{"max_range":10,"damage":1,"effect":"scare","effect_turns":1},"inspire":true,"vital":true}]}', '2026-12-31 11:54:35.124+00', false, NULL, DEFAULT, DEFAULT);
INSERT INTO public.scenarios VALUES ('hidden-one', 'classic-1', '', '', '01a2cbf3-b0d5-7234-a984-cb98968402a8', '{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]}', '2026-12-31 11:54:35.133+00', true, '2026-12-31 11:54:35.319+00', DEFAULT, DEFAULT);
INSERT INTO public.scenarios VALUES ('orphan', 'classic-1', '', '', NULL, '{"tunnels":["...."],"waves":[{"turn":0,"count":1,"armor":1},{"turn":2,"count":1,"armor":1}],"food":8,"max_turns":20,"allowed_ants":["harvester","thrower","short","long","scuba","slow","stun","fire","wall","ninja","hungry","bush"],"standard_ants":[{"id":"harvester","food_cost":2,"armor":1,"harvest":1},{"id":"thrower","food_cost":4,"armor":1,"throw":{"max_range":10,"damage":1}},{"id":"short","food_cost":3,"armor":1,"throw":{"max_range":2,"damage":1}},{"id":"long","food_cost":3,"armor":1,"throw":{"min_range":4,"max_range":10,"damage":1}},{"id":"scuba","food_cost":5,"armor":1,"throw":{"max_range":10,"damage":1},"watersafe":true},{"id":"slow","food_cost":4,"armor":1,"throw":{"max_range":10,"effect":"slow","effect_turns":3}},{"id":"stun","food_cost":6,"armor":1,"throw":{"max_range":10,"effect":"stun","effect_turns":1}},{"id":"fire","food_cost":4,"armor":1,"blast":3},{"id":"wall","food_cost":4,"armor":4},{"id":"ninja","food_cost":6,"armor":1,"strike":1,"hidden":true},{"id":"hungry","food_cost":4,"armor":1,"eat":{"digest_turns":3}},{"id":"bush","food_cost":4,"armor":2,"container":true}]}', '2026-12-31 11:54:35.131+00', true, NULL, DEFAULT, DEFAULT);
INSERT INTO public.schema_compatibility VALUES (true, 5);
INSERT INTO public.score_counts VALUES ('sprint', '2026-12', 0, 1);
INSERT INTO public.score_counts VALUES ('sprint', '2026-12-31', 0, 1);
INSERT INTO public.score_counts VALUES ('sprint', '2026-W53', 0, 1);
INSERT INTO public.score_counts VALUES ('sprint', 'all', 0, 1);
INSERT INTO public.score_counts VALUES ('orphan', '2026-12', 0, 1);
INSERT INTO public.score_counts VALUES ('orphan', '2026-12-31', 0, 1);
INSERT INTO public.score_counts VALUES ('orphan', '2026-W53', 0, 1);
INSERT INTO public.score_counts VALUES ('orphan', 'all', 0, 1);
INSERT INTO public.score_counts VALUES ('hidden-one', '2026-12', 6520, 1);
INSERT INTO public.score_counts VALUES ('hidden-one', '2026-12-31', 6520, 1);
INSERT INTO public.score_counts VALUES ('hidden-one', '2026-W53', 6520, 1);
INSERT INTO public.score_counts VALUES ('hidden-one', 'all', 6520, 1);
INSERT INTO public.score_counts VALUES ('default', '2026-12', 10020, 1);
INSERT INTO public.score_counts VALUES ('default', '2026-12-31', 10020, 1);
INSERT INTO public.score_counts VALUES ('default', '2026-W53', 10020, 1);
INSERT INTO public.score_counts VALUES ('default', 'all', 10020, 1);
INSERT INTO public.score_counts VALUES ('thorn-gate', '2026-12', 9740, 1);
INSERT INTO public.score_counts VALUES ('thorn-gate', '2026-12-31', 9740, 1);
INSERT INTO public.score_counts VALUES ('thorn-gate', '2026-W53', 9740, 1);
INSERT INTO public.score_counts VALUES ('thorn-gate', 'all', 9740, 1);
INSERT INTO public.score_counts VALUES ('sprint', '2026-12', 6520, 2);
INSERT INTO public.score_counts VALUES ('sprint', '2026-12-31', 6520, 2);
INSERT INTO public.score_counts VALUES ('sprint', '2026-W53', 6520, 2);
INSERT INTO public.score_counts VALUES ('sprint', 'all', 6520, 2);
INSERT INTO public.score_counts VALUES ('orphan', '2026-12', 6520, 1);
INSERT INTO public.score_counts VALUES ('orphan', '2026-12-31', 6520, 1);
INSERT INTO public.score_counts VALUES ('orphan', '2026-W53', 6520, 1);
INSERT INTO public.score_counts VALUES ('orphan', 'all', 6520, 1);
INSERT INTO public.tokens VALUES ('01a2cbf3-b0d5-7242-ad3d-a101a10b7970', '01a2cbf3-b0d5-7234-a984-cb98968402a8', '\xecc675d7fbf986bfdb3021eea5a4a003b604bf82c798f4bc16fecf35c5a3fd14', '', '2026-12-31 11:54:35.093+00', NULL, NULL, NULL, '', '2026-12-31 11:54:35.093+00');
INSERT INTO public.tokens VALUES ('01a2cbf3-b0d8-7ae6-b232-4b7f76842c62', '01a2cbf3-b0d8-7ade-a756-41a75432e1c7', '\xc5db53c0431aa756eb88d4163a7076ef3ae25ada0518c790ad0fdd3725dad5dc', '', '2026-12-31 11:54:35.096+00', NULL, NULL, NULL, '', '2026-12-31 11:54:35.096+00');
INSERT INTO public.tokens VALUES ('01a2cbf3-b0da-72c5-8532-928341a4dda2', '01a2cbf3-b0da-72bd-9b85-ecc726741ec9', '\x1250244d3a865f1096b44878ec1ad6aff652350a98be97ceb5801fe90ecbf758', '', '2026-12-31 11:54:35.098+00', NULL, NULL, NULL, '', '2026-12-31 11:54:35.098+00');
INSERT INTO public.tokens VALUES ('01a2cbf3-b0de-7ab6-976f-447c41f00398', '01a2cbf3-b0de-7aad-be42-e4409d2eddff', '\x6420369934af09c257098548742344ecc63aff0fc03a2d13761b3e067f113805', '', '2026-12-31 11:54:35.102+00', 'late', NULL, NULL, '', '2026-12-31 11:54:35.102+00');
INSERT INTO public.tokens VALUES ('01a2cbf3-b1c2-7f02-8ec6-2144bf7df752', '01a2cbf3-b1c2-7ef6-932b-0e682cc42044', '\xe339ac17ccf8201a2090c6b56737fc6011ea94dcdbe23a5c1b0eb8b06e471e11', '', '2026-12-31 11:54:35.33+00', NULL, NULL, NULL, '', '2026-12-31 11:54:35.33+00');
INSERT INTO public.tokens VALUES ('01a2cbf3-a010-7af5-a240-ec48e3e65817', '01a2cbf3-a010-7aea-987c-c567fe0d0875', '\x3a181c0309d2f98dc6e06a49623422f44ab4cc1b63394caa01dc1ea4de7d7a9f', '', '2026-12-31 11:54:30.8+00', NULL, NULL, NULL, '', '2026-12-31 11:54:35.952+00');
INSERT INTO public.tokens VALUES ('01a2cbf3-a03e-7b83-b054-907d74e71fc3', '01a2cbf3-a03e-7b71-bc70-a90d4c822e6a', '\x044ec1678912671f0e3d11ecf48efb79e88fe6540151b90f2ae66313c81b85f9', '', '2026-12-31 11:54:30.846+00', NULL, NULL, NULL, '', '2026-12-31 11:54:35.952+00');
INSERT INTO public.tokens VALUES ('01a2cbf3-a041-7ed4-84d8-90beb1a17f1c', '01a2cbf3-a041-7eca-be5c-2eff9c882ec1', '\xf03d2ed0056e415f02afd0b85f0805dcb156a129c4022eadf29d1036fcb71129', '', '2026-12-31 11:54:30.849+00', NULL, NULL, NULL, '', '2026-12-31 11:54:35.952+00');
INSERT INTO public.tokens VALUES ('01a2cbf3-a04e-7c25-953e-e3d63973b02e', '01a2cbf3-a04e-7c0f-b37d-83860ecbc4a4', '\x2233326e2fea399981ea675430b186b93614fad67880e66fbad6dc0a56816929', '', '2026-12-31 11:54:30.862+00', NULL, NULL, NULL, '', '2026-12-31 11:54:35.952+00');
INSERT INTO public.tokens VALUES ('01a2cbf3-b702-7f32-9db3-37b09e783460', '01a2cbf3-b0d5-7234-a984-cb98968402a8', '\xab02130e2a2dcf7c5231c69cb22b9a44eb24bc11e4282a27b93fc7592ebfc5e8', 'manager', '2026-12-31 11:54:36.674+00', NULL, '{compete,publish,organize,account}', NULL, '', NULL);
INSERT INTO public.tokens VALUES ('01a2cbf3-b717-7d3d-a055-a7ec5a66ebd2', '01a2cbf3-b0da-72bd-9b85-ecc726741ec9', '\x96f6f76a5691dc3681c2994e2b137aaeb333288b888a0d44b0a0a87376c24d78', '', '2026-12-31 11:54:36.695+00', NULL, NULL, '2026-12-31 11:54:38+00', '', NULL);
INSERT INTO public.tokens VALUES ('01a2cbf3-b6f5-7a6a-beed-dd6c9618363f', '01a2cbf3-b0d5-7234-a984-cb98968402a8', '\x4bae0496bef629b9c3f1a8372730b5ca45ead27354a05b2165793b19f64dae5a', 'bot', '2026-12-31 11:54:36.661+00', NULL, '{play}', '2200-01-01 00:00:00+00', '', '2026-12-31 11:54:36.952+00');
INSERT INTO public.tokens VALUES ('01a2cbf3-b728-7548-9bc4-c3596f7c9d0c', '01a2cbf3-b0d5-7234-a984-cb98968402a8', '\x57d2512a57f9511e72330909ce86e2c2c5582b5042288c9067140e3d4f0504eb', 'https://app.example.org', '2026-12-31 11:54:36.712+00', NULL, '{play,compete}', '2200-01-01 00:00:00+00', 'Colony Viewer', NULL);
SELECT pg_catalog.setval('public.contest_entrants_number_seq', 50, true);
SELECT pg_catalog.setval('public.contest_log_number_seq', 74, true);
SELECT pg_catalog.setval('public.feed_inbox_id_seq', 14, true);
SELECT pg_catalog.setval('public.goose_db_version_id_seq', 14, true);
ALTER TABLE ONLY public.contest_assistants
    ADD CONSTRAINT contest_assistants_pkey PRIMARY KEY (contest_id, player_id);
ALTER TABLE ONLY public.contest_attempts
    ADD CONSTRAINT contest_attempts_pkey PRIMARY KEY (entrant_id, attempt);
ALTER TABLE ONLY public.contest_entrants
    ADD CONSTRAINT contest_entrants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.contest_log
    ADD CONSTRAINT contest_log_pkey PRIMARY KEY (contest_id, number);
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
ALTER TABLE ONLY public.feed_inbox
    ADD CONSTRAINT feed_inbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.feed_items
    ADD CONSTRAINT feed_items_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_pkey PRIMARY KEY (code_sha256);
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_user_code_key UNIQUE (user_code);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (issuer, subject);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_player_id_issuer_key UNIQUE (player_id, issuer);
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
    ADD CONSTRAINT tokens_sha256_key UNIQUE (token_sha256);
CREATE INDEX contest_assistants_by_player ON public.contest_assistants USING btree (player_id, accepted);
CREATE INDEX contest_entrants_as_added ON public.contest_entrants USING btree (contest_id, number);
CREATE UNIQUE INDEX contest_entrants_by_code ON public.contest_entrants USING btree (code_sha256) WHERE (code_sha256 IS NOT NULL);
CREATE UNIQUE INDEX contest_entrants_by_key ON public.contest_entrants USING btree (key_sha256, contest_id) WHERE (key_sha256 IS NOT NULL);
CREATE UNIQUE INDEX contest_entrants_by_player ON public.contest_entrants USING btree (player_id, contest_id) WHERE (player_id IS NOT NULL);
CREATE INDEX contest_entrants_disqualified ON public.contest_entrants USING btree (contest_id) WHERE disqualified;
CREATE INDEX contest_entrants_in_order ON public.contest_entrants USING btree (contest_id, place, id);
CREATE INDEX contest_entrants_who_played ON public.contest_entrants USING btree (contest_id) WHERE (attempts_used > 0);
CREATE INDEX contest_entrants_with_longer ON public.contest_entrants USING btree (contest_id, closes_at) WHERE (closes_at IS NOT NULL);
CREATE INDEX contest_place_counts_in_order ON public.contest_place_counts USING btree (contest_id, shift, prefix);
CREATE INDEX contest_rounds_abandoned ON public.contest_rounds USING btree (entrant_id) WHERE (abandoned AND (game_id IS NOT NULL));
CREATE INDEX contest_rounds_unfinished ON public.contest_rounds USING btree (entrant_id) WHERE (NOT finished);
CREATE INDEX contests_being_deleted ON public.contests USING btree (id) WHERE (deleted_at IS NOT NULL);
CREATE INDEX contests_by_organizer ON public.contests USING btree (organizer_id, created_at, id);
CREATE INDEX contests_open_to_all ON public.contests USING btree (closed, created_at, id) WHERE ((NOT roster) AND (hidden_at IS NULL) AND (id !~~ 'daily.%'::text));
CREATE INDEX contests_to_settle ON public.contests USING btree (next_deadline) WHERE (next_deadline IS NOT NULL);
CREATE INDEX entries_in_order ON public.entries USING btree (scenario, period, ((- score)), finished_at, player_id);
CREATE INDEX entries_over_time ON public.entries USING btree (player_id, scenario, length(period), period) WHERE (length(period) > 3);
CREATE INDEX feed_items_by_player ON public.feed_items USING btree (player_id, type, number) WHERE (player_id IS NOT NULL);
CREATE INDEX feed_items_by_player_and_scenario ON public.feed_items USING btree (player_id, (((type || ' '::text) || scenario)), number) WHERE (player_id IS NOT NULL);
CREATE INDEX feed_items_by_scenario ON public.feed_items USING btree (scenario, type, number) WHERE (scenario IS NOT NULL);
CREATE INDEX feed_items_by_type ON public.feed_items USING btree (type, number) WHERE (type IS NOT NULL);
CREATE INDEX games_by_deadline ON public.games USING btree (turn_deadline) WHERE (turn_deadline IS NOT NULL);
CREATE INDEX games_by_entrant ON public.games USING btree (entrant_id) WHERE (entrant_id IS NOT NULL);
CREATE INDEX games_by_move_period ON public.games USING btree (move_period) WHERE (move_period IS NOT NULL);
CREATE INDEX games_by_parent ON public.games USING btree (forked_from, status, ranked, id) WHERE (forked_from IS NOT NULL);
CREATE INDEX games_by_player ON public.games USING btree (player_id, contest, status, ranked, id) WHERE (player_id IS NOT NULL);
CREATE INDEX games_by_player_and_scenario ON public.games USING btree (player_id, scenario, status, ranked, id) WHERE ((contest IS NULL) AND (scenario IS NOT NULL));
CREATE INDEX games_by_player_and_score ON public.games USING btree (player_id, status, ranked, final_score, id) WHERE ((final_score IS NOT NULL) AND (contest IS NULL));
CREATE INDEX games_by_scenario ON public.games USING btree (scenario, status, ranked, id) WHERE ((contest IS NULL) AND (scenario IS NOT NULL));
CREATE INDEX games_by_status ON public.games USING btree (contest, status, ranked, id) WHERE ((contest IS NULL) OR (contest IS NOT NULL));
CREATE INDEX grants_by_answer ON public.grants USING btree (answered_with);
CREATE INDEX grants_by_expiry ON public.grants USING btree (expires_at);
CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (created_at);
CREATE INDEX players_being_deleted ON public.players USING btree (id) WHERE (removed_at IS NOT NULL);
CREATE INDEX scenarios_by_age ON public.scenarios USING btree (ruleset, created_at, id) WHERE (listed AND (hidden_at IS NULL));
CREATE INDEX scenarios_by_author ON public.scenarios USING btree (author_id, id);
CREATE INDEX scenarios_by_author_and_age ON public.scenarios USING btree (author_id, listed, ruleset, created_at, id) WHERE (hidden_at IS NULL);
CREATE INDEX scenarios_by_author_and_id ON public.scenarios USING btree (author_id, listed, ruleset, id) WHERE (hidden_at IS NULL);
CREATE INDEX scenarios_by_id ON public.scenarios USING btree (ruleset, id) WHERE (listed AND (hidden_at IS NULL));
CREATE INDEX scenarios_by_words ON public.scenarios USING gin (words);
CREATE INDEX scenarios_hidden ON public.scenarios USING btree (id) WHERE (hidden_at IS NOT NULL);
CREATE INDEX score_counts_over_time ON public.score_counts USING btree (scenario, length(period), period) WHERE (length(period) > 3);
CREATE INDEX tokens_by_expiry ON public.tokens USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX tokens_by_player ON public.tokens USING btree (player_id, id);
CREATE TRIGGER added_places_are_counted AFTER INSERT ON public.contest_entrants REFERENCING NEW TABLE AS new_entrants FOR EACH STATEMENT EXECUTE FUNCTION public.count_places();
CREATE TRIGGER changed_places_are_counted AFTER UPDATE ON public.contest_entrants REFERENCING OLD TABLE AS old_entrants NEW TABLE AS new_entrants FOR EACH STATEMENT EXECUTE FUNCTION public.count_places();
CREATE TRIGGER contests_are_announced AFTER UPDATE OF closed ON public.contests FOR EACH ROW WHEN ((new.closed AND (NOT old.closed) AND (NOT new.roster) AND (new.visibility = 'public'::text) AND (new.deleted_at IS NULL) AND (new.id !~~ 'daily.%'::text))) EXECUTE FUNCTION public.announce_contest();
CREATE TRIGGER events_never_change BEFORE UPDATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_update();
CREATE TRIGGER names_are_not_retired AFTER INSERT OR UPDATE OF name_key ON public.players FOR EACH ROW EXECUTE FUNCTION public.refuse_retired_name();
CREATE TRIGGER removed_places_are_counted AFTER DELETE ON public.contest_entrants REFERENCING OLD TABLE AS old_entrants FOR EACH STATEMENT EXECUTE FUNCTION public.count_places();
CREATE TRIGGER revoked_tokens_are_remembered AFTER DELETE ON public.tokens FOR EACH ROW EXECUTE FUNCTION public.remember_revoked_token();
CREATE TRIGGER scenarios_are_announced AFTER INSERT ON public.scenarios FOR EACH ROW WHEN ((new.listed AND (new.id !~~ 'daily.%'::text))) EXECUTE FUNCTION public.announce_scenario();
CREATE TRIGGER score_counts_are_not_zero AFTER INSERT OR UPDATE ON public.score_counts FOR EACH ROW WHEN ((new.players = 0)) EXECUTE FUNCTION public.drop_score_count();
ALTER TABLE ONLY public.contest_assistants
    ADD CONSTRAINT contest_assistants_contest_id_fkey FOREIGN KEY (contest_id) REFERENCES public.contests(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.contest_assistants
    ADD CONSTRAINT contest_assistants_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.contest_attempts
    ADD CONSTRAINT contest_attempts_entrant_id_fkey FOREIGN KEY (entrant_id) REFERENCES public.contest_entrants(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.contest_entrants
    ADD CONSTRAINT contest_entrants_contest_id_fkey FOREIGN KEY (contest_id) REFERENCES public.contests(id);
ALTER TABLE ONLY public.contest_entrants
    ADD CONSTRAINT contest_entrants_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.contest_log
    ADD CONSTRAINT contest_log_contest_id_fkey FOREIGN KEY (contest_id) REFERENCES public.contests(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.contest_rounds
    ADD CONSTRAINT contest_rounds_entrant_id_fkey FOREIGN KEY (entrant_id) REFERENCES public.contest_entrants(id);
ALTER TABLE ONLY public.contests
    ADD CONSTRAINT contests_organizer_id_fkey FOREIGN KEY (organizer_id) REFERENCES public.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_answered_with_fkey FOREIGN KEY (answered_with) REFERENCES public.tokens(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.scenarios
    ADD CONSTRAINT scenarios_author_id_fkey FOREIGN KEY (author_id) REFERENCES public.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
