package domain

// A BeeType is a kind of bee. Its armor comes from its [Wave].
type BeeType struct {
	ID          string
	Name        string
	Description string
	Sting       int // damage to the ant that it stings
	MaxHit      int // the most damage that it takes from one hit; 0 for no limit
}
