package standings

// CountPlacesSQL selects how many entrants of contest $1 are placed before $2, and how many
// at it. Each shift counts those whom the coarser one cannot tell from $2.
const CountPlacesSQL = `
	select coalesce(sum(entrants) filter (where prefix < $2::bigint >> shift), 0), coalesce(sum(entrants) filter (where shift = 0 and prefix = $2), 0)
	from (values (0, $2::bigint >> 6 << 6), (6, $2::bigint >> 12 << 6), (12, -1::bigint << 62)) as wanted(shift, first_prefix), lateral (
		select prefix, entrants from contest_place_counts c
		where contest_id = $1 and c.shift = wanted.shift and prefix between first_prefix and $2::bigint >> wanted.shift offset 0
	) counted`

// PlaceCountErrorsSQL selects the rows that contest_place_counts lacks. Entrants and counts
// change together, so a difference seen in one snapshot can be added later without a lock.
const PlaceCountErrorsSQL = `
	select contest_id, shift, prefix, sum(entrants) as entrants from (
		select *, 1 as entrants from contest_place_prefixes
		union all
		select contest_id, shift, prefix, -entrants from contest_place_counts
	) change group by contest_id, shift, prefix having sum(entrants) <> 0`
