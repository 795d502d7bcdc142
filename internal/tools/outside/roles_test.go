package outside

import (
	"fmt"
	"strings"
	"testing"
)

func TestAssign(t *testing.T) {
	roles, unused := Assign(strings.Fields("Generator.java checker.cpp checker2.py correct.c correct_1.py " +
		"generator.txt generator_2.js reference.go rejected.py singlegen.py validator.cpp"))
	const want = "map[Check:[checker.cpp] Generate:[Generator.java generator_2.js] Reference:[reference.go correct.c correct_1.py] " +
		"Single:[singlegen.py] Validate:[validator.cpp]] [checker2.py generator.txt rejected.py]"
	if got := fmt.Sprint(roles, unused); got != want {
		t.Errorf("got %s", got)
	}
}
