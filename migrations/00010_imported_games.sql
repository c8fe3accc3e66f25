-- +goose Up

alter table games add column imported boolean not null default false;
