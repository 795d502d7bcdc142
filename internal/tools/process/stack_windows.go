package process

// RaiseStack does nothing here: on Windows, a program's own file sets the size of its stack.
func RaiseStack() {}
