package main

// A machine plays the rules literally, at O(N) a step. It is what -trace shows,
// and the reference that lastStep is tested against. Index 0 is position 1.
type machine struct {
	durability []int  // of all 2N cells
	robot      []bool // on the N upper cells
}

func newMachine(durability []int) *machine {
	return &machine{
		durability: append([]int(nil), durability...),
		robot:      make([]bool, len(durability)/2),
	}
}

func (m *machine) step() {
	m.turn()
	m.walk()
	m.load()
}

func (m *machine) turn() {
	last := m.durability[len(m.durability)-1]
	copy(m.durability[1:], m.durability)
	copy(m.robot[1:], m.robot)
	m.durability[0] = last
	m.robot[0] = false
	m.unload()
}

func (m *machine) walk() {
	for i := len(m.robot) - 2; i >= 0; i-- { // the oldest robot is the farthest along
		if m.robot[i] && !m.robot[i+1] && m.durability[i+1] > 0 {
			m.robot[i] = false
			m.robot[i+1] = true
			m.durability[i+1]--
			m.unload()
		}
	}
}

func (m *machine) load() {
	if m.durability[0] > 0 {
		m.robot[0] = true
		m.durability[0]--
	}
}

func (m *machine) unload() { m.robot[len(m.robot)-1] = false }

func (m *machine) dead() (count int) {
	for _, left := range m.durability {
		if left == 0 {
			count++
		}
	}
	return count
}
