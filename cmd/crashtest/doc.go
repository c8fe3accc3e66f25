// Package crashtest holds the tests that kill, freeze and fail over real servers and
// real Postgres. They need Linux and the build tag crash; see docs/failures.md.
package crashtest
