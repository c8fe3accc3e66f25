package domain_test

import (
	"testing"
)

func TestBeeTypes(t *testing.T) {
	t.Parallel()
	checkModernRules(t, []rule{
		{name: "a wasp and a boss sting for 2",
			before: "0_3 wall:4 wasp#1:3 | 0_5 wall:4 boss#2:3", moves: "advance", after: "0_3 wall:2 wasp#1:3 | 0_5 wall:2 boss#2:3"},
		{name: "what is left of a sting does not reach the ant inside",
			before: "0_3 protector:1 wall:4 wasp#1:3", moves: "advance", after: "0_3 wall:4 wasp#1:3"},
		{name: "a sting kills an ant with a fraction left",
			before: "0_3 wall:0.25 #1:3", moves: "advance", after: "0_3 #1:3"},
		{name: "a hungry ant swallows a wasp, fraction and all",
			before: "0_3 hungry:1 wasp#1:50.5", moves: "advance", after: "0_3 hungry:1~3"},
		{name: "it takes 8 off a boss, and digests all the same",
			before: "0_3 protector:2 hungry:1 boss#1:1000", moves: "advance", after: "0_3 hungry:1~3 boss#1:992"},
		{name: "it finishes a boss with 8 left",
			before: "0_3 hungry:1 boss#1:8", moves: "advance", after: "0_3 hungry:1~3"},
		{name: "the cap is on each hit, not on each turn",
			before: "0_0 cannon:1 | 0_3 nova:1 boss#1:50", moves: "advance", after: "0_0 cannon:1^2 | 0_2 boss#1:34"},
	})
}

func TestBeesGoInOrderOfID(t *testing.T) {
	t.Parallel()
	checkModernRules(t, []rule{
		{name: "within a place",
			before: "0_3 wall:1 #2:3 #1:3", moves: "advance", after: "0_2 #2:3 | 0_3 #1:3"},
		{name: "across places, so an older bee can fly into a reflection",
			before: "0_3 mirror:5 #2:9 | 0_4 #1:9", moves: "advance", after: "0_3 mirror:4 #2:8 #1:8"},
		{name: "a bee that flies in does not go again",
			before: "0_3 wall:4 | 0_4 #1:3", moves: "advance", after: "0_3 wall:4 #1:3"},
	})
}

func TestEffectsThatDoNotStack(t *testing.T) {
	t.Parallel()
	checkModernRules(t, []rule{
		{name: "a slow holds on an even turn",
			before: "0_5 #1:3+slow3", moves: "advance", after: "0_5 #1:3+slow2"},
		{name: "and not on an odd one", turn: 1,
			before: "0_5 #1:3+slow3", moves: "advance", after: "0_4 #1:3+slow2"},
		{name: "its last turn still holds",
			before: "0_5 #1:3+slow1", moves: "advance", after: "0_5 #1:3"},
		{name: "a new slow renews the old",
			before: "0_0 slow:1 | 0_1 slow:1 | 0_5 #1:3+slow2", moves: "advance", after: "0_0 slow:1 | 0_1 slow:1 | 0_5 #1:3+slow4"},
		{name: "a shorter effect leaves the longer",
			before: "0_0 stunner:1 | 0_1 slow:1 | 0_5 #1:3+stun9+slow9", moves: "advance", after: "0_0 stunner:1 | 0_1 slow:1 | 0_5 #1:3+stun8+slow8"},
		{name: "a stun and a slow wear together",
			before: "0_5 #1:3+stun2+slow3", moves: "advance 2", after: "0_5 #1:3+slow1"},
		{name: "a held bee does not sting",
			before: "0_5 wall:4 #1:3+stun1", moves: "advance", after: "0_5 wall:4 #1:3"},
		{name: "effects are listed stun, slow, scare",
			before: "0_0 scary:1 | 0_1 slow:1 | 0_2 stunner:1 | 0_5 #1:3", moves: "advance", after: "0_0 scary:1 | 0_1 slow:1 | 0_2 stunner:1 | 0_5 #1:3+stun1+slow4+scare2?"},
	})
}

func TestScares(t *testing.T) {
	t.Parallel()
	checkModernRules(t, []rule{
		{name: "a scared bee backs away for two turns",
			before: "0_0 scary:1 | 0_5 #1:3", moves: "advance 2", after: "0_0 scary:1 | 0_7 #1:3?"},
		{name: "and is never scared again",
			before: "0_0 scary:1 | 0_5 #1:3?", moves: "advance", after: "0_0 scary:1 | 0_4 #1:3?"},
		{name: "a second scare does not lengthen the first",
			before: "0_0 scary:1 | 0_1 spook:1 | 0_5 #1:3", moves: "advance", after: "0_0 scary:1 | 0_1 spook:1 | 0_6 #1:2+scare1?"},
		{name: "a held bee keeps its scare",
			before: "0_5 #1:3+slow1+scare2?", moves: "advance 2", after: "0_6 #1:3+scare1?"},
		{name: "a scared bee still stings, and the scare wears",
			before: "0_5 wall:4 #1:3+scare2?", moves: "advance", after: "0_5 wall:3 #1:3+scare1?"},
		{name: "it backs away past a hidden ant",
			before: "0_5 ninja:1 #1:3+scare2?", moves: "advance", after: "0_5 ninja:1 | 0_6 #1:2+scare1?"},
		{name: "it joins the back of the queue",
			before: "0_5 #1:3+scare1? | 0_6 #2:3+stun1", moves: "advance", after: "0_6 #2:3 #1:3?"},
		{name: "at the entrance it stays, and keeps its place in the queue", tunnels: []string{"..", ".."},
			before: "0_1 #1:3+scare2? #2:3+stun1", moves: "advance", after: "0_1 #1:3+scare1? #2:3"},
		{name: "at step 0 it backs away from the queen",
			before: "0_0 #1:3+scare1?", moves: "advance", after: "0_1 #1:3?"},
	})
}
