package pg_test

import (
	"testing"

	"github.com/antsvsbees/ants/store/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }
