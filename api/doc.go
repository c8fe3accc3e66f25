// Package api serves Ants over HTTP.
//
// The annotations on its handlers are the one source of the OpenAPI specs in
// docs, from which the Go client in turn is generated.
package api

//go:generate go tool swag init --quiet --generalInfo doc.go --dir .,internal/wire,../domain --exclude client,web --output ../docs --outputTypes json --requiredByDefault --useStructName
//go:generate go run ../docs/internal/genspec ../docs

//	@title			Ants
//	@version		1
//	@description	Ants Vs. SomeBees, the tower-defence game from UC Berkeley's CS 61A, as a service. Sign up for a token, create a game, place ants and advance turns.
//	@description
//	@description				Reading is public, apart from /v1/me and what a contest keeps private. Behind a proxy that takes the Authorization header, send the token as X-Ants-Token. Every GET also answers HEAD. Errors are application/problem+json with a code. Names match in any letter case. Ignore the fields, codes and outcome types that you do not know: releases add them, and never change or remove any.
//	@license.name				MIT
//	@license.url				https://opensource.org/license/mit
//	@accept						json
//	@produce					json
//
//	@tag.name					games
//	@tag.description			Create, read and follow games.
//	@tag.name					moves
//	@tag.description			Play a game. Moves on one game are applied one after another, and are durable once answered.
//	@tag.name					players
//	@tag.description			Accounts and their tokens.
//	@tag.name					scenarios
//	@tag.description			Ant types, and the built-in and published scenarios.
//	@tag.name					replays
//	@tag.description			Export, import, fork and simulate games.
//	@tag.name					leaderboards
//	@tag.description			The best ranked games on each scenario.
//	@tag.name					feed
//	@tag.description			What has happened in public, in order.
//	@tag.name					contests
//	@tag.description			Many rounds on unseen seeds, with a deadline, a roster and standings.
//	@tag.name					health
//	@tag.description			Checks for load balancers.
//
//	@securityDefinitions.apikey	bearer
//	@in							header
//	@name						Authorization
//	@description				The token from signing up, as "Bearer TOKEN" or bare.
