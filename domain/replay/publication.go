package replay

import (
	"slices"

	"github.com/antsvsbees/ants/domain"
)

// Publication is a scenario to publish. One as the server gave it works too: the
// fields that the server derives are ignored.
type Publication struct {
	// Letters a-z, digits and hyphens. It is yours for good.
	ID          string `json:"id" minLength:"1" maxLength:"32" example:"frost-gate"`
	Title       string `json:"title,omitempty" maxLength:"100" example:"Frost Gate"`
	Description string `json:"description,omitempty" maxLength:"2000" example:"Hold two tunnels with cold leaves."`
	// false keeps it out of lists; true if left out.
	Listed     *bool      `json:"listed,omitempty" example:"true"`
	Definition Definition `json:"definition"`

	Ruleset     string   `json:"ruleset,omitempty" swaggerignore:"true"`
	Author      *ignored `json:"author,omitempty" swaggerignore:"true"`
	CreatedAt   *ignored `json:"created_at,omitempty" swaggerignore:"true"`
	PlayerCount *ignored `json:"player_count,omitempty" swaggerignore:"true"`
	AntTypes    *ignored `json:"ant_types,omitempty" swaggerignore:"true"`
	BeeTypes    *ignored `json:"bee_types,omitempty" swaggerignore:"true"`
}

// Check implements [strictjson.Checker].
func (p *Publication) Check(f *domain.Faults) {
	f.CheckID("id", domain.Canonical(p.ID))
	f.CheckText("title", p.Title, 0, domain.MaxTitleLength)
	f.CheckDescription("description", p.Description)
	// A replay's ruleset governs its definition, so an author may expect the same here.
	// Ignoring it would publish a classic scenario for good.
	outer := domain.Canonical(p.Ruleset)
	if domain.Canonical(p.Definition.Ruleset) == "" && outer != domain.Ruleset && slices.Contains(domain.Rulesets(), outer) {
		f.Add("ruleset", "has no effect here; to play %s, put it inside definition", outer)
	}
	f.Nest("definition", p.Definition.Faults())
}

// ignored reads any JSON value and keeps none of it.
type ignored struct{}

func (*ignored) UnmarshalJSON([]byte) error { return nil }
