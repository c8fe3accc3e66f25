package domain

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
)

// A Scenario is a checked [Definition], ready to be played. It never changes,
// so any number of games and goroutines can share one.
type Scenario struct {
	definition Definition
	rules      *Rules
	antTypes   []AntType // the allowed ones
	places     []Place   // in board order
	tunnels    []tunnel
	waves      []Wave // in the order that they enter
	beeCount   int
	beeTypes   []*BeeType // by a bee's id
	digest     [32]byte

	antTypeIndex map[string]int // by every canonical name
}

// A Place is one step of one tunnel.
type Place struct {
	Name   string
	Tunnel int
	Step   int // 0 is next to the queen
	Water  bool
}

// A tunnel is a run of places in board order.
type tunnel struct {
	first, length int
}

func (t tunnel) entrance() int { return t.first + t.length - 1 }

// NewScenario checks a definition. Its error is a [CodeInvalid] refusal that
// lists every fault.
func NewScenario(definition Definition) (*Scenario, error) {
	definition, faults := definition.normalize()
	if err := faults.Err(); err != nil {
		return nil, err
	}
	rules, _ := FindRules(definition.Ruleset) // normalize has found it
	s := &Scenario{definition: definition, rules: rules}
	s.orderWaves()
	s.layOutPlaces()
	s.indexAntTypes()
	s.digest = sha256.Sum256(rules.format.scenario(s))
	return s, nil
}

func (s *Scenario) orderWaves() {
	s.waves = slices.Clone(s.definition.Waves)
	slices.SortStableFunc(s.waves, func(a, b Wave) int { return cmp.Compare(a.Turn, b.Turn) })
	s.beeTypes = []*BeeType{nil} // no bee has the id 0
	for _, wave := range s.waves {
		s.beeCount += wave.Count
		s.beeTypes = append(s.beeTypes, slices.Repeat([]*BeeType{s.rules.beeType(wave.BeeType)}, wave.Count)...)
	}
}

func (s *Scenario) layOutPlaces() {
	for number, layout := range s.definition.Tunnels {
		s.tunnels = append(s.tunnels, tunnel{first: len(s.places), length: len(layout)})
		for step, ground := range layout {
			coordinates := fmt.Sprintf("%d_%d", number, step)
			place := Place{Name: "tunnel_" + coordinates, Tunnel: number, Step: step}
			if string(ground) == waterPlace {
				place.Name, place.Water = "water_"+coordinates, true
			}
			s.places = append(s.places, place)
		}
	}
}

func (s *Scenario) indexAntTypes() {
	defined := slices.Concat(s.definition.StandardAnts, s.definition.CustomAnts)
	for _, id := range s.definition.AllowedAnts {
		s.antTypes = append(s.antTypes, defined[slices.IndexFunc(defined, func(t AntType) bool { return t.ID == id })])
	}
	s.antTypeIndex = make(map[string]int)
	for name, id := range s.definition.antIDsByName(s.rules, s.definition.AllowedAnts) {
		s.antTypeIndex[name] = slices.Index(s.definition.AllowedAnts, id)
	}
}

// Rules returns the ruleset that the scenario is played under.
func (s *Scenario) Rules() *Rules { return s.rules }

// Ruleset returns the name of [Scenario.Rules].
func (s *Scenario) Ruleset() string { return s.rules.name }

// Definition returns the scenario's definition, with canonical names and with
// nothing left to a default.
func (s *Scenario) Definition() Definition { return s.definition.clone() }

// AntTypes returns the types that may be placed.
func (s *Scenario) AntTypes() []AntType { return cloneAnts(s.antTypes) }

// Places returns every place in board order: each tunnel in turn, from the
// queen to the hive.
func (s *Scenario) Places() []Place { return slices.Clone(s.places) }

// MaxTurns returns the turn at which an undecided game is lost.
func (s *Scenario) MaxTurns() int { return s.definition.MaxTurns }

// Resolve returns the event with its names in their canonical spelling, or the
// refusal for a name that the scenario lacks.
func (s *Scenario) Resolve(event Event) (Event, error) {
	resolved := Event{Type: event.Type}
	if event.Type == AntPlaced {
		index, err := s.findAntType(event.AntType)
		if err != nil {
			return Event{}, err
		}
		resolved.AntType = s.antTypes[index].ID
	}
	if event.Type == AntPlaced || event.Type == AntRemoved {
		index, err := s.findPlace(event.Place)
		if err != nil {
			return Event{}, err
		}
		resolved.Place = s.places[index].Name
	}
	return resolved, nil
}

func (s *Scenario) findAntType(name string) (int, error) {
	// Replays and bots send names that are already canonical.
	if index, found := s.antTypeIndex[name]; found {
		return index, nil
	}
	if index, found := s.antTypeIndex[Canonical(name)]; found {
		return index, nil
	}
	return 0, unknownAntType(s.rules, name, s.definition.AllowedAnts)
}

func (s *Scenario) findPlace(name string) (int, error) {
	if index, found := s.placeNamed(name); found {
		return index, nil
	}
	if index, found := s.placeNamed(Canonical(name)); found {
		return index, nil
	}
	var ranges []string
	for number, t := range s.tunnels {
		ranges = append(ranges, fmt.Sprintf("%d_0 to %d_%d", number, number, t.length-1))
	}
	return 0, unknownName(CodeUnknownPlace, "place", name, s.suggestPlace(name), "the places are "+strings.Join(ranges, ", "))
}

// suggestPlace trusts the numbers in a name, and nothing else in it: a place
// whose name is one digit away is a different place, not a likely typo.
func (s *Scenario) suggestPlace(name string) string {
	numbers := strings.FieldsFunc(name, func(r rune) bool { return r < '0' || r > '9' })
	if index, found := s.placeNamed(strings.Join(numbers, "_")); found {
		return s.places[index].Name
	}
	return ""
}

// placeNamed finds a place by its full name or by "T_S". It guesses from the last
// digits and then compares, which is quicker than a map.
func (s *Scenario) placeNamed(name string) (index int, found bool) {
	last := strings.LastIndexByte(name, '_')
	if last < 1 {
		return 0, false
	}
	number, step := int(name[last-1]-'0'), 0 // a tunnel's number has one digit
	for _, digit := range []byte(name[last+1:]) {
		step = min(step*10+int(digit-'0'), MaxTunnelLength)
	}
	if number >= len(s.tunnels) || step >= s.tunnels[number].length {
		return 0, false
	}
	index = s.tunnels[number].first + step
	full := s.places[index].Name
	return index, name == full || name == full[strings.IndexByte(full, '_')+1:]
}
